package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/netcode"
)

func ownArena(name string) []byte {
	return fmt.Appendf(nil, "version = 1\nname = %q\nwidth = 1280\nheight = 720\nspawns = [[200, 200], [900, 200]]\n"+
		"[[ledge]]\nx = 400\ny = 400\nwidth = 480\nheight = 30\n", name)
}

func (r *rig) shelve(name string, text []byte) string {
	r.t.Helper()
	path, err := r.Saved.Store.Arenas().Add(name, text)
	if err != nil {
		r.t.Fatal(err)
	}
	return path
}

// pick moves the focus to a tile of the picker that is open.
func (r *rig) pick(label string) {
	r.t.Helper()
	r.press(slices.Repeat([]ebiten.Key{ebiten.KeyArrowUp}, 6)...)
	r.reach(hands{reach: byStepping(func(r *rig) { r.press(ebiten.KeyArrowRight) })}, label)
}

func namesOf(rotation []*game.Arena) (names []string) {
	for _, arena := range rotation {
		names = append(names, arena.Name)
	}
	return names
}

func TestOwnArenaIsChosenBesideABrokenOneAndIsThereOnTheNextLaunch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		r := newRigIn(t, folder)
		r.shelve("moat", ownArena("The Moat"))
		r.shelve("half done", []byte("version = 1\nname = \"Half\"\nwidth = 12\nheight = 720\nspawns = [[200, 200], [900, 200]]\n"))
		r.choose("Play", "Arena")
		r.pick("half-done.toml")
		r.looks("broken", "Has a mistake", "The Moat", "Line 3")
		r.press(ebiten.KeyEnter)
		r.pick("The Moat")
		r.looks("own", "Yours: moat.toml")
		r.press(ebiten.KeyEnter, ebiten.KeyArrowLeft, ebiten.KeyArrowRight, ebiten.KeyEscape)
		r.Close()

		r = newRigIn(t, folder)
		r.choose("Play", "Fly")
		r.until("play", r.inPlay)
		if name := r.match().Shown.View.Arena.Name; name != "The Moat" || r.stderr.Len() > 0 {
			t.Errorf("flying in %s; standard error: %s", name, &r.stderr)
		}
	})
}

func TestRotationTakesOwnArenasAndOutlastsOneThatBreaks(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		r := newRigIn(t, folder)
		r.shelve("moat", ownArena("The Moat"))
		weir := r.shelve("weir", ownArena("Weir"))
		r.shelve("left out", ownArena("Left out"))
		r.choose("Play", "Arena")
		for _, label := range []string{"The Moat", "Weir", "Caldera"} {
			r.pick(label)
			r.press(ebiten.KeyE)
		}
		r.looks("rotation", "Add to the rotation")
		r.press(ebiten.KeyEscape, ebiten.KeyEscape)
		r.Close()

		if err := os.WriteFile(weir, []byte("["), 0o644); err != nil {
			t.Fatal(err)
		}
		r = newRigIn(t, folder)
		r.rides("Ada")
		r.choose("Host", "Open the lobby")
		r.sees("lobby")
		r.looks("lobby", "goes without weir.toml")
		if got, want := namesOf(r.match().Host.Rotation()), append(namesOf(arenas.All()[1:]), "The Moat"); !slices.Equal(got, want) {
			t.Errorf("the rotation is %q, want %q", got, want)
		}
	})
}

func TestLobbyLeavesAnArenaThatLeavesTheRotationButKeepsTheLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{Lobby: true, Rotation: arenas.All()[:2]}, title.Destination{})
		ada.sees("lobby")
		ada.choose("Arena")
		for _, label := range []string{"Caldera", "Spire"} {
			ada.pick(label)
			ada.press(ebiten.KeyE)
		}
		ada.looks("last", "needs one arena")
		ada.wait(2 * time.Second)
		if name := bo.match().Shown.View.Arena.Name; name != "Spire" {
			t.Errorf("the lobby is in %s", name)
		}
	})
}

func TestGuestKeepsTheHostsArenaWithOnePress(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		arena, _ := arenafile.Parse(ownArena("../../Moat"))
		ada, bo := online(t, netcode.HostConfig{Lobby: true, Match: netcode.Match{Arena: arena}}, title.Destination{})
		mine := bo.shelve("moat", ownArena("Bo's own"))
		bo.sees("lobby")
		bo.choose("Keep this arena", "Keep this arena")
		bo.looks("kept", "Kept as")
		files, _ := bo.Saved.Store.Arenas().List()
		if len(files) != 2 || files[0].Path != filepath.Join(filepath.Dir(mine), "moat-2.toml") || files[0].Arena.Name != arena.Name || files[1].Arena.Name != "Bo's own" {
			t.Fatalf("Bo's shelf holds %+v", files)
		}

		// Neither one of the game's arenas nor one that is kept already is offered.
		for _, next := range []*game.Arena{arenas.All()[1], arena} {
			ada.match().Host.SetMatch(netcode.Match{Arena: next})
			ada.wait(2 * time.Second)
			if bo.looks("again", next.Name); bo.Canvas.Shows("Keep this arena") {
				t.Errorf("%s is offered", next.Name)
			}
		}
	})
}
