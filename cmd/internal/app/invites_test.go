package app

import (
	"errors"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/netcode"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/reach"
)

const shortCode = "K7QF-2M9X@meet.example.org"

var longCode, replyCode = "WYRMINVITE" + strings.Repeat("W7QF2M9X", 30), "WYRMREPLY" + strings.Repeat("9M2X", 20)

// inLobby has Ada host a locked match, with the flags that a loopback host needs to name servers.
func inLobby(t *testing.T, stun, meeting string) (*rig, *hostPort) {
	ada := newRig(t)
	ada.rides("Ada")
	if _, err := ada.Title.Host("", netcode.HostConfig{Lobby: true, Password: "ember"}); err != nil {
		t.Fatal(err)
	}
	ada.Saved.ServerChoices.STUNFlag, ada.Saved.ServerChoices.MeetFlag = strings.Fields(stun), meeting
	ada.sees("lobby")
	return ada, ada.network().host
}

func (r *rig) pastes(text string) {
	r.clipboard.text.Store(text)
	r.shortcut(ebiten.KeyV)
	r.wait(4 * frameTime)
}

func (r *rig) hasCopied(text string) {
	r.t.Helper()
	r.wait(4 * frameTime)
	if copied, _ := r.clipboard.Read(); copied != text {
		r.t.Errorf("the clipboard holds %q, want %q", copied, text)
	}
}

func (r *rig) concealsTheCode() {
	secret := shortCode[:4]
	r.t.Helper()
	r.looks("concealed")
	stored, _ := r.Saved.Store.Load("settings.toml")
	if r.Canvas.Shows(secret) || strings.Contains(r.stderr.String()+string(stored)+r.traced[1], secret) {
		r.t.Errorf("on %q, %q is on the screen, in the log or in the settings", r.traced[0], secret)
	}
}

func TestInviteAndReplyByTheClipboard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, port := inLobby(t, "stun.example.org", "")
		ada.choose("Invite friends")
		ada.looks("before", "public STUN server", "stun.example.org")
		if ada.wait(5 * time.Second); len(port.invites) != 0 {
			t.Fatal("a server was asked before the player chose to invite")
		}
		ada.choose("Make an invite")
		ada.looks("making", "Making the invite")
		port.status = reach.HostStatus{Code: longCode, Long: longCode, Public: true}
		ada.hasCopied(longCode)
		ada.looks("long", "WYRMINVITE", "If a friend sends you a reply")
		ada.press(ebiten.KeyEscape)
		ada.looks("lobby", "your invite", "Reply")

		bo := ada.neighbour("Bo")
		bo.pastes(" “" + shortCode + "”\r\n")
		bo.looks("trying", "Trying each way")
		bo.network().route.status = reach.GuestStatus{Stage: reach.AwaitingHost, Reply: replyCode}
		bo.frame()
		bo.looks("reply", "WYRMREPLY", "Copy this reply", "meeting server")
		bo.press(ebiten.KeyEnter)
		bo.hasCopied(replyCode)
		bo.network().route.status.Reply += "2"
		bo.looks("changed", "Your address has changed")

		ada.choose("Start the round")
		ada.until("play", ada.inPlay)
		if ada.pastes(replyCode); !slices.Equal(port.replies, []string{replyCode}) {
			t.Fatalf("pasting in flight accepted %q", port.replies)
		}
		port.status.Reply = reach.NeedsMeetingServer
		ada.frame()
		ada.looks("no way through", "meeting server")
		bo.network().connect(port.invites[0])
		bo.sees("match") // with no password
		bo.press(ebiten.KeyEscape)
		bo.concealsTheCode()
	})
}

func TestAKickOffersToWithdrawTheInvite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, port := inLobby(t, "", "meet.example.org")
		ada.choose("Invite friends", "Make an invite")
		ada.press(ebiten.KeyEscape)
		bo := ada.neighbour("Bo")
		joinsBy := func(invite int, screen string) {
			bo.pastes(shortCode)
			bo.network().connect(port.invites[invite])
			bo.sees(screen)
		}
		joinsBy(0, "lobby")
		ada.wait(time.Second)
		ada.choose("Riders", "Bo", "Kick")
		ada.looks("offer", "Withdraw the invite?", "Bo may still have it")
		ada.press(ebiten.KeyEnter)
		port.status.Code = "NEW0-C0DE@meet.example.org"
		ada.hasCopied(port.status.Code)
		bo.wait(2 * time.Second)
		joinsBy(0, "join")
		if !strings.Contains(bo.top().Problem, "invite") {
			t.Errorf("a withdrawn invite is refused with %q", bo.top().Problem)
		}
		bo.concealsTheCode()
		joinsBy(1, "lobby")
	})
}

