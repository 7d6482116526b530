package lastkill

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/transport"
)

const frameTime = 25 * time.Millisecond

type idle struct{}

func (idle) Take(int, bool) game.Command { return game.Command{} }

func TestTheLastKillOfEachRoundPlaysOnceInSlowMotion(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var victim, killer string
		var killTick game.Tick
		match := netcode.NewOffline(netcode.HostConfig{
			Match: netcode.Match{Bots: 8, Round: 15 * time.Second}, Seed: 2,
			OnTick: func(w *game.World, _ *game.Input) {
				for _, event := range w.Events() {
					if over := w.Round.Phase == game.PhaseResults && w.Round.PhaseAge > 0; event.Kind == game.EventDeath && event.Other != 0 && !over {
						victim, killer, killTick = w.Names[event.Actor-1].String(), w.Names[event.Other-1].String(), w.Tick
					}
				}
			},
		}, netcode.ClientConfig{}, transport.Conditions{RTT: 100 * time.Millisecond})

		var k Clip
		nextFrame := func() {
			time.Sleep(frameTime)
			k.Observe(match.Update(frameTime, idle{}))
		}
		for round := uint32(1); round <= 2; round++ {
			for frames := 0; !k.Playing(); frames++ {
				nextFrame()
				if frames > 4000 {
					t.Fatalf("round %d has no clip", round)
				}
			}
			if text := k.caption(); k.round != round || !strings.HasPrefix(text, killer) || !strings.Contains(text, victim) {
				t.Errorf("round %d: %q, want %s and %s", k.round, text, killer, victim)
			}
			var length, atTheKill time.Duration
			heard := false
			for ; k.Playing(); length += frameTime {
				nextFrame()
				cues, view := k.Update(time.Time{}, frameTime)
				for _, c := range cues {
					heard = heard || c.Op == cue.Play && c.Key.Kind == game.EventDeath
				}
				if view.State.Tick == killTick {
					atTheKill += frameTime
				}
			}
			if !heard || atTheKill < 4*game.TickLength || length > game.ResultsTicks*game.TickLength/2 {
				t.Errorf("heard %v; the kill's tick took %v of %v", heard, atTheKill, length)
			}
		}
	})
}

func TestOnlyARidersKillIsPlayed(t *testing.T) {
	const rider, victim, foe = 1, 2, 3
	for killer, want := range map[game.DragonID]bool{rider: true, foe: false, victim: false, 0: false} {
		var k Clip
		w := game.World{Arena: arenas.All()[0]}
		w.Dragons[0].ID, w.Dragons[1].ID, w.Dragons[game.MaxRiders].ID = rider, victim, foe
		w.Round.Phase, w.EventPool[0] = game.PhasePlaying, game.Event{Kind: game.EventDeath, Actor: victim, Other: killer}
		for w.Tick = 1; w.Tick < 80; w.Tick++ {
			if w.EventCount = 0; w.Tick == 30 {
				w.EventCount = 1
			} else if w.Tick >= 60 {
				w.Round.Phase = game.PhaseResults
				w.Round.PhaseAge++
			}
			k.watch(&w)
		}
		if k.Playing() != want {
			t.Errorf("a kill by %d plays: %v", killer, k.Playing())
		}
	}
}

func TestTheFallThatDecidesABoutIsShownBeforeTheTally(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		match := netcode.NewOffline(netcode.HostConfig{Match: netcode.Match{Mode: game.ModeCrowns, Bots: 3}, Seed: 2}, netcode.ClientConfig{}, transport.Conditions{RTT: 150 * time.Millisecond})
		var k Clip
		shown, gongs := map[uint32]game.Tick{}, 0 // by round: how far past the fall its clip got
		for frames := 0; k.round < 4 && frames < 12000; frames++ {
			time.Sleep(frameTime)
			frame := match.Update(frameTime, idle{})
			if k.Observe(frame); !k.Playing() {
				continue
			}
			if round := &frame.World(frame.Confirmed).Round; round.PhaseAge >= game.SlowKillTicks {
				t.Fatalf("the clip covers the tally at %d", round.PhaseAge)
			}
			cues, view := k.Update(time.Time{}, frameTime)
			shown[k.round] = view.State.Tick - k.kill.tick
			if slices.ContainsFunc(cues, func(c cue.Cue) bool { return c.Key.Kind == game.EventRoundEnd }) {
				gongs++
			}
		}
		for round := uint32(1); round < 4; round++ {
			if shown[round] < 3 || gongs > 0 {
				t.Errorf("bout %d is shown to %d ticks past its last fall, and %d ends are heard twice", round, shown[round], gongs)
			}
		}
	})
}
