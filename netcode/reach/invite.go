package reach

import (
	"crypto/sha256"
	"encoding/binary"
	"net/netip"
	"slices"

	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/transport"
)

// invite is what a host tells a guest with no server between them.
type invite struct {
	pass  transport.Pass
	addrs []netip.AddrPort
	stun  transport.Address // zero if the host asked nobody
	room  meet.Code         // zero without a meeting server
}

// reply is what a guest sends back when none of the invite's addresses answers.
type reply struct {
	to    inviteTag
	guest guestID
	addrs []netip.AddrPort
}

// inviteTag tells invites apart, and gives nothing of one away.
type inviteTag [3]byte

// guestID tells one guest's connectivity checks from another's.
type guestID [4]byte

func tagOf(pass transport.Pass) inviteTag {
	sum := sha256.Sum256(slices.Concat(pass.Match[:], pass.Secret[:]))
	return inviteTag(sum[:])
}

func (v invite) code() string {
	var stun, room string
	if v.stun != (transport.Address{}) {
		stun = v.stun.String()
	}
	if v.room != (meet.Code{}) {
		room = v.room.String()
	}
	content := appendAddrs(slices.Concat(v.pass.Match[:], v.pass.Secret[:]), v.addrs)
	return inviteCode.encode(appendText(appendText(content, stun), room))
}

func parseInvite(text string) (v invite, err error) {
	content, err := inviteCode.decode(text)
	if err != nil {
		return invite{}, err
	}
	r := reader{rest: content}
	r.read(v.pass.Match[:])
	r.read(v.pass.Secret[:])
	v.addrs = r.addrs()
	if stun := r.text(); stun != "" {
		v.stun, err = transport.ParseAddress(stun)
	}
	if room := r.text(); room != "" && err == nil {
		v.room, err = meet.ParseCode(room, meet.Server{})
	}
	if r.bad || err != nil {
		return invite{}, inviteCode.fault(ErrMistyped)
	}
	return v, nil
}

func (v reply) code() string {
	return replyCode.encode(appendAddrs(slices.Concat(v.to[:], v.guest[:]), v.addrs))
}

func parseReply(text string) (v reply, err error) {
	if !replyCode.in(text) && (inviteCode.in(text) || meet.IsCode(text)) {
		return reply{}, ErrIsInvite
	}
	content, err := replyCode.decode(text)
	if err != nil {
		return reply{}, err
	}
	r := reader{rest: content}
	r.read(v.to[:])
	r.read(v.guest[:])
	if v.addrs = r.addrs(); r.bad {
		return reply{}, replyCode.fault(ErrMistyped)
	}
	return v, nil
}

// appendAddrs writes the count, a bit for each address that is IPv6, a bit for each
// whose port is not the one before's, and then the addresses with those ports.
func appendAddrs(dst []byte, addrs []netip.AddrPort) []byte {
	var isIPv6, hasPort byte
	var list []byte
	var port uint16
	for i, a := range addrs {
		if list = append(list, a.Addr().AsSlice()...); a.Addr().Is6() {
			isIPv6 |= 1 << i
		}
		if a.Port() != port {
			port, hasPort = a.Port(), hasPort|1<<i
			list = binary.BigEndian.AppendUint16(list, port)
		}
	}
	return append(append(dst, byte(len(addrs)), isIPv6, hasPort), list...)
}

// appendText leaves out a text that its length byte cannot count. Both texts can be done without.
func appendText(dst []byte, text string) []byte {
	if len(text) > 0xff {
		text = ""
	}
	return append(append(dst, byte(len(text))), text...)
}

// reader gives zeros after the end, and remembers that it did.
type reader struct {
	rest []byte
	bad  bool
}

func (r *reader) read(into []byte) {
	n := copy(into, r.rest)
	r.rest, r.bad = r.rest[n:], r.bad || n < len(into)
}

func (r *reader) next(size int) []byte {
	data := make([]byte, size)
	r.read(data)
	return data
}

func (r *reader) text() string { return string(r.next(int(r.next(1)[0]))) }

func (r *reader) addrs() (addrs []netip.AddrPort) {
	head := r.next(3)
	count, isIPv6, hasPort := int(head[0]), head[1], head[2]
	var port uint16
	for i := range count {
		ip, _ := netip.AddrFromSlice(r.next(4 + 12*int(isIPv6>>i&1)))
		if hasPort>>i&1 == 1 {
			port = binary.BigEndian.Uint16(r.next(2))
		}
		addrs = append(addrs, netip.AddrPortFrom(ip, port))
	}
	r.bad = r.bad || !areCandidates(addrs)
	return addrs
}
