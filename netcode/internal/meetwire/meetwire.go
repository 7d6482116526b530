// Package meetwire is what a meeting server and its clients say to each other:
// one JSON object in each WebSocket message. It opens no socket.
//
// A client sends a Request with a Hello and then any others. The server answers
// each with at least one Notice, and sends more as things happen in the room.
package meetwire

import (
	"encoding/json"
	"errors"
	"net/netip"
	"time"

	"wyrmlance/game"
)

// Version changes when a client and a server of different releases cannot work together.
const Version = 1

// Where the server is found.
const (
	DefaultPort = 7421
	RoomPath    = "/room"
	ListPath    = "/list"
)

// The limits that both sides know.
const (
	MaxMessage   = 4096
	MaxSignal    = 2048
	MaxListed    = 256
	MaxNameRunes = 24

	// KeepAlive is well within the minute after which proxies close an idle connection.
	KeepAlive = 15 * time.Second
)

const maxFieldBytes = 64

// ErrMalformed is the error for a message that breaks the protocol.
var ErrMalformed = errors.New("malformed message")

// Peer names a guest within a room. Zero is the host.
type Peer uint64

// Request goes from a client to the server. An empty one asks for a fresh Welcome.
type Request struct {
	Hello   *Hello   `json:"hello,omitempty"`
	Signal  *Signal  `json:"signal,omitempty"`
	Invite  []byte   `json:"invite,omitempty"`  // the host replaces its code
	Listing *Listing `json:"listing,omitempty"` // with no port, the host leaves the list
	Proof   []byte   `json:"proof,omitempty"`   // from the challenge to the listing's port
}

// Hello enters a room. A host's has an Invite and a guest's a Code.
type Hello struct {
	Version int `json:"version"`
	// Secret decides which room a host opens, or which peer a guest is.
	Secret []byte `json:"secret"`

	Invite []byte `json:"invite,omitempty"` // with the room, it decides the code
	Yield  bool   `json:"yield,omitempty"`  // leave the room to a host who is in it

	Code string `json:"code,omitempty"`
	Room string `json:"room,omitempty"` // from an earlier Welcome: it outlasts the code
}

// Signal carries bytes that only the two ends understand.
type Signal struct {
	Peer Peer   `json:"peer,string"` // the guest whom it is for or from
	Data []byte `json:"data"`

	// The server tells the host these.
	Addr netip.Addr `json:"addr,omitzero"`
	Code string     `json:"code,omitempty"` // what the guest came with, right or wrong
}

// Notice goes from the server to a client. An empty one acknowledges a request.
type Notice struct {
	Welcome *Welcome `json:"welcome,omitempty"`
	Signal  *Signal  `json:"signal,omitempty"`
	Listed  *Listed  `json:"listed,omitempty"`
	Refusal Refusal  `json:"refusal,omitempty"` // the server then hangs up
}

// Welcome describes a member's room as it now is.
type Welcome struct {
	Boot uint64 `json:"boot,string"` // differs each time the server starts
	Room string `json:"room"`
	Host uint64 `json:"host,string"` // differs each time a host enters; zero while there is none

	Code   string `json:"code,omitempty"` // for the host, with the Invite that it came from
	Invite []byte `json:"invite,omitempty"`

	// An address is host:port, where no host means the one that the client dialled.
	STUN     string `json:"stun"`
	Relay    string `json:"relay,omitempty"`
	Username string `json:"username,omitempty"`
	Password string `json:"password,omitempty"`
}

// Refusal is why the server will not do something.
type Refusal string

// The refusals.
const (
	OtherVersion   Refusal = "version"
	UnknownCode    Refusal = "unknown"
	TooManyGuesses Refusal = "guesses"
	Full           Refusal = "full"
	Replaced       Refusal = "replaced"
	Malformed      Refusal = "malformed"
	Unproved       Refusal = "unproved"
)

// Listing is what a host says of its match.
type Listing struct {
	Port   uint16 `json:"port"`
	Name   string `json:"name"`
	Mode   string `json:"mode"`
	Riders int    `json:"riders"`
	Seats  int    `json:"seats"`
	Locked bool   `json:"locked"`
}

// Clean returns a listing that is safe to show.
func (l Listing) Clean() Listing {
	l.Name, l.Mode = game.CleanText(l.Name, MaxNameRunes), game.CleanText(l.Mode, MaxNameRunes)
	l.Seats = min(max(l.Seats, 0), game.MaxRiders)
	l.Riders = min(max(l.Riders, 0), l.Seats)
	return l
}

// Listed is an entry of the public list, or the answer to a Listing.
type Listed struct {
	Addr netip.AddrPort `json:"addr"`
	Listing
	Refusal Refusal `json:"refusal,omitempty"`
}

// List is the page at ListPath.
type List struct {
	Matches []Listed `json:"matches"`
}

// Encode returns a message as it is sent.
func Encode[T Request | Notice | List](message T) []byte {
	data, _ := json.Marshal(message) // Every value of these types can be written.
	return data
}

// ReadRequest decodes a request, and holds it to the limits.
func ReadRequest(data []byte) (r Request, err error) {
	err = json.Unmarshal(data, &r)
	if r.Hello != nil && r.Hello.Version != Version {
		// The other fields may have any shape in another version.
		return Request{Hello: &Hello{Version: r.Hello.Version}}, nil
	}
	if err != nil || len(data) > MaxMessage || !r.Signal.fits() || max(len(r.Invite), len(r.Proof)) > maxFieldBytes {
		return Request{}, ErrMalformed
	}
	if h := r.Hello; h != nil {
		hosts, joins := len(h.Invite) > 0, h.Code != ""
		if hosts == joins || joins && !IsCode(h.Code) || len(h.Secret) < 16 || max(len(h.Secret), len(h.Invite), len(h.Room)) > maxFieldBytes {
			return Request{}, ErrMalformed
		}
	}
	return r, nil
}

// ReadNotice decodes a notice, and holds it to the limits.
func ReadNotice(data []byte) (n Notice, err error) {
	if len(data) > MaxMessage || json.Unmarshal(data, &n) != nil || !n.Signal.fits() {
		return Notice{}, ErrMalformed
	}
	if w := n.Welcome; w != nil && (w.Code != "" && !IsCode(w.Code) || len(w.Room) > maxFieldBytes) {
		return Notice{}, ErrMalformed
	}
	return n, nil
}

func (s *Signal) fits() bool { return s == nil || len(s.Data) <= MaxSignal }

// IsPublic reports whether an address is one of the internet's.
func IsPublic(addr netip.Addr) bool {
	return addr.IsGlobalUnicast() && !addr.IsPrivate() && !carrierNAT.Contains(addr.Unmap())
}

var carrierNAT = netip.MustParsePrefix("100.64.0.0/10")
