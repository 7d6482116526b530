package balance

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/bot/standin"
)

func TestCoinChanceIsTheBinomialTest(t *testing.T) {
	for _, c := range []struct {
		heads, tails int
		want         float64
	}{{0, 0, 1}, {5, 5, 1}, {10, 0, 2.0 / 1024}, {2, 8, 2 * (1 + 10 + 45) / 1024.0}} {
		if got := coinChance(c.heads, c.tails); math.Abs(got-c.want) > 1e-9 {
			t.Errorf("%d to %d: got %v, want %v", c.heads, c.tails, got, c.want)
		}
	}
}

func TestGroupChanceFindsAnEdgeAndInventsNone(t *testing.T) {
	for edge, significant := range map[int]bool{0: false, 4: true} {
		random := rand.New(rand.NewPCG(1, 2))
		rounds := make([][]scored, 30)
		for i := range rounds {
			level := random.IntN(100)
			for group := range 8 {
				rounds[i] = append(rounds[i], scored{group, level + random.IntN(10)})
			}
			rounds[i][3].score += edge
		}
		if chance := groupChance(rounds); chance < 0.003 != significant {
			t.Errorf("an edge of %d: p = %v", edge, chance)
		}
	}
}

func TestAStayIsMeasuredAcrossTheWrap(t *testing.T) {
	var s stay
	arena, ticks := arenas.All()[0], 0
	for i := range game.Fixed(150) {
		ticks = s.extend(arena, game.Vec{X: arena.WrapX((i%3 - 1) * 40 * game.Unit)})
	}
	if ticks != 150 {
		t.Errorf("dithering at the wrap for 150 ticks is a stay of %d", ticks)
	}
	for i := range game.Fixed(50) {
		ticks = s.extend(arena, game.Vec{Y: i * 10 * game.Unit})
	}
	if ticks != 10 {
		t.Errorf("flying at 10 units a tick is a stay of %d", ticks)
	}
}

func missed(c Config) (measures string) {
	for row := range Measure(c) {
		if row.Missed {
			measures += row.Measure + ": " + row.Result + "\n"
		}
	}
	return measures
}

// These are the manual's rows from fewer rounds. Those that lie near their targets
// need more rounds than a test can afford, and are left to wyrmlance-lab balance.
func TestTheTargetsHold(t *testing.T) {
	if testing.Short() {
		t.Skip("plays some hundreds of rounds")
	}
	const minute = 60 * game.TicksPerSecond
	for part, c := range map[string]Config{
		"skills": {Rounds: len(arenas.All()), Length: 2 * minute},
		"simple": {Rounds: 8, Length: 2 * minute},
		"twins":  {Rounds: 11, Length: 3 * minute},
		"lance":  {Rounds: 12, Length: 2 * minute},
		"lives":  {Rounds: 12, Length: 2 * minute},
		"field":  {Rounds: len(arenas.All()), Length: minute / 2},
	} {
		c.Arenas, c.Seed, c.Only = arenas.All(), 1, []string{part}
		if measures := missed(c); measures != "" {
			t.Errorf("%s missed:\n%s", part, measures)
		}
	}
}

func TestAWinIsCreditedToTheRiderInWhateverSeat(t *testing.T) {
	c := Config{Arenas: arenas.All()[:1], Rounds: 6, Length: 60 * game.TicksPerSecond, Seed: 1}
	idle := standin.TwoKeys()
	if won, lost := c.contest("", legend, idle, idle).wins(), c.contest("", idle, idle, legend).wins(); won.part != 6 || lost.part != 0 {
		t.Errorf("a legend won %v, and two keys %v", won, lost)
	}
}

func TestALanceKillIsJudgedByWhereItsVictimWas(t *testing.T) {
	for behind, want := range map[game.Fixed][2]int{-60: {0, 0}, 20: {1, 0}, 40: {0, 1}} {
		world := game.NewWorld(arenas.All()[0], 1)
		for seat, x := range []game.Fixed{10, 10 - behind} {
			world.Dragons[seat] = game.Dragon{Pos: game.Vec{X: world.Arena.WrapX(x * game.Unit)}, Facing: 1}
			world.Past[0][seat].X = int16(world.Dragons[seat].Pos.X / game.Unit)
		}
		w := watcher{world: &world, round: round{arena: world.Arena}}
		if w.noteBearing(0, 1); [2]int{w.overhead, w.backward} != want {
			t.Errorf("%d behind: %d from above and %d backward", behind, w.overhead, w.backward)
		}
	}
}

// One spawn is sealed in a cell, and a gale blows into the lava.
const trap = `version = 1
name = "Trap"
width = 960
height = 540
riders = [3, 3]
spawns = [[140, 140], [500, 100], [700, 100]]
ledge = [
  {x = 84, y = 84, width = 112, height = 16}, {x = 84, y = 180, width = 112, height = 16},
  {x = 84, y = 84, width = 16, height = 112}, {x = 180, y = 84, width = 16, height = 112},
]
draught = [
  {x = 0, y = 60, width = 960, height = 480, push = [0, 4]}, {x = 0, y = 60, width = 960, height = 480, push = [0, 4]},
]
lava = {level = 540, rise = 300, period = 12}
`

func TestABadArenaMissesTheTargets(t *testing.T) {
	arena, err := arenafile.Parse([]byte(trap))
	if err != nil {
		t.Fatal(err)
	}
	config := Config{Arenas: []*game.Arena{arena}, Rounds: 24, Length: 10 * game.TicksPerSecond, Seed: 1, Only: []string{"field"}}
	misses := missed(config)
	for _, measure := range []string{"Longest stay", "unforced lava", "starting spawn"} {
		if !strings.Contains(misses, measure) {
			t.Errorf("%q is not among the misses:\n%s", measure, misses)
		}
	}
	if missed(config) != misses {
		t.Error("the same seed gave another table")
	}
}
