package viewer

import (
	"fmt"
	"reflect"
	"time"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/smooth"
)

// tracer words what passes through a Viewer as trace records. With no writer it does nothing.
type tracer struct {
	out    *trace.Writer
	arena  *game.Arena
	joined bool
	via    string

	// Reused from record to record.
	record  trace.Record
	dragons []trace.Dragon
	own     []game.DragonID
	keys    []string
}

var (
	buttonNames = [len(input.Buttons)]string{"flap", "fire", "item", "lunge"}
	endings     = map[game.EventKind]trace.Kind{game.EventRoundEnd: trace.Result, game.EventMatchEnd: trace.Standings}
	linkWords   = map[netcode.NoticeKind]string{
		netcode.NoticeJoined: "joined", netcode.NoticeRollback: "rollback", netcode.NoticeResync: "resync",
		netcode.NoticeRepair: "repair", netcode.NoticeLost: "lost", netcode.NoticeLeft: "left", netcode.NoticeMigrated: "migrated",
	}
)

func (t *tracer) write(now time.Time, record trace.Record) {
	t.record = record
	t.out.Write(now, &t.record)
}

func (t *tracer) presses(now time.Time, taps input.Taps) {
	for button, count := range taps {
		for range count {
			t.write(now, trace.Record{Is: trace.Press, Button: buttonNames[button]})
		}
	}
}

func (t *tracer) notices(now time.Time, notices []netcode.Notice) {
	for _, notice := range notices {
		if word, traced := linkWords[notice.Kind]; traced {
			t.joined = notice.Kind != netcode.NoticeLeft
			if notice.Kind == netcode.NoticeJoined {
				t.arena = nil
			}
			t.write(now, trace.Record{Is: trace.Link, What: word, Name: notice.Name})
		} else if notice.Kind == netcode.NoticeHeir {
			t.write(now, trace.Record{Is: trace.Heir, Name: notice.Name})
		}
	}
}

func (t *tracer) left(now time.Time) {
	if t.joined {
		t.notices(now, []netcode.Notice{{Kind: netcode.NoticeLeft}})
	}
}

func (t *tracer) confirmed(now time.Time, frame *netcode.Frame) {
	if t.out == nil {
		return
	}
	if arena := frame.World(frame.Predicted).Arena; arena != t.arena {
		// Each round and each snapshot brings its own copy of the arena.
		if !reflect.DeepEqual(arena, t.arena) {
			t.write(now, trace.Record{Is: trace.Arena, Width: arena.Width.Float(), Height: arena.Height.Float()})
		}
		t.arena = arena
	}
	t.own = t.own[:0]
	for _, id := range frame.Own {
		if id != 0 {
			t.own = append(t.own, id)
		}
	}
	for tick := frame.FirstConfirmed; tick <= frame.Confirmed; tick++ {
		if world := frame.World(tick); world != nil {
			t.tick(now, world)
		}
	}
}

func (t *tracer) tick(now time.Time, world *game.World) {
	t.dragons, t.keys = t.dragons[:0], t.keys[:0]
	for seat := range world.Dragons {
		if d := &world.Dragons[seat]; d.Status == game.StatusAlive {
			t.dragons = append(t.dragons, trace.Dragon{ID: d.ID, X: d.Pos.X.Float(), Y: d.Pos.Y.Float()})
		}
	}
	var jousts []trace.Joust
	for _, event := range world.Events() {
		if event.Kind == game.EventDeath && game.Cause(event.Detail) == game.CauseLance {
			jousts = append(jousts, trace.Joust{Winner: event.Other, Loser: event.Actor, Margin: float64(event.Amount)})
		}
		t.keys = append(t.keys, event.Key().String())
	}
	hash := fmt.Sprintf("%016x", world.Hash())
	t.write(now, trace.Record{Is: trace.Confirmed, Tick: world.Tick, Hash: hash, Dragons: t.dragons, Cues: t.keys, Jousts: jousts})
	for _, event := range world.Events() {
		if kind, ends := endings[event.Kind]; ends {
			t.ending(now, kind, world)
		}
	}
}

func (t *tracer) ending(now time.Time, kind trace.Kind, world *game.World) {
	round := &world.Round
	record := trace.Record{Is: kind, Tick: world.Tick, Winner: round.Winner, Name: round.WinnerName.String()}
	if round.WinningTeam != game.TeamNone {
		record.Team = round.WinningTeam.String()
	}
	t.write(now, record)
}

func (t *tracer) sounds(now time.Time, cues []cue.Cue) {
	if t.out == nil {
		return
	}
	for _, c := range cues {
		t.write(now, trace.Record{Is: trace.Sound, Op: c.Op.String(), Key: c.Key.String(), Tick: c.Tick})
	}
}

func (t *tracer) frame(now time.Time, view *smooth.View) {
	t.dragons = t.dragons[:0]
	// Three decimals must not round a position up to the width, or a flap down to rest.
	const grain = 0.001
	rightmost := view.Arena.Width.Float() - grain
	for i := range view.Dragons {
		d := &view.Dragons[i]
		wing := d.Wing
		if wing > 0 {
			wing = max(wing, grain)
		}
		lance := d.Sim.Facing
		if d.Sim.Turn > 0 {
			lance = 0
		}
		t.dragons = append(t.dragons, trace.Dragon{
			ID: d.ID, X: min(d.Pos.X, rightmost), Y: d.Pos.Y, Wing: wing, Snap: d.Snap, Stagger: d.Stagger,
			Lance: lance, Open: d.Open > 0.5, Pike: d.Sim.Pike > 0,
		})
	}
	t.write(now, trace.Record{Is: trace.Frame, Time: view.Time, Own: t.own, Dragons: t.dragons})
}
