package replay

import (
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
)

// killers says who kills on which tick of a staged replay.
var killers = map[game.Tick]game.DragonID{100: 1, 200: 2, 210: 1, 300: 2, 390: 2}

func attendKills(t *testing.T) *audience {
	a := attend(t, record(t, bots(3, time.Minute), 400, func(w *game.World) {
		if w.EventCount = 0; killers[w.Tick] != 0 {
			w.EventPool[0], w.EventCount = game.Event{Kind: game.EventDeath, Actor: 3, Other: killers[w.Tick]}, 1
		} else if w.Tick == 150 { // nobody's kill
			w.EventPool[0], w.EventCount = game.Event{Kind: game.EventDeath, Actor: 3}, 1
		}
	}))
	for a.intend(widget.Confirm); !a.found.done; time.Sleep(time.Millisecond) {
		a.wait(frameTime)
	}
	return a
}

// visit presses until no kill is left that way, and returns those that it landed before.
func (a *audience) visit(way widget.Intent) (kills []game.Tick) {
	for a.intend(way); !a.missed && len(kills) < 10; a.intend(way) {
		kills = append(kills, a.player.Tick()+killLead)
	}
	return kills
}

func TestKeysGoFromKillToKillOfTheRiderFollowed(t *testing.T) {
	a := attendKills(t)
	if got := a.visit(widget.Next); !slices.Equal(got, []game.Tick{100, 200, 210, 300, 390}) || a.live.Own[0] != 2 {
		t.Errorf("following nobody, it went to %v, and shows %v", got, a.live.Own)
	}
	a.tap(ebiten.KeyE)
	if got := a.visit(widget.Previous); !slices.Equal(got, []game.Tick{210, 100}) || a.live.Own[0] != 1 {
		t.Errorf("following the first, it went back to %v, and shows %v", got, a.live.Own)
	}
	a.read(", 2 kills")
	a.intend(widget.Next, widget.Confirm)
	a.wait(time.Second / 2)
	if a.intend(widget.Previous); a.player.Tick() > 100 {
		t.Errorf("while playing, Previous stays at tick %d", a.player.Tick())
	}
	a.intend(widget.Confirm)
	a.click(paint.Pt(a.xOf(300)+4, bar.kills.Centre().Y))
	a.wantTick("a click beside a mark", 300-killLead)
}

func TestTheBarMarksEachKillInItsRidersColour(t *testing.T) {
	a := attendKills(t)
	shot := painttest.Shot(t, 1280, 720, a.draw)
	for _, tick := range []game.Tick{100, 150, 200, 210, 300, 390} {
		got, marked := shot.RGBAAt(int(a.xOf(tick)), int(bar.kills.Centre().Y)), game.DragonID(0)
		for seat := range 3 {
			if d := &a.live.State.Dragons[seat]; color.RGBAModel.Convert(palette.Dragon(d)) == got {
				marked = d.ID
			}
		}
		if marked != killers[tick] {
			t.Errorf("tick %d has the colour %v, of rider %d", tick, got, marked)
		}
	}
}

func TestMarksChooseAClipInEitherOrderEvenOnTheFrameOfASeek(t *testing.T) {
	a := attendKills(t)
	a.intend(widget.Next, widget.Next, widget.Mark, widget.Previous|widget.Mark)
	if order := a.clip(); order.From != 100-killLead || order.To != 200-killLead || order.Follow != 1 {
		t.Errorf("marked, it is from %d to %d of rider %d", order.From, order.To, order.Follow)
	}
	a.intend(widget.Mark, widget.Next)
	if order := a.clip(); order.To != 200-killLead || order.To-order.From != usualTicks {
		t.Errorf("with the marks cleared, it is from %d to %d", order.From, order.To)
	}
}
