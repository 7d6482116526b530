package replay

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
)

// match is a round of riders who flap, turn and fire at random, as busily as people do.
type match struct {
	world  game.World
	input  game.Input
	next   []game.Change
	riders int
	random *rand.Rand
}

func newMatch(riders int) *match {
	m := &match{world: game.NewWorld(arenas.All()[0], 7), riders: riders, random: rand.New(rand.NewPCG(1, 2))}
	for seat := range riders {
		m.join(game.Seat(seat))
	}
	m.startRound()
	return m
}

func (m *match) join(seat game.Seat) {
	profile := game.Profile{Name: game.NewName(fmt.Sprint("Rider ", seat)), Colour: uint8(seat) % game.Colours, Team: game.TeamMoon, Ready: true}
	m.next = append(m.next, game.Change{Kind: game.ChangeJoin, Seat: seat, ID: game.DragonID(seat) + 1, Profile: profile})
}

func (m *match) startRound() {
	m.next = append(m.next, game.Change{Kind: game.ChangeRound, Length: 3600 * game.TicksPerSecond, Arena: m.world.Arena})
}

func (m *match) step() (*game.World, *game.Input) {
	for seat := range m.riders {
		c := &m.input.Commands[seat]
		*c = c.Continued()
		if m.random.IntN(20) == 0 {
			c.Steer, c.SteerEnd = int8(m.random.IntN(9)-4), int8(m.random.IntN(3)-1)*game.FullSteer
		}
		if m.random.IntN(6) == 0 {
			c.Buttons |= game.PressFlap
		}
		if m.random.IntN(40) == 0 {
			c.Buttons, c.Lag = c.Buttons|game.PressFire|game.PressItem, uint8(m.random.IntN(game.MaxLag))
		}
	}
	m.input.Changes, m.next = m.next, nil
	m.world.Step(&m.input)
	return &m.world, &m.input
}

func (m *match) skip(ticks int) {
	for range ticks {
		m.step()
	}
}

// tape is a replay in memory, with the hash of each tick that went into it.
type tape struct {
	bytes.Buffer
	*match
	writer *Writer
	hashes map[game.Tick]uint64
}

func newTape(riders int) *tape {
	t := &tape{match: newMatch(riders), hashes: map[game.Tick]uint64{}}
	t.writer = NewWriter(&t.Buffer, time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC))
	return t
}

func (t *tape) record(tb testing.TB, ticks int) *tape {
	tb.Helper()
	for range ticks {
		check(tb, t.writer.Add(t.step()))
		t.hashes[t.world.Tick] = t.world.Hash()
	}
	return t
}

func (t *tape) finish(tb testing.TB) []byte {
	tb.Helper()
	check(tb, t.writer.Close())
	return t.Bytes()
}

func openBytes(tb testing.TB, data []byte) *File {
	tb.Helper()
	f, err := newFile(bytes.NewReader(data))
	check(tb, err)
	return f
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func wantVerdict(t *testing.T, f *File, want Verdict) {
	t.Helper()
	if got, err := f.Verify(); err != nil || got != want {
		t.Fatalf("verdict %+v, %v; want %+v", got, err, want)
	}
}
