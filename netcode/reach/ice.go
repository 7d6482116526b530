package reach

import (
	"bytes"
	"encoding/hex"
	"errors"
	"math"
	"net"
	"net/netip"
	"strings"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/stun/v4"
	"github.com/pion/transport/v5/stdnet"

	"wyrmlance/netcode/transport"
)

// ICE only finds an address at which the host answers. The game's datagrams then go
// there by the bare socket, and its own handshake says who is who. So the password of
// the checks is just the match's ID: it keeps out a neighbour's match at the same LAN
// address, and needs no room in a code.
const hostUfrag = "host"

func icePassword(match transport.MatchID) string { return hex.EncodeToString(match[:]) }

func (id guestID) ufrag() string { return hex.EncodeToString(id[:]) }

// checkPlan describes one run of connectivity checks. The guest is ICE's controlling agent.
type checkPlan struct {
	match    transport.MatchID
	guest    guestID
	asHost   bool
	remote   []netip.AddrPort // the best first
	interval time.Duration
}

// checks is an ICE agent at work.
type checks struct {
	agent       *ice.Agent
	unsubscribe func()
	selected    guarded[netip.AddrPort]
}

func startChecks(m *mux, plan checkPlan) (*checks, error) {
	local, remote, password := plan.guest.ufrag(), hostUfrag, icePassword(plan.match)
	if plan.asHost {
		local, remote = remote, local
	}
	agent, err := ice.NewAgentWithOptions(
		ice.WithLocalCredentials(local, password),
		ice.WithNetworkTypes([]ice.NetworkType{ice.NetworkTypeUDP4, ice.NetworkTypeUDP6}),
		ice.WithMulticastDNSMode(ice.MulticastDNSModeDisabled),
		ice.WithNet(&stdnet.Net{}),
		ice.WithLoggerFactory(noLog),
		ice.WithCheckInterval(plan.interval),
		ice.WithPrflxAcceptanceMinWait(0),
		// The caller says when to give up.
		ice.WithFailedTimeout(0),
		ice.WithMaxBindingRequests(math.MaxUint16),
	)
	if err != nil {
		return nil, err
	}
	c := &checks{agent: agent}
	ipv4, ipv6, username := m.newConn(), m.newConn(), []byte(local+":"+remote)
	c.unsubscribe = m.subscribe(func(from netip.AddrPort, data []byte) {
		switch kind := stunType(data); {
		case kind != stun.BindingSuccess && (kind != stun.BindingRequest || !bytes.Contains(data, username)):
		case from.Addr().Is4():
			ipv4.feed(from, data)
		default:
			ipv6.feed(from, data)
		}
	})
	// The system picks the source of each check, so one local candidate stands for all of a family's.
	err = errors.Join(
		addCandidate(netip.AddrPortFrom(netip.IPv4Unspecified(), m.Addr().Port()), 0, func(c ice.Candidate) error { return agent.AddVirtualCandidate(c, ipv4) }),
		addCandidate(netip.AddrPortFrom(netip.IPv6Unspecified(), m.Addr().Port()), 0, func(c ice.Candidate) error { return agent.AddVirtualCandidate(c, ipv6) }),
		agent.OnSelectedCandidatePairChange(func(_, remote ice.Candidate) {
			c.selected.set(addrPort(&net.UDPAddr{IP: net.ParseIP(remote.Address()), Port: remote.Port()}))
			signal(m.wake)
		}),
	)
	for rank, addr := range plan.remote {
		err = errors.Join(err, addCandidate(addr, rank, agent.AddRemoteCandidate))
	}
	start := agent.StartDial
	if plan.asHost {
		start = agent.StartAccept
	}
	if _, failure := start(remote, password); errors.Join(err, failure) != nil {
		c.stop()
		return nil, errors.Join(err, failure)
	}
	return c, nil
}

func addCandidate(addr netip.AddrPort, rank int, add func(ice.Candidate) error) error {
	const topPriority = 126<<24 | 0xffff<<8 // RFC 8445, section 5.1.2
	candidate, err := ice.NewCandidateHost(&ice.CandidateHostConfig{
		Network: "udp", Address: addr.Addr().String(), Port: int(addr.Port()),
		Component: ice.ComponentRTP, Priority: uint32(topPriority - rank<<8),
	})
	if err != nil {
		return err
	}
	return add(candidate)
}

// stop does nothing to nil.
func (c *checks) stop() {
	if c != nil {
		c.unsubscribe()
		_ = c.agent.GracefulClose() // it fails only when closed already
	}
}

// stunType is zero for what is not STUN. The zero method does not exist.
func stunType(data []byte) (kind stun.MessageType) {
	if stun.IsMessage(data) {
		kind.ReadValue(uint16(data[0])<<8 | uint16(data[1]))
	}
	return kind
}

// answerCheck makes a host a lite agent (RFC 8445, section 2.5) to guests of whom it has
// been told nothing, at no cost in memory. A check for another match is refused aloud,
// so that its sender can tell an old invite from a closed port. The answer, if there is
// one, is never longer than the check. nominated is the ufrag of a guest who chose this path.
func answerCheck(match transport.MatchID, from netip.AddrPort, data []byte) (answer []byte, nominated string) {
	request, integrity := &stun.Message{}, stun.NewShortTermIntegrity(icePassword(match))
	var username stun.Username
	if stunType(data) != stun.BindingRequest || stun.Decode(data, request) != nil || username.GetFrom(request) != nil {
		return nil, ""
	}
	guest, forHost := strings.CutPrefix(username.String(), hostUfrag+":")
	parts := []stun.Setter{request, stun.BindingError, stun.CodeUnauthorized}
	if match != (transport.MatchID{}) && integrity.Check(request) == nil {
		parts = []stun.Setter{request, stun.BindingSuccess, &stun.XORMappedAddress{IP: from.Addr().AsSlice(), Port: int(from.Port())}, integrity, stun.Fingerprint}
		if ice.UseCandidate().IsSet(request) {
			nominated = guest
		}
	}
	response, err := stun.Build(parts...)
	if !forHost || err != nil || len(response.Raw) > len(data) {
		return nil, ""
	}
	return response.Raw, nominated
}
