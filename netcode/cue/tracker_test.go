package cue

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/frames"
)

// story is a client whose ticks hold whatever a test puts there.
type story struct {
	frames.History
	worlds  map[game.Tick]*game.World
	frame   frames.Frame
	redo    game.Tick
	tracker Tracker
	heard   []string
	log     []Entry
	origin  frames.Origin // of every command
	local   Local
}

const rival = 3

func newStory() *story {
	s := &story{worlds: map[game.Tick]*game.World{}}
	s.frame.History = s
	return s
}

func (s *story) World(tick game.Tick) *game.World {
	if s.worlds[tick] == nil {
		s.worlds[tick] = &game.World{State: game.State{Tick: tick}}
		s.worlds[tick].Dragons[0] = game.Dragon{ID: rival, Status: game.StatusAlive}
	}
	return s.worlds[tick]
}

func (s *story) Command(game.Tick, game.Seat) (game.Command, frames.Origin) {
	return game.Command{}, s.origin
}

// put replaces a tick's events, as a rollback does if the tick is past.
func (s *story) put(tick game.Tick, events ...game.Event) *story {
	world := s.World(tick)
	world.EventCount = uint8(copy(world.EventPool[:], events))
	if s.redo == 0 || tick < s.redo {
		s.redo = tick
	}
	return s
}

func (s *story) advance(predicted, confirmed game.Tick) *story {
	f := &s.frame
	f.FirstNew, f.FirstSimulated, f.FirstConfirmed = f.Predicted+1, f.Predicted+1, f.Confirmed+1
	if s.redo != 0 {
		f.FirstSimulated = min(f.FirstNew, s.redo)
	}
	f.Predicted, f.Confirmed, s.redo = predicted, confirmed, 0
	cues, log := s.tracker.Update(f, s.local)
	for _, cue := range cues {
		s.heard = append(s.heard, fmt.Sprint(cue.Op, " ", cue.Key, " at ", cue.Tick))
	}
	s.log = append(s.log, log...)
	return s
}

func (s *story) want(t *testing.T, heard ...string) {
	t.Helper()
	if !slices.Equal(s.heard, heard) {
		t.Fatalf("heard %q, want %q", s.heard, heard)
	}
}

func (s *story) wantVerdicts(t *testing.T, want ...Verdict) {
	t.Helper()
	if !slices.EqualFunc(s.log, want, func(e Entry, v Verdict) bool { return e.Verdict == v }) {
		t.Fatalf("the log is %v, want %v", s.log, want)
	}
}

func action(kind game.EventKind, count uint32) game.Event {
	return game.Event{Kind: kind, Actor: rival, Count: count}
}

var (
	clash        = game.Event{Kind: game.EventClash, Actor: rival, Other: 5}
	clashSwapped = game.Event{Kind: game.EventClash, Actor: 5, Other: rival}
	shot         = action(game.EventShot, 1)
	jetpack      = action(game.EventJetpack, 1)
)

func TestLateFlapIsHeardOnce(t *testing.T) {
	s := newStory().advance(10, 4)
	s.put(7, action(game.EventFlap, 1)).advance(10, 5).want(t, "play flap/3/1 at 7")
	s.put(6).advance(11, 6).advance(20, 15).want(t, "play flap/3/1 at 7")
	s.wantVerdicts(t, Played, Duplicate)
}

func TestClashMovedByARollbackIsOneSound(t *testing.T) {
	s := newStory().put(9, clash).advance(10, 4)
	s.put(9).put(10, clashSwapped).advance(11, 5).advance(20, 15).want(t, "play clash/3/5 at 9")
}

func TestGuessedMeetingWaitsForThePicture(t *testing.T) {
	guessing := func(onScreen float64) *story {
		s := newStory()
		s.origin, s.local.Time = frames.OriginGuessed, onScreen
		return s.put(10, clash, shot).advance(10, 6)
	}
	s := guessing(9)
	s.want(t, "play shot/3/1 at 10")
	s.advance(11, 7).advance(20, 15).want(t, "play shot/3/1 at 10", "play clash/3/5 at 10")
	s.wantVerdicts(t, Played, Played)

	guessing(9).put(10, shot).advance(11, 7).advance(20, 15).want(t, "play shot/3/1 at 10")
	guessing(10).want(t, "play clash/3/5 at 10", "play shot/3/1 at 10")
	newStory().put(10, clash).advance(10, 6).want(t, "play clash/3/5 at 10")
}

func TestClashRedoneLongAfterItsClipIsOneSound(t *testing.T) {
	s := newStory().put(5, clash).advance(5, 3).advance(23, 3)
	s.put(4).advance(23, 4).advance(24, 20).want(t, "play clash/3/5 at 5")
}

func TestTwoRealFlapsAndTwoRealClashesMakeTwoSoundsEach(t *testing.T) {
	s := newStory().put(5, action(game.EventFlap, 1), clash).put(9, action(game.EventFlap, 2), clash)
	s.advance(10, 4).put(5, action(game.EventFlap, 1), clash).advance(11, 5).advance(20, 15)
	s.want(t, "play flap/3/1 at 5", "play clash/3/5 at 5", "play flap/3/2 at 9", "play clash/3/5 at 9")
}

