package game

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// riot is a match in which riders brawl, come and go, and rounds follow each other.
type riot struct {
	World
	random *rand.Rand
	mode   Mode
	rules  Rules
	seats  int
	lastID DragonID
	in     Input
}

func drawRiot(t *rapid.T) *riot {
	seed := rapid.Uint64().Draw(t, "seed")
	arena := busyArena()
	for _, breed := range rapid.SliceOfN(rapid.SampledFrom(Breeds()), 0, 2).Draw(t, "waves") {
		arena.Waves = append(arena.Waves, StageWave{Foes: []Breed{breed}, AtOnce: 3})
	}
	return &riot{
		World: NewWorld(arena, seed), random: rand.New(rand.NewPCG(seed, 1)),
		mode:  Mode(rapid.IntRange(0, len(modeNames)-1).Draw(t, "mode")),
		rules: Rules{Variants: drawVariants(t), Crowns: 2},
		seats: rapid.SampledFrom([]int{1, 2, 5, 12, MaxRiders}).Draw(t, "seats"),
	}
}

// drawVariants gives none, a few or about half of them.
func drawVariants(t *rapid.T) (set Variants) {
	for _, variant := range rapid.SliceOfN(rapid.IntRange(0, len(variants)-1), 0, len(variants)).Draw(t, "variants") {
		set = set.With(Variant(variant), true)
	}
	return set
}

// next returns the input for the next tick, without running it.
func (r *riot) next() *Input {
	brawl(r.random, &r.World, &r.in.Commands)
	r.in.Changes = nil
	for seat := range Seat(r.seats) {
		if r.Dragons[seat].Status == StatusEmpty && (r.Round.Number == 0 || r.random.IntN(40) == 0) {
			r.lastID++
			r.in.Changes = append(r.in.Changes, Change{
				Kind: ChangeJoin, Seat: seat, ID: r.lastID, Role: Role(r.lastID % 2), Profile: Profile{Team: Team(r.random.IntN(3))},
			})
		}
	}
	if r.random.IntN(100) == 0 {
		kind := []ChangeKind{ChangeLeave, ChangeAway, ChangeBack, ChangeBack}[r.random.IntN(4)]
		r.in.Changes = append(r.in.Changes, Change{Kind: kind, Seat: Seat(r.random.IntN(r.seats))})
	}
	if r.Round.Number == 0 || r.Round.Phase == PhaseResults && r.Round.PhaseAge > 30 {
		r.in.Changes = append(r.in.Changes, Change{
			Kind: ChangeRound, Mode: r.mode, Length: uint32(r.random.IntN(5 * ticksPerWave)), Rules: r.rules, NextBout: true,
		})
	}
	return &r.in
}

func TestDragonsStayInTheOpenAndStatesStayValid(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRiot(t)
		for range 1000 {
			r.Step(r.next())
			tuning := r.Round.Tuning()
			for seat := range r.Dragons {
				d := &r.Dragons[seat]
				if d.Status != StatusAlive {
					continue
				}
				if d.Pos.X < 0 || d.Pos.X >= r.Arena.Width || d.Pos.Y < d.half().Y || d.Pos.Y > r.Arena.Height+BodyHeight {
					t.Fatalf("tick %d: outside the arena: %+v", r.Tick, *d)
				}
				for i, ledge := range r.Arena.Ledges {
					if ledge.Period == 0 && !tuning.Crumbles(&ledge) && r.Arena.Between(ledge.centre(), d.Pos).within(ledge.half().plus(d.half())) {
						t.Fatalf("tick %d: inside ledge %d: %+v", r.Tick, i, *d)
					}
				}
			}
		}
		if err := new(State).Decode(r.Encode(nil)); err != nil {
			t.Fatal(err)
		}
	})
}

func TestNoKeyOrFoeIDIsUsedTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r, last := drawRiot(t), map[Key]Tick{}
		for range 1000 {
			r.Step(r.next())
			// A foe's arrival is its respawn number 1, so a reused ID is a reused key.
			for _, e := range r.Events() {
				if e.Kind == EventBlock {
					continue // a shield may take a lance just after its owner's bolt: one contact
				}
				if tick, seen := last[e.Key()]; seen && (!e.Kind.IsContact() || r.Tick-tick <= ContactTicks) {
					t.Fatalf("%s on ticks %d and %d", e.Key(), tick, r.Tick)
				}
				last[e.Key()] = r.Tick
			}
		}
	})
}

func TestSeatOrderDecidesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRiot(t)
		shuffled, seatFor := r.World, r.random.Perm(MaxRiders)
		for seat := MaxRiders; seat < MaxDragons; seat++ {
			seatFor = append(seatFor, seat)
		}
		for range 600 {
			in := r.next()
			moved := Input{Changes: slices.Clone(in.Changes)}
			for i := range moved.Changes {
				moved.Changes[i].Seat = Seat(seatFor[moved.Changes[i].Seat])
			}
			for seat, command := range in.Commands {
				moved.Commands[seatFor[seat]] = command
			}
			r.Step(in)
			shuffled.Step(&moved)
			for seat := range r.Dragons {
				if a, b := r.Dragons[seat], shuffled.Dragons[seatFor[seat]]; a != b {
					t.Fatalf("tick %d:\n%+v\n%+v", r.Tick, a, b)
				}
			}
			if r.Round != shuffled.Round || r.Wave != shuffled.Wave || r.Heist != shuffled.Heist || r.EventPool != shuffled.EventPool {
				t.Fatalf("tick %d: the round or its events differ", r.Tick)
			}
		}
	})
}

func TestEveryRoundEnds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := drawRiot(t)
		r.Step(r.next())
		if !r.mode.HasBouts() {
			r.Round.Length %= 300
		}
		for range CountdownTicks + r.Round.Length + suddenHeistTicks + 2*awayGrace {
			if r.Step(r.next()); r.Round.Phase == PhaseResults || r.Round.WarmUp || !r.mode.Timed() {
				return
			}
		}
		t.Fatalf("still in %s", r.Round.Phase)
	})
}

func TestSweepAgreesWithSmallSteps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		draw := func(label string, limit int) Vec {
			return at(rapid.IntRange(-limit, limit).Draw(t, label), rapid.IntRange(-limit, limit).Draw(t, label))
		}
		from, move, half := draw("from", 80), draw("move", 60), Vec{BodyWidth, BodyHeight}
		time, hit := sweep(from, move, half)
		for step := range wholeTick + 1 {
			if from.plus(move.part(step)).within(half) {
				if !hit || time > step || time < step-1 {
					t.Fatalf("inside at %d, but sweep gives %d, %v", step, time, hit)
				}
				return
			}
		}
		if hit && !from.plus(move.part(time)).within(half.plus(Vec{Unit, Unit})) {
			t.Fatalf("a hit at %d that is nowhere near", time)
		}
	})
}
