package app

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/netcode"
	"wyrmlance/render/paint/painttest"
)

var mashedKeys = []ebiten.Key{
	ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEscape, ebiten.KeySpace, ebiten.KeyTab, ebiten.KeyE, ebiten.KeyT,
	ebiten.KeyArrowUp, ebiten.KeyArrowDown, ebiten.KeyArrowDown, ebiten.KeyArrowLeft, ebiten.KeyArrowRight,
	ebiten.KeyF2, ebiten.KeyF3, ebiten.KeyF4, ebiten.KeyF5, ebiten.KeyF6, ebiten.KeyF8, ebiten.KeyComma, ebiten.KeyBackspace,
	ebiten.KeyG, ebiten.KeyH, ebiten.KeyF9,
}

// waysOut holds the pages that Esc opens and cannot leave, and the row that does.
var waysOut = map[string]string{
	"pause": "Leave the match", "lobby": "Leave the match", "first flight": "Skip the first flight", "taught": "Main menu",
	"editor menu": "Leave the editor", "editor unsaved": "Keep it for later",
}

// mash runs one frame with a random input.
func (r *rig) mash(random *rand.Rand) {
	switch random.IntN(8) {
	case 0:
		r.next.CursorX, r.next.CursorY, r.next.Click = 160*random.Float64(), 90*random.Float64(), true
	case 1:
		r.pads = r.pads[:0]
		for id := range ebiten.GamepadID(random.IntN(4)) {
			r.pads = append(r.pads, devices.PadState{ID: id, Standard: true, Buttons: 1 << random.IntN(16)})
		}
	case 2, 3, 4:
		r.next.Pressed = []ebiten.Key{mashedKeys[random.IntN(len(mashedKeys))]}
		r.next.Held = r.next.Pressed
	}
	r.frame()
}

func TestRandomInputFindsNoDeadEnd(t *testing.T) {
	for seed := range uint64(6) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r, random := newRig(t), rand.New(rand.NewPCG(seed, 0))
				r.clipboard.text.Store("\x1b[2J 龍\n")
				r.Title.Play(netcode.HostConfig{Match: netcode.Match{Bots: 3, Round: 5 * time.Second}, Seed: seed})
				for frame := range 3000 {
					r.mash(random)
					if frame%200 == 0 {
						outside(func() { painttest.Shot(t, 160, 90, r.Draw) })
					}
				}
				r.pads = nil
				r.until("Esc and Leave to reach the title", func() bool {
					r.press(ebiten.KeyEscape)
					for p := r.top(); p != nil && waysOut[p.Name] != ""; p = r.top() {
						r.wait(time.Second) // a lobby may be about to open
						r.until("the page to listen", func() bool { return !r.top().Unasked })
						r.choose(waysOut[p.Name])
					}
					return r.traced[0] == "title"
				})
			})
		})
	}
}