func TestClashThatSettlesBetweenTwoGuessesIsOneSound(t *testing.T) {
	s := newStory().put(8, clash).advance(8, 4)
	s.put(8).put(12, clash).advance(12, 6)
	s.put(12).put(10, clash).advance(14, 10).advance(20, 16).want(t, "play clash/3/5 at 8")
}

func TestFalseKeyIsFreeForTheRealEvent(t *testing.T) {
	s := newStory().put(9, shot).advance(10, 4)
	s.put(9).advance(18, 12).wantVerdicts(t, Played, False)
	s.put(30, shot).advance(30, 24).want(t, "play shot/3/1 at 9", "play shot/3/1 at 30")
}

func TestDeathIsHeardOnlyOnceConfirmed(t *testing.T) {
	death := action(game.EventDeath, 1)
	s := newStory().put(9, death).advance(10, 4)
	s.put(9).put(12, death).advance(16, 11).want(t)
	s.advance(17, 12).want(t, "play death/3/1 at 12")
}

func (s *story) burn(from, ticks game.Tick) *story {
	for i := range ticks {
		s.World(from + i).Dragons[0].Jet = uint8(ticks - i)
	}
	return s.put(from, jetpack)
}

func TestJetpackThatNeverBeganStopsAndMayBeginLater(t *testing.T) {
	s := newStory().burn(9, 60).advance(10, 4)
	clear(s.worlds)
	s.put(9).advance(10, 5).want(t, "play jetpack/3/1 at 9", "stop jetpack/3/1 at 9")
	s.heard = nil
	s.burn(11, 60).advance(11, 6).want(t, "play jetpack/3/1 at 11")
}

func TestJetpackThatIsOnlyMovedBurnsOutUnstopped(t *testing.T) {
	s := newStory().burn(9, 20).advance(10, 4)
	s.put(9).burn(10, 20)
	for tick := game.Tick(11); tick < 40; tick++ {
		s.advance(tick, tick-5)
	}
	s.want(t, "play jetpack/3/1 at 9")
}

func TestJetpackStopsWhenItsRiderIsConfirmedDead(t *testing.T) {
	s := newStory().burn(5, 60).advance(10, 6)
	for tick := game.Tick(11); tick < 20; tick++ {
		s.World(tick).Dragons[0] = game.Dragon{ID: rival, Status: game.StatusDead}
	}
	s.advance(14, 10).want(t, "play jetpack/3/1 at 5")
	s.advance(15, 11).want(t, "play jetpack/3/1 at 5", "stop jetpack/3/1 at 5")
}

func TestNewEpochStopsLongSoundsAndFreesEveryKey(t *testing.T) {
	s := newStory().put(8, shot).burn(9, 60).advance(10, 4)
	clear(s.worlds)
	s.frame.Epoch++
	s.heard = nil
	s.put(8, shot).advance(10, 4).want(t, "stop jetpack/3/1 at 9", "play shot/3/1 at 8")
}

func TestActionIsHeardOnceHoweverRollbacksMoveIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		lead := game.Tick(rapid.IntRange(1, 20).Draw(t, "lead"))
		at := game.Tick(30)
		s := newStory().put(at, shot)
		for confirmed := game.Tick(1); confirmed < 80; confirmed++ {
			to := at + game.Tick(rapid.IntRange(-slack, slack).Draw(t, "move"))
			if min(at, to) >= confirmed && to < min(confirmed+lead, 50) {
				s.put(at).put(to, shot)
				at = to
			}
			s.advance(confirmed+lead, confirmed)
		}
		if len(s.heard) != 1 {
			t.Fatalf("heard %q", s.heard)
		}
		for _, bucket := range s.tracker.held {
			if len(bucket) > 0 {
				t.Fatalf("%v is still held", bucket)
			}
		}
	})
}

// A key that two real events share would silence one, and a key that a rollback changes would double it.
func TestEveryEventOfRealMatchesIsHeardOnceThoughEachTickIsRedone(t *testing.T) {
	const lead, ticks = 6, 2400
	items, _ := game.ParseVariants("lucky-dip")
	var happened, heard [game.EventKinds]int
	for _, mode := range []game.Mode{game.ModeCrowns, game.ModeHeist} {
		match := bot.NewMatch(bot.MatchConfig{
			Arena: arenas.All()[0], Mode: mode, Rules: game.Rules{Variants: items, Crowns: 2}, Length: ticks, Seed: 1,
			Skills: slices.Repeat([]game.Skill{game.SkillChampion}, 6),
		})
		s := newStory()
		for tick := game.Tick(1); tick <= ticks+lead; tick++ {
			if tick <= ticks {
				match.Step()
				world := match.World
				s.worlds[tick] = &world
				for _, event := range world.Events() {
					happened[event.Kind]++
				}
			}
			s.redo, s.log = s.frame.Confirmed+1, nil
			for _, entry := range s.advance(tick, max(tick, lead)-lead).log {
				if entry.Verdict == Played {
					heard[entry.Key.Kind]++
				}
			}
			delete(s.worlds, tick-2*lead)
		}
	}
	met := 0
	for kind := game.EventLunge; kind < game.EventKinds; kind++ {
		if met += min(happened[kind], 1); heard[kind] != happened[kind] {
			t.Errorf("%v happened %d times, and was heard %d", kind, happened[kind], heard[kind])
		}
	}
	if met < 6 {
		t.Errorf("only %d kinds happened", met)
	}
	t.Log(happened[game.EventLunge:])
}
