package reach

import (
	"errors"
	"net/netip"
	"reflect"
	"strings"
	"testing"

	"github.com/pion/ice/v4"
	"github.com/pion/stun/v4"
	"pgregory.net/rapid"

	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/transport"
)

var (
	usualAddrs  = []netip.AddrPort{netip.MustParseAddrPort("192.168.1.20:7420"), netip.MustParseAddrPort("198.51.100.7:7420")}
	usualInvite = invite{
		pass:  transport.Pass{Match: transport.MatchID{1, 2, 3}, Secret: transport.Secret{4, 5, 6}},
		addrs: usualAddrs, stun: transport.Address{Host: "stun.example.org", Port: 3478},
	}
	usualReply = reply{tagOf(usualInvite.pass), guestID{7, 8, 9, 10}, usualAddrs}
)

func drawAddrs(t *rapid.T) (addrs []netip.AddrPort) {
	for range rapid.IntRange(0, maxCandidates).Draw(t, "addresses") {
		ip := rapid.SampledFrom([]string{"10.0.0.1", "127.0.0.1", "203.0.113.200", "2001:db8::ff", "::1"}).Draw(t, "ip")
		addrs = append(addrs, netip.AddrPortFrom(netip.MustParseAddr(ip), rapid.SampledFrom([]uint16{1, 7420, 65535}).Draw(t, "port")))
	}
	return addrs
}

// throughChat does to a code what chat programs and people do.
func throughChat(t *rapid.T, code string) string {
	for range rapid.IntRange(0, 6).Draw(t, "marks") {
		at := rapid.IntRange(0, len(code)).Draw(t, "at")
		code = code[:at] + rapid.SampledFrom([]string{" ", "\r\n", "\n> ", "-\n", "\u00ad", "\u200b", "\u00a0"}).Draw(t, "mark") + code[at:]
	}
	code = rapid.SampledFrom([]func(string) string{strings.ToLower, strings.TrimSpace, strings.NewReplacer("0", "O", "1", "l").Replace}).Draw(t, "case")(code)
	frame := rapid.SampledFrom([]string{"%", "\ufeff%\r\n", "“%”", "`%`", "invite %", "reply %", "[21:04] Zoë: wyrm invite! % see you"}).Draw(t, "frame")
	return strings.Replace(frame, "%", code, 1)
}

