package balance

import (
	"math"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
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

func missed(r *Report) (measures string) {
	for _, row := range r.Rows() {
		if row.Missed {
			measures += row.Measure + ": " + row.Result + "\n"
		}
	}
	return measures
}

// This is the manual's table from fewer, shorter rounds. With fewer still, chance
// alone would often take a skill's 90% of duels below the target.
func TestTheTargetsHold(t *testing.T) {
	if testing.Short() {
		t.Skip("plays 210 rounds")
	}
	report := Measure(Config{Arenas: arenas.All(), Rounds: 42, Length: 120 * game.TicksPerSecond, Seed: 1})
	if measures := missed(report); measures != "" {
		t.Errorf("missed:\n%s", measures)
	}
	var total round
	for _, one := range report.all() {
		total.add(&one)
	}
	for item := game.ItemNone + 1; item < game.ItemKinds; item++ {
		if total.uses[item] == 0 || total.killsByItem[item] == 0 {
			t.Errorf("the %s: %d uses, %d kills", item, total.uses[item], total.killsByItem[item])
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
	config := Config{Arenas: []*game.Arena{arena}, Rounds: 24, Length: 10 * game.TicksPerSecond, Seed: 1}
	report := Measure(config)
	for _, measure := range []string{"Longest stay", "unforced lava", "starting spawn"} {
		if !strings.Contains(missed(report), measure) {
			t.Errorf("%q is not among the misses:\n%s", measure, missed(report))
		}
	}
	if !reflect.DeepEqual(report.Rows(), Measure(config).Rows()) {
		t.Error("the same seed gave another table")
	}
}
