package lan

import (
	"crypto/rand"
	"net"
	"net/netip"
	"slices"
	"strings"

	"github.com/hashicorp/mdns"
	"github.com/miekg/dns"

	"wyrmlance/game"
)

const (
	serviceType = "_wyrmlance._udp"
	serviceName = serviceType + ".local."
	nameKey     = "name="

	maxNameRunes = 24
	maxMessage   = 9000 // RFC 6762, section 17
	// Answers to a one-shot query must not be cached for long (RFC 6762, section 6.7).
	oneShotTTL = 10
)

var group = netip.AddrPortFrom(netip.AddrFrom4([4]byte{224, 0, 0, 251}), 5353)

// service is a match as DNS-SD knows it. Its label is random, so two never need to settle a conflict.
type service struct {
	label, name string
	port        uint16
}

func newService(name string, port uint16) service {
	return service{"wyrmlance-" + strings.ToLower(rand.Text()[:8]), game.CleanText(name, maxNameRunes), port}
}

// records returns the answers to questions for a neighbour who reaches us at ip.
func (s service) records(questions []dns.Question, ip netip.Addr) []dns.RR {
	text := nameKey + strings.ReplaceAll(s.name, `\`, `\\`)
	zone, err := mdns.NewMDNSService(s.label, serviceType, "", s.label+".local.", int(s.port), []net.IP{ip.AsSlice()}, []string{text})
	if err != nil {
		return nil
	}
	var records []dns.RR
	for _, q := range questions {
		q.Name = strings.ToLower(q.Name)
		records = append(records, zone.Records(q)...)
	}
	return dns.Dedup(records, nil)
}

// answer returns the response to a datagram, or nil if it asks nothing about this match.
func (s service) answer(datagram []byte, ip netip.Addr, oneShot bool) *dns.Msg {
	var query dns.Msg
	if query.Unpack(datagram) != nil || query.Response || query.Opcode != dns.OpcodeQuery {
		return nil
	}
	records := s.records(query.Question, ip)
	if len(records) == 0 {
		return nil
	}
	response := newResponse(records)
	if oneShot {
		response.Id, response.Question = query.Id, query.Question
		setTTL(records, oneShotTTL)
	}
	return response
}

func newResponse(records []dns.RR) *dns.Msg {
	return &dns.Msg{MsgHdr: dns.MsgHdr{Response: true, Authoritative: true}, Compress: true, Answer: records}
}

func setTTL(records []dns.RR, seconds uint32) {
	for _, r := range records {
		r.Header().Ttl = seconds
	}
}

func browseQuestion() []dns.Question {
	return []dns.Question{{Name: serviceName, Qtype: dns.TypePTR, Qclass: dns.ClassINET}}
}

// advert is a match that a neighbour says it hosts, at one address.
type advert struct {
	instance, name string
	addr           netip.AddrPort
}

// readAdverts takes the address from the datagram's source unless the records
// give another in the same subnet, so that nobody can aim our probes elsewhere.
func readAdverts(datagram []byte, from netip.Addr, subnet netip.Prefix) []advert {
	var response dns.Msg
	if response.Unpack(datagram) != nil || !response.Response {
		return nil
	}
	records := slices.Concat(response.Answer, response.Extra)
	var found []advert
	for _, r := range records {
		srv, ok := r.(*dns.SRV)
		if ok && srv.Port != 0 && srv.Hdr.Ttl > 0 && dns.IsSubDomain(serviceName, srv.Hdr.Name) && len(found) < maxMatches {
			found = append(found, describe(srv, records, from, subnet)...)
		}
	}
	return found[:min(len(found), maxMatches)]
}

// describe returns an advert for each of a match's addresses.
func describe(srv *dns.SRV, records []dns.RR, from netip.Addr, subnet netip.Prefix) (found []advert) {
	var name string
	var ips []netip.Addr
	for _, r := range records {
		switch r := r.(type) {
		case *dns.A:
			if given, _ := netip.AddrFromSlice(r.A.To4()); r.Hdr.Name == srv.Target && subnet.Contains(given) {
				ips = append(ips, given)
			}
		case *dns.TXT:
			for _, text := range r.Txt {
				if value, ok := strings.CutPrefix(text, nameKey); ok && r.Hdr.Name == srv.Hdr.Name {
					name = game.CleanText(unescape(value), maxNameRunes)
				}
			}
		}
	}
	if ips == nil {
		ips = []netip.Addr{from}
	}
	for _, ip := range ips {
		found = append(found, advert{srv.Hdr.Name, name, netip.AddrPortFrom(ip, srv.Port)})
	}
	return found
}

// unescape undoes the \DDD and \c that the dns package puts in text, by having it pack the text again.
func unescape(text string) string {
	const header = 12 // the root name, type, class, TTL, length, and the string's own length
	packed := make([]byte, 512)
	end, err := dns.PackRR(&dns.TXT{Hdr: dns.RR_Header{Name: "."}, Txt: []string{text}}, packed, 0, nil, false)
	if err != nil || end < header {
		return ""
	}
	return string(packed[header:end])
}
