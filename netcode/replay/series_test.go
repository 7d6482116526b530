package replay

import (
	"os"
	"strings"
	"testing"

	"wyrmlance/game"
)

// recordBouts records 30 ticks each of some bouts, and returns their files and each tick's state.
func recordBouts(t *testing.T, shelf *Shelf, rewindIn int) (paths []string, states map[game.Tick]game.State) {
	m, r := newMatch(2), shelf.Recorder()
	m.skip(1)
	states = map[game.Tick]game.State{}
	live := func(ticks int) {
		for range ticks {
			m.live(r, 1)
			states[m.world.Tick] = m.world.State
		}
	}
	for bout := range 3 {
		m.world.Round.GoesOn = bout > 0
		m.next = []game.Change{{Kind: game.ChangeRound, Mode: game.ModeCrowns, NextBout: true, Arena: m.world.Arena}}
		live(10)
		if earlier := m.world; bout == rewindIn {
			live(15)
			m.world = earlier
			m.world.Dragons[0].Kills = 7
		}
		live(20)
	}
	for _, notice := range closeAndListen(t, r) {
		check(t, notice.Err)
		paths = append(paths, notice.Path)
	}
	return paths, states
}

func TestAMatchPlaysFromItsFirstTickToItsLastWithoutWhatWasRewound(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		paths, states := recordBouts(t, NewShelf(t.TempDir()), 1)
		series, err := OpenSeries(paths[0])
		check(t, err)
		defer series.Close()
		first, last := series.Span()
		if len(paths) != 4 || int(last-first+1) != len(states) {
			t.Fatalf("%d files hold ticks %d to %d, of %d", len(paths), first, last, len(states))
		}
		for n := range game.Tick(len(states)) {
			tick, world := first+n*37%(last-first+1), new(game.World) // to and fro
			if check(t, series.Read(tick, world, new(game.Input))); world.State != states[tick] {
				t.Fatalf("tick %d differs: %v", tick, game.Diff(&world.State, new(states[tick]))[0])
			}
		}
	})
}

func TestABrokenPartEndsAMatchEarlyAndDeleteTakesThemAll(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		shelf := NewShelf(t.TempDir())
		paths, _ := recordBouts(t, shelf, -1)
		check(t, os.WriteFile(paths[2], []byte(strings.Repeat("no replay ", 9)), 0o600))
		series, err := OpenSeries(paths[0])
		check(t, err)
		first, last := series.Span()
		if err := series.Damage(); last-first+1 != 60 || err == nil || !strings.Contains(err.Error(), "_part3.wyrm") {
			t.Errorf("ticks %d to %d, and then %v", first, last, err)
		}
		check(t, series.Close())
		check(t, shelf.Delete(paths[0]))
		wantOnDisk(t, false, paths...)
	})
}