func TestCodesSurviveAChatProgram(t *testing.T) {
	room, err := meet.ParseCode("K7QF-2M9X@https://example.org/meet", meet.Server{})
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		want := usualInvite
		copy(want.pass.Secret[:], rapid.SliceOfN(rapid.Byte(), 16, 16).Draw(t, "secret"))
		want.addrs, want.room = drawAddrs(t), rapid.SampledFrom([]meet.Code{{}, room}).Draw(t, "room")
		if got, err := Parse(throughChat(t, want.code())); err != nil || !reflect.DeepEqual(got.invite, &want) {
			t.Fatalf("got %+v, %v", got.invite, err)
		}
		answer := reply{usualReply.to, usualReply.guest, want.addrs}
		if got, err := parseReply(throughChat(t, answer.code())); err != nil || !reflect.DeepEqual(got, answer) {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func TestUsualCodesAreShort(t *testing.T) {
	if invite, reply := usualInvite.code(), usualReply.code(); len(invite) > 140 || len(reply) > 60 {
		t.Errorf("%d and %d characters:\n%s\n%s", len(invite), len(reply), invite, reply)
	}
}

func TestEveryCutAndEveryWrongLetterIsNamed(t *testing.T) {
	for kind, code := range map[codeKind]string{inviteCode: usualInvite.code(), replyCode: usualReply.code()} {
		read := func(text string) (err error) {
			if _, err = parseReply(text); kind == inviteCode {
				_, err = Parse(text)
			}
			return err
		}
		for i := len(kind.prefix()); i < len(code); i++ {
			for _, cut := range []string{code[:i], code[:i] + "…"} {
				if err := read(cut); !errors.Is(err, ErrCut) {
					t.Errorf("%s: %v", cut, err)
				}
			}
			if err := read(code[:i] + code[i+1:]); !errors.Is(err, ErrCut) && !errors.Is(err, ErrMistyped) {
				t.Errorf("without letter %d: %v", i, err)
			}
			for _, wrong := range "0123456789ABCDEFGHJKMNPQRSTUVWXYZ" {
				if text := code[:i] + string(wrong) + code[i+1:]; text != code && !errors.Is(read(text), ErrMistyped) {
					t.Errorf("%s: %v", text, read(text))
				}
			}
		}
		if err := read(code[3:] + ".ok"); !errors.Is(err, ErrCut) || !strings.Contains(err.Error(), string(kind)) {
			t.Errorf("without its head: %v", err)
		}
	}
}

func TestCodeInTheWrongPlaceIsNamed(t *testing.T) {
	if _, err := Parse(usualReply.code()); !errors.Is(err, ErrIsReply) {
		t.Error(err)
	}
	for _, code := range []string{usualInvite.code(), "K7QF-2M9X@example.org"} {
		if _, err := parseReply(code); !errors.Is(err, ErrIsInvite) {
			t.Error(err)
		}
	}
	if _, err := Parse("K7QF-2M9@example.org"); !errors.Is(err, meet.ErrMistyped) {
		t.Error(err)
	}
	target, _ := Parse("k7qf-2m9x")
	if _, err := target.resolve(""); !errors.Is(err, meet.ErrNeedsServer) {
		t.Error(err)
	}
	if v, err := target.resolve("example.org"); err != nil || v.room.String() != "K7QF-2M9X@example.org" {
		t.Error(v.room, err)
	}
}

func TestAddressesAreNoCodesAndCodesAreNotShown(t *testing.T) {
	for _, text := range []string{"game-host", "wyrm-box:7421", "wyrm.invite.example", "wyrm-reply.example.org:9", strings.Repeat("lair.", 40) + "org", "2001:db8::7"} {
		if target, err := Parse(text); err != nil || target.IsInvite() {
			t.Errorf("%s: %v", text, err)
		}
	}
	for _, code := range []string{usualInvite.code(), "K7QF-2M9X@example.org"} {
		if target, _ := Parse(code); !target.IsInvite() || strings.Contains(target.String(), code[5:9]) {
			t.Errorf("shown as %v", target)
		}
	}
}

func TestCodeCannotAimChecksAtAGroupOrAtMany(t *testing.T) {
	for _, addrs := range [][]string{{"224.0.0.1:9"}, {"255.255.255.255:9"}, {"0.0.0.0:9"}, {"[ff02::1]:9"}, {"10.0.0.1:0"}, strings.Fields(strings.Repeat("10.0.0.1:9 ", 9))} {
		v := usualInvite
		v.addrs = nil
		for _, a := range addrs {
			v.addrs = append(v.addrs, netip.MustParseAddrPort(a))
		}
		_, inInvite := Parse(v.code())
		_, inReply := parseReply(reply{addrs: v.addrs}.code())
		if _, inOffer := parseOffer(offer{Addrs: v.addrs}.encode()); inInvite == nil || inReply == nil || inOffer {
			t.Errorf("%v was taken", addrs)
		}
	}
}

func TestSTUNServerHasItsOwnDefaultPort(t *testing.T) {
	for text, want := range map[string]string{"a.example": "a.example:3478", "a.example:7420": "a.example:7420", "2001:db8::1": "[2001:db8::1]:3478", "[::1]": "[::1]:3478"} {
		if got, err := ParseSTUN(" " + text + "\n"); err != nil || got.String() != want {
			t.Errorf("%q: got %v, %v", text, got, err)
		}
	}
}

func FuzzPastedText(f *testing.F) {
	for _, seed := range []string{usualInvite.code(), usualReply.code(), "K7QF-2M9X@example.org", "[::1]:9"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		_, _ = parseReply(text)
		if target, err := Parse(text); err == nil && target.IsInvite() {
			if v, err := target.resolve("example.org"); err == nil && !areCandidates(v.addrs) {
				t.Errorf("took %v", v.addrs)
			}
		}
	})
}

// The checksum would keep a fuzzer of texts from what is behind it.
func FuzzCodeContent(f *testing.F) {
	for kind, code := range map[codeKind]string{inviteCode: usualInvite.code(), replyCode: usualReply.code()} {
		content, _ := kind.decode(code)
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content []byte) {
		if v, err := parseInvite(inviteCode.encode(content)); err == nil {
			if again, err := parseInvite(v.code()); err != nil || again.pass != v.pass || !reflect.DeepEqual(again.addrs, v.addrs) {
				t.Errorf("%+v became %+v, %v", v, again, err)
			}
		}
		if r, err := parseReply(replyCode.encode(content)); err == nil {
			if again, err := parseReply(r.code()); err != nil || !reflect.DeepEqual(again, r) {
				t.Errorf("%+v became %+v, %v", r, again, err)
			}
		}
	})
}

func FuzzStrangersDatagramOrSignal(f *testing.F) {
	match := usualInvite.pass.Match
	f.Add(offer{Guest: usualReply.guest, Addrs: usualAddrs, Relayed: usualAddrs[0]}.encode())
	f.Add(stun.MustBuild(stun.BindingRequest, stun.NewUsername("host:")).Raw)
	f.Add(stun.MustBuild(stun.BindingRequest, stun.NewUsername("host:0708090a"), ice.UseCandidate(), ice.AttrControlling(1), ice.PriorityAttr(1),
		stun.NewShortTermIntegrity(icePassword(match)), stun.Fingerprint).Raw)
	f.Fuzz(func(t *testing.T, data []byte) {
		if answer, _ := answerCheck(match, usualAddrs[1], data); len(answer) > len(data) {
			t.Errorf("%d bytes were answered with %d", len(data), len(answer))
		}
		if o, ok := parseOffer(data); ok && !areCandidates(o.Addrs) {
			t.Errorf("took %v", o.Addrs)
		}
	})
}
