package meetwire

import (
	"bytes"
	"crypto/sha256"
	"net/netip"
	"reflect"
	"strings"
	"testing"

	"github.com/pion/stun/v4"
)

func TestCodesUseAllOfTheirThirtySixBits(t *testing.T) {
	var seen [CodeLength]map[byte]bool
	for place := range seen {
		seen[place] = map[byte]bool{}
	}
	hash := sha256.Sum256(nil)
	for range 2000 {
		hash = sha256.Sum256(hash[:])
		code := NewCode(hash[:])
		if !IsCode(code) {
			t.Fatalf("%s is no code", code)
		}
		for place := range seen {
			seen[place][code[place]] = true
		}
	}
	codes := int64(1)
	for _, symbols := range seen {
		codes *= int64(len(symbols))
	}
	if codes != 1<<36 {
		t.Errorf("there are %d codes", codes)
	}
}

func TestLargestSignalFitsInAMessage(t *testing.T) {
	signal := &Signal{Peer: 1<<64 - 1, Data: make([]byte, MaxSignal), Addr: netip.MustParseAddr("2001:db8:1111:2222:3333:4444:5555:6666"), Code: "K7QF2M9X"}
	if got, err := ReadNotice(Encode(Notice{Signal: signal})); err != nil || !reflect.DeepEqual(got.Signal, signal) {
		t.Errorf("read %+v, %v", got, err)
	}
	signal.Data = append(signal.Data, 0)
	if _, err := ReadRequest(Encode(Request{Signal: signal})); err == nil {
		t.Error("a longer one was read")
	}
}

func TestChallengeIsSTUNThatAsksForNoAnswer(t *testing.T) {
	proof := []byte("twelve bytes")
	message := stun.Message{Raw: Challenge(proof)}
	if err := message.Decode(); err != nil || message.Type.Class != stun.ClassIndication || !bytes.Equal(ReadChallenge(message.Raw), proof) {
		t.Errorf("%v, %v", &message, err)
	}
	if ReadChallenge(stun.MustBuild(stun.TransactionID, stun.BindingRequest).Raw) != nil {
		t.Error("a binding request was taken for a challenge")
	}
}

func FuzzReadRequest(f *testing.F) {
	f.Add(Encode(Request{Hello: &Hello{Version: Version, Secret: make([]byte, 32), Code: "K7QF2M9X"}}))
	f.Add(Encode(Request{Signal: &Signal{Peer: 7, Data: []byte("x")}, Listing: &Listing{Name: "a\x1b\n", Riders: 99}}))
	f.Fuzz(func(t *testing.T, data []byte) {
		request, _ := ReadRequest(data)
		if h := request.Hello; h != nil && h.Version == Version && (len(h.Invite) > 0) == IsCode(h.Code) {
			t.Fatalf("neither host nor guest: %+v", h)
		}
		if request.Listing != nil {
			if l := request.Listing.Clean(); strings.ContainsAny(l.Name+l.Mode, "\x1b\n") || l.Riders > l.Seats {
				t.Fatalf("cleaned to %+v", l)
			}
		}
	})
}

func FuzzReadNotice(f *testing.F) {
	f.Add(Encode(Notice{Welcome: &Welcome{Boot: 1, Room: "r", Code: "K7QF2M9X", STUN: ":7421"}, Listed: &Listed{}}))
	f.Add(Challenge([]byte("twelve bytes")))
	f.Fuzz(func(t *testing.T, data []byte) {
		if notice, _ := ReadNotice(data); notice.Welcome != nil && notice.Welcome.Code != "" && !IsCode(notice.Welcome.Code) {
			t.Fatalf("read %+v", notice.Welcome)
		}
		if proof := ReadChallenge(data); proof != nil && !bytes.Equal(Challenge(proof), data) {
			t.Fatalf("read the proof %x", proof)
		}
	})
}