func TestAShortCodeCanBeHiddenAndTheMatchListed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, port := inLobby(t, "", "meet.example.org")
		ada.choose("Invite friends", "Make an invite")
		port.status = reach.HostStatus{Code: shortCode, Long: longCode, Public: true}
		ada.hasCopied(shortCode)
		ada.looks("short", "K7QF-2M9X", "@meet.example.org")
		if ada.wait(2 * time.Second); port.listing != (meet.Listing{}) {
			t.Errorf("unasked, the match is listed as %v", port.listing)
		}
		ada.choose("List in public")
		port.status.ListErr = meet.ErrUnproved
		if ada.wait(2 * time.Second); port.listing != (meet.Listing{Name: "Ada's match", Mode: "melee", Riders: 1, Seats: 64, Locked: true}) {
			t.Errorf("the match is listed as %v", port.listing)
		}
		ada.looks("unproved", "The meeting server cannot reach")
		ada.press(ebiten.KeyEscape)
		ada.looks("lobby", "K7QF-2M9X")

		ada.choose("Invite friends", "Hide codes on screen")
		ada.clipboard.text.Store("")
		ada.shortcut(ebiten.KeyC)
		ada.hasCopied(shortCode)
		ada.concealsTheCode()
		ada.press(ebiten.KeyEscape)
		ada.concealsTheCode()
	})
}

func TestWhatIsPastedOnTheTitleIsNamedAndNeverLogged(t *testing.T) {
	for pasted, want := range map[string]struct{ screen, says string }{
		longCode[:40]:      {"join", "invite is"},
		replyCode:          {"join", "This is a reply"},
		"K7QF-2M@srv":      {"join", "cut or mistyped"},
		"hunter2":          {"title", "no invite"},
		"my secret diary":  {"title", "no invite"},
		" 192.168.1.20\n ": {"join", "192.168.1.20"},
	} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t)
			r.looks("title", "Paste an invite")
			r.pastes(pasted)
			if r.looks("pasted", want.says); r.traced[0] != want.screen || r.network().route != nil || strings.Contains(r.stderr.String(), pasted) {
				t.Errorf("%q led to %q, with the log %q", pasted, r.traced, &r.stderr)
			}
		})
	}
}

func TestGivingUpOnAReplySaysWhy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.Title.Join(title.Destination{Address: shortCode})
		r.network().route.status = reach.GuestStatus{Stage: reach.AwaitingHost, Reply: replyCode, Err: reach.ErrNoRoute}
		r.wait(3 * time.Minute)
		r.looks("patient", "3:00")
		if r.press(ebiten.KeyEscape); r.traced[0] != "title" || !strings.Contains(r.stderr.String(), "no route") {
			t.Errorf("on %q, the log has %q", r.traced, &r.stderr)
		}
	})
}

func TestAMeetingServerFromTheSettingsListsMatchesAndTakesBareCodes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		r := newRigIn(t, data)
		r.choose("Settings", "Internet")
		r.write("ftp://meet")
		if r.press(ebiten.KeyEnter); r.top().Problem == "" {
			t.Fatalf("a bad address led to %q", r.traced)
		}
		r.shortcut(ebiten.KeyBackspace)
		r.write(" meet.example.org ")
		r.reach(byKeys, "STUN servers")
		r.write("A.example.org,b.example.org:19302 ")
		r.press(ebiten.KeyEnter)

		r = newRigIn(t, data)
		if stun := r.Saved.Settings.STUN; !slices.Equal(stun, []string{"a.example.org", "b.example.org:19302"}) {
			t.Errorf("the STUN servers are %q", stun)
		}
		r.rides("Bo")
		far := netcode.Info{Name: "Far away", Riders: 5, Seats: 8, Locked: true}
		r.inPublic = []lan.Match{{Info: far, Addr: netip.MustParseAddrPort("127.0.0.9:7420"), Ping: 48 * time.Millisecond}}
		r.choose("Join")
		r.looks("lists", "Public matches", "Melee · 5/8 riders · 48 ms")
		if r.choose("Far away"); r.traced[0] != "password" {
			t.Errorf("a locked listing led to %q", r.traced)
		}
		r.press(ebiten.KeyEscape)
		if r.pastes("k7qf 2m9x"); r.network().route.config != (reach.JoinConfig{Meet: "meet.example.org"}) {
			t.Errorf("a bare code is looked for with %+v", r.network().route.config)
		}
	})
}

func TestTheSpareSTUNServersAreAskedOnlyWithoutARoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, port := inLobby(t, "", "")
		ada.scene.Pages().Clear()
		s, invites := ada.match(), &ada.match().Reachability.Invites
		invites.Start(session.Servers{Meet: "meet.example.org", SpareSTUN: []string{"stun.example.org"}})
		down := errors.New("down")
		for _, step := range []struct {
			status reach.HostStatus
			asked  int
		}{
			{reach.HostStatus{}, 0},
			{reach.HostStatus{Code: shortCode, Long: longCode, MeetErr: down}, 0},
			{reach.HostStatus{Code: longCode, Long: longCode, MeetErr: down}, 1},
		} {
			port.status = step.status
			if s.Update(time.Now(), nil); len(port.invites[len(port.invites)-1].STUN) != step.asked {
				t.Errorf("after %+v the invites are %v", step.status, port.invites)
			}
		}
	})
}
