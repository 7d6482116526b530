package chart

import (
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/game"
)

var body = game.Vec{X: game.BodyWidth, Y: game.BodyHeight}

func ledge(x, y, w, h int) game.Ledge {
	return game.Ledge{Rect: game.Rect{
		X: game.Fixed(x) * game.Unit, Y: game.Fixed(y) * game.Unit, W: game.Fixed(w) * game.Unit, H: game.Fixed(h) * game.Unit,
	}}
}

func worldOf(width, height game.Fixed, ledges ...game.Ledge) *game.World {
	return &game.World{Arena: &game.Arena{
		Width: width * game.Unit, Height: height * game.Unit, Lava: game.Lava{Level: (height - 40) * game.Unit}, Ledges: ledges,
	}}
}

func chartOf(w *game.World) *Chart {
	c := new(Chart)
	c.Update(w, body)
	return c
}

// depth returns how deep into rock a body goes on a straight flight, by walking along it.
func depth(w *game.World, from, way Point) int {
	deepest := -1 << 30
	for step, steps := 0, way.Length()+1; step <= steps; step++ {
		at := game.Vec{
			X: game.Fixed(from.X*256 + way.X*256*step/steps),
			Y: game.Fixed(from.Y*256 + way.Y*256*step/steps),
		}
		for i := range w.Arena.Ledges {
			rock := w.Arena.LedgeAt(i, w.Round.Clock)
			gap := w.Arena.Between(at, game.Vec{X: rock.X + rock.W/2, Y: rock.Y + rock.H/2})
			inside := min((rock.W+game.BodyWidth)/2-max(gap.X, -gap.X), (rock.H+game.BodyHeight)/2-max(gap.Y, -gap.Y))
			if w.Ledges[i].Gone == 0 {
				deepest = max(deepest, int(inside/game.Unit))
			}
		}
	}
	return deepest
}

// follow flies leg by leg and returns the length of the way, or -1.
func follow(t *testing.T, w *game.World, from, goal Point) int {
	c, length := chartOf(w), 0
	for range 50 {
		leg, ok := c.Route(from, goal)
		if !ok {
			break
		}
		if depth(w, from, leg) > 2*skin {
			t.Fatalf("the leg %v from %v goes through rock", leg, from)
		}
		if from, length = from.Plus(leg), length+leg.Length(); c.Between(from, goal) == (Point{}) {
			return length
		}
	}
	return -1
}

func TestClearAgreesWithWalkingTheLine(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := func(low, high int) int { return rapid.IntRange(low, high).Draw(t, "n") }
		w := worldOf(1280, 720, ledge(n(0, 1279), n(200, 400), n(16, 1280), n(16, 200)))
		from, way := Point{n(-100, 1400), n(100, 700)}, Point{n(-640, 640), n(-400, 400)}
		if open, deep := chartOf(w).Clear(from, way), depth(w, from, way); open && deep > 2*skin || !open && deep < 0 {
			t.Fatalf("Clear is %v, but the flight goes %d deep", open, deep)
		}
	})
}

func TestRoutesAreShortAndGoRoundRock(t *testing.T) {
	lift := ledge(500, 300, 280, 24)
	lift.Travel, lift.Period = game.Vec{Y: 100 * game.Unit}, 100
	for name, c := range map[string]struct {
		ledges     []game.Ledge
		from, goal Point
		longest    int
	}{
		"across the wrap":            {nil, Point{50, 300}, Point{1230, 300}, 100},
		"by a ledge's nearer end":    {[]game.Ledge{ledge(200, 300, 600, 24)}, Point{700, 400}, Point{700, 278}, 450},
		"round a moving ledge":       {[]game.Ledge{lift}, Point{700, 400}, Point{700, 250}, 420},
		"the long way, past a wall":  {[]game.Ledge{ledge(620, 0, 40, 720)}, Point{550, 300}, Point{730, 300}, 1300},
		"over, when lava bars under": {[]game.Ledge{ledge(620, 200, 40, 400)}, Point{550, 590}, Point{730, 590}, 1300},
		"out of a cup":               {[]game.Ledge{ledge(500, 200, 20, 220), ledge(500, 400, 300, 20), ledge(780, 200, 20, 220)}, Point{600, 370}, Point{600, 500}, 850},
		"through a slot":             {[]game.Ledge{ledge(100, 300, 1220, 24)}, Point{300, 400}, Point{300, 200}, 650},
	} {
		if length := follow(t, worldOf(1280, 720, c.ledges...), c.from, c.goal); length < 0 || length > c.longest {
			t.Errorf("%s: the way is %d long, want at most %d", name, length, c.longest)
		}
	}
}

func TestAFloorBarsTheWayUntilItCrumbles(t *testing.T) {
	w := worldOf(1280, 720, ledge(0, 300, 1280, 24))
	if _, ok := chartOf(w).Route(Point{300, 400}, Point{300, 200}); ok {
		t.Error("there is a route through the floor")
	}
	w.Ledges[0].Gone = 10
	if length := follow(t, w, Point{300, 400}, Point{300, 200}); length != 200 {
		t.Errorf("the way through the hole is %d long", length)
	}
}

func TestTheChartFollowsTheArena(t *testing.T) {
	c := chartOf(worldOf(1280, 720))
	c.Update(worldOf(1280, 720, ledge(200, 300, 600, 24)), body)
	if leg, _ := c.Route(Point{700, 400}, Point{700, 278}); leg.X < 100 || leg.X > 200 {
		t.Errorf("the first leg is %v, not to the new ledge's end", leg)
	}
}

func BenchmarkSurveyOfTheLargestArena(b *testing.B) {
	var ledges []game.Ledge
	for i := range game.MaxLedges {
		ledges = append(ledges, ledge(i%8*640+i/8*70, 200+i/8*230, 200, 24))
	}
	arena, c := worldOf(5120, 2160, ledges...).Arena, &Chart{body: body}
	for b.Loop() {
		c.survey(arena)
	}
}
