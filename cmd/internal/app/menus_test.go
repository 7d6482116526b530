package app

import (
	"errors"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/lan"
	"wyrmlance/render/paint/painttest"
)

// pagesToVisit lists the pages that open from the title without a match.
var pagesToVisit = []struct {
	path []string
	page string
}{
	{[]string{"Play"}, "play"},
	{[]string{"Play", "Arena"}, "arenas"},
	{[]string{"Play", "Variants"}, "variants"},
	{[]string{"Play", "Bots"}, "bots"},
	{[]string{"Alone"}, "alone"},
	{[]string{"Alone", "Progress"}, "progress"},
	{[]string{"Host"}, "host"},
	{[]string{"Join"}, "join"},
	{[]string{"Replays"}, "replays"},
	{[]string{"Settings"}, "settings"},
	{[]string{"Settings", "Your rider"}, "rider"},
	{[]string{"Settings", "Internet"}, "internet"},
	{[]string{"Settings", "Personal bests"}, "bests"},
	{[]string{"Settings", "Controls"}, "controls"},
	{[]string{"Settings", "Controls", "Keyboard"}, "bindings"},
	{[]string{"Settings", "Controls", "Gamepad"}, "bindings"},
}

func TestEachDeviceAloneReachesEveryPageAndComesBack(t *testing.T) {
	for name, with := range everyDevice {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				r.Saved.Named = true
				r.plugIn()
				for _, stop := range pagesToVisit {
					r.chooseWith(with, stop.path...)
					if r.top().Name != stop.page {
						t.Fatalf("%v led to %q", stop.path, r.top().Name)
					}
					for range stop.path {
						with.back(r)
					}
					if r.top().Name != "title" {
						t.Fatalf("the way back from %v ends on %q", stop.path, r.top().Name)
					}
				}
			})
		})
	}
}

func TestMenusAreLegible(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.Saved.Named = true
		r.looks("title", "Play", "Quit")
		for _, stop := range pagesToVisit {
			r.choose(stop.path...)
			r.looks(strings.Join(stop.path, " "), r.top().Title)
			for range stop.path {
				byKeys.back(r)
			}
		}
		r.choose("Settings")
		r.press(ebiten.KeyArrowUp)
		r.looks("end of the settings", "Smoothing")
		outside(func() { painttest.Check(t, r.Canvas, 3840, 2160, r.Draw) })
	})
}

func TestJoinListsTheLANAndTakesPastedText(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.Saved.Named = true
		r.Saved.Settings.Remember("dragons.example.org")
		r.choose("Join")
		at := netip.MustParseAddrPort
		r.onLAN = []lan.Match{
			{Info: netcode.Info{Name: "Ada's match", Riders: 3, Seats: 64, Locked: true}, Addr: at("127.0.0.2:7420"), Ping: 4 * time.Millisecond},
			{Info: netcode.Info{Name: strings.Repeat("W", 24)}, Addr: at("127.0.0.3:7420"), OtherVersion: true},
		}
		r.frame()
		r.looks("list", "Melee · 3/64 riders · 4 ms", "Another version", "dragons.example.org")
		r.press(ebiten.KeyEnter)
		if r.top().Name != "password" {
			t.Fatalf("a locked match led to %q", r.top().Name)
		}
		r.write("ember")
		r.looks("password", "•••••")

		r.press(ebiten.KeyEscape)
		r.clipboard.text.Store(" " + strings.Repeat("long.", 12) + "example:port\r\n")
		r.shortcut(ebiten.KeyV)
		r.until("the paste", func() bool { return r.top().Menu.Focused().Field.Text() != "" })
		r.press(ebiten.KeyEnter)
		r.looks("bad address", "example:port")
		if said := r.stderr.String(); strings.Count(said, "\n") != 1 || !strings.Contains(strings.ToLower(said), strings.ToLower(r.top().Problem)) {
			t.Errorf("the screen says %q, and standard error %q", r.top().Problem, said)
		}
	})
}

func TestGamepadTypesANameThatIsThereOnTheNextLaunch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := t.TempDir()
		r := newRigIn(t, data)
		r.plugIn()
		r.reach(byGamepad, "Host")
		for _, button := range []devices.Buttons{devices.South, devices.South, devices.PadDown, devices.South, devices.PadLeft, devices.PadLeft, devices.South} {
			r.push(0, button)
		}
		r.looks("keyboard", "al", "Shift")
		r.push(0, devices.Start)
		if r.top().Name != "host" {
			t.Fatalf("the name led to %q", r.top().Name)
		}
		if again := newRigIn(t, data); again.Saved.Riders[0].Name.String() != "al" || !again.Saved.Named {
			t.Errorf("the next launch has the name %q", again.Saved.Riders[0].Name)
		}
	})
}

func TestResetIsInReachAfterEveryMenuKeyIsRebound(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.choose("Settings", "Controls", "Keyboard")
		for action, key := range []ebiten.Key{
			ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyW, ebiten.KeyS, ebiten.KeyEscape,
		} {
			r.choose(menu.ActionNames[action])
			r.press(key)
		}
		if bound := r.Saved.Settings.Controls.Keyboard; bound[settings.Flap][0] != "Enter" || bound[settings.Chat][0] != "T" {
			t.Fatalf("the bindings are %v", bound)
		}
		r.choose("Fire")
		r.press(ebiten.KeyT)
		r.looks("taken", "Chat is no longer bound")
		r.press(ebiten.KeyEscape)
		r.choose("Reset all controls")
		if !reflect.DeepEqual(r.Saved.Settings.Controls, settings.DefaultControls()) {
			t.Errorf("after the reset the controls are %v", r.Saved.Settings.Controls)
		}
	})
}

func TestTheHalvesOfAKeyboardShareNoKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.choose("Settings", "Controls", "Shared keyboard, right", "Flap")
		r.press(ebiten.KeyX)
		r.looks("taken", "Fire is no longer bound on the other half")
		if c := r.Saved.Settings.Controls; len(c.KeyboardLeft[settings.Fire]) != 0 || c.Keyboard[settings.Fire][0] != "X" {
			t.Errorf("fire is %v on the left, and %v alone", c.KeyboardLeft[settings.Fire], c.Keyboard[settings.Fire])
		}
	})
}

func TestUnusableDataFolderCostsANoticeAndNotTheMatch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		file := filepath.Join(t.TempDir(), "a file")
		if err := os.WriteFile(file, nil, 0o644); err != nil {
			t.Fatal(err)
		}
		r := newRigIn(t, filepath.Join(file, "data"))
		r.looks("title", "not a directory")
		r.press(ebiten.KeyEnter, ebiten.KeyEnter)
		r.sees("match")
		r.looks("match", "not a directory")
		if strings.Count(r.stderr.String(), "\n") != 1 {
			t.Errorf("one cause was told as %q", &r.stderr)
		}
	})
}

func TestFolderThatBreaksInPlayIsToldOfOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data := filepath.Join(t.TempDir(), "data")
		r := newRigIn(t, data)
		if err := errors.Join(os.RemoveAll(data), os.WriteFile(data, nil, 0o644)); err != nil {
			t.Fatal(err)
		}
		r.Title.Play(netcode.HostConfig{Match: netcode.Match{Mode: game.ModeWaves, Round: 2 * time.Second}, Seed: 1})
		r.sees("results")
		r.showTitle(nil)
		r.choose("Settings")
		r.press(ebiten.KeyEscape)
		r.frame()
		if strings.Count(r.stderr.String(), "\n") != 1 {
			t.Errorf("a replay, a best and the settings were told as %q", &r.stderr)
		}
	})
}
