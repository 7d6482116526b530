package blueprint

import (
	"fmt"
	"image"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/render/geom"
)

const byHand = `# The Perch, for Zoë.
version = 1
Name = 'The Perch'   # not "Porch"
width = 1_280
height = 720
mirror = true        # everything below also appears on the other side

spawns = [
  [250, 378], # on the shelf
  # on the island:
  [580, # across
   528],
]
items = [[640, 200]]

# The island.
[[ledge]]
x = 500
y = 550     # low, but not too low
width = 280
height = 30

[[ledge]] # the shelf
x = 170
y = 400
width = 160
height = 24
# The end.
`

// terse says everything in TOML's other forms, and has no last line ending.
const terse = `version = 2
name = "Terse"
width = 1280
height = 720
lava.level = 660 # dotted
spawns = [[250, 378], [1030, 378]]
nests = [[200, 378], [1080, 378]] # Sun, Moon
ledge = [
  { x = 170, y = 400, width = 160, height = 24 }, # left
  { x = 950, y = 400, width = 160, height = 24, crumbles = true },
  { travel = [0, -100], period = 6, x = 600, y = 500, width = 80, height = 24 }
]
[draught] # only one
x = 0
y = 100
width = 100
height = 300
push = [0.5, -2]`

const bare = "version = 1\nname = \"Bare\"\nwidth = 1280\nheight = 720\nspawns = [[100, 100], [400, 100]]\nlava = {} # usual\n"

// failer is what a test and a run of rapid have in common.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func read(text string) *Plan { return must(Read([]byte(text))) }

func (p *Plan) thing(kind Kind, index int) Thing {
	t, found := p.Find(ID{Kind: kind, Index: index})
	if !found {
		panic(fmt.Sprintf("no %s %d in\n%s", keys[kind], index, p.text))
	}
	return t
}

func (p *Plan) moved(t Thing, x, y float64) *Plan {
	return must(p.Put(p.Dragged(t, Whole, geom.Pt(x, y), 10)))
}

func (p *Plan) with(change func(*Heading)) *Plan {
	h := p.Heading
	change(&h)
	return must(p.WithHeading(h))
}

func (p *Plan) plus(t Thing) *Plan {
	next, _, err := p.Add(t)
	return must(next, err)
}

var models = []Thing{
	{ID: ID{Kind: Ledge}, Size: image.Pt(160, 24)},
	{ID: ID{Kind: Ledge}, Size: image.Pt(160, 24), Travel: image.Pt(0, -120)},
	{ID: ID{Kind: Ledge}, Size: image.Pt(160, 24), Crumbles: true},
	{ID: ID{Kind: Draught}, Size: image.Pt(120, 240), Push: geom.Pt(0, -2)},
	{ID: ID{Kind: Spawn}}, {ID: ID{Kind: Item}}, {ID: ID{Kind: Nest}}, {ID: ID{Kind: TeamNest}},
}

// randomEdit makes one of the edits that the editor has, with numbers below n from pick.
func randomEdit(p *Plan, pick func(n int) int) (*Plan, error) {
	place := func() geom.Point { return geom.Pt(float64(pick(p.Size.X+400)-200), float64(pick(p.Size.Y+200)-100)) }
	t, grid, h := p.Things[pick(len(p.Things))], []Grid{10, 1, 40}[pick(3)], p.Heading
	switch pick(12) {
	case 0, 1:
		next, _, err := p.Add(p.Drawn(models[pick(len(models))], place(), place(), grid))
		return next, err
	case 2, 3:
		return p.Put(p.Dragged(t, Whole, place().Sub(place()).Mul(0.2), grid))
	case 4, 5:
		handles := append(p.Handles(t, 0), Handle{})
		return p.Put(p.Dragged(t, handles[pick(len(handles))].Grip, place().Sub(place()), grid))
	case 6:
		if t.Kind == Ledge {
			t.Crumbles, t.Travel, t.Period = pick(2) == 0, image.Pt(40*pick(2), 0), float64(pick(20))
		}
		return p.Put(t)
	case 7:
		if t.Kind == Lava {
			return p.WithoutUnknownKeys()
		}
		return p.Remove(t.ID)
	case 8:
		h.Mirror = !h.Mirror
	case 9:
		h.Size = h.Size.Add(image.Pt(160*(pick(5)-2), 90*(pick(5)-2)))
	case 10:
		h.Name = []string{"Moat", "", `a "b" \ ''' ]`, "x\nwidth = 5", "Côte\u202e"}[pick(5)]
	default:
		h.Theme, h.Fewest, h.Most = arenafile.Themes()[pick(5)], 1+pick(4), 4+pick(60)
	}
	return p.WithHeading(h)
}

// agreesWithTheChecks fails unless the plan is valid just when its text is, and shows what would be played.
func agreesWithTheChecks(t failer, p *Plan) {
	t.Helper()
	checked, err := arenafile.Parse([]byte(p.Text()))
	if !reflect.DeepEqual(checked, p.Arena) || (err == nil) != (len(p.Mistakes) == 0) {
		t.Fatalf("the checks say %v, and the plan has %d mistakes:\n%s", err, len(p.Mistakes), p.text)
	}
	if err != nil {
		if err.Error() != p.Mistakes[0].Err.Error() {
			t.Fatalf("the checks say %v, and the plan %v", err, p.Mistakes[0].Err)
		}
		return
	}
	var shown, played []string
	for _, thing := range p.Things {
		if thing.Kind.IsListed() {
			shown = append(shown, fmt.Sprint(thing.Kind, image.Pt(p.wrap(thing.At.X), thing.At.Y), thing.Size, thing.Travel, thing.Crumbles))
		}
	}
	note := func(kind Kind, box game.Rect, travel game.Vec, crumbles bool) {
		played = append(played, fmt.Sprint(kind, whole(game.Vec{X: box.X, Y: box.Y}), whole(game.Vec{X: box.W, Y: box.H}), whole(travel), crumbles))
	}
	for _, ledge := range checked.Ledges {
		note(Ledge, ledge.Rect, ledge.Travel, ledge.Crumbles)
	}
	for _, draught := range checked.Draughts {
		note(Draught, draught.Rect, game.Vec{}, false)
	}
	for i, places := range [...][]game.Vec{checked.Spawns, checked.Spots} {
		for _, at := range places {
			note(Spawn+Kind(i), game.Rect{X: at.X, Y: at.Y}, game.Vec{}, false)
		}
	}
	if !slices.Equal(shown, played) {
		t.Fatalf("shown:  %q\nplayed: %q\n%s", shown, played, p.text)
	}
}

var comment = regexp.MustCompile(`#.*`)

func TestRandomEditsKeepCommentsAgreeWithTheChecksAndAreUndone(t *testing.T) {
	starts := []string{byHand, terse, bare, Blank, string(arenas.Text(arenas.Named("orrery"))), string(arenas.Text(arenas.Named("gale")))}
	valid := 0
	rapid.Check(t, func(t *rapid.T) {
		start := rapid.SampledFrom(starts).Draw(t, "start")
		pick := func(n int) int { return rapid.IntRange(0, n-1).Draw(t, "pick") }
		h := History{plan: read(start)}
		for range 15 {
			if pick(8) == 7 {
				must(0, h.Undo())
				continue
			}
			next, err := randomEdit(h.Plan(), pick)
			if err != nil {
				t.Fatalf("%v, in\n%s", err, h.plan.text)
			}
			if h.Push(next, []string{"", "topic"}[pick(2)]); next.Arena != nil {
				valid++
			}
			agreesWithTheChecks(t, next)
			if got, want := comment.FindAllString(next.text, -1), comment.FindAllString(start, -1); !slices.Equal(got, want) {
				t.Fatalf("the comments were %q, and are %q", want, got)
			}
		}
		end, undone := h.plan.text, 0
		for ; h.CanUndo(); undone++ {
			must(0, h.Undo())
		}
		if h.plan.text != start {
			t.Fatalf("undoing all gives\n%s", h.plan.text)
		}
		for range undone {
			must(0, h.Redo())
		}
		if h.plan.text != end {
			t.Fatalf("redoing all gives\n%s\nand not\n%s", h.plan.text, end)
		}
	})
	if valid < 100 {
		t.Errorf("only %d of the arenas were valid, which shows little", valid)
	}
}

// FuzzEdit holds that any text which opens can be edited without a panic, and then agrees with the checks.
func FuzzEdit(f *testing.F) {
	for _, text := range []string{byHand, terse, bare, Blank, "width = 5\nledge = 1\nnests = [1]\nlava = 3\nspawns = [[[1]], {}]\nwidht.a = 1"} {
		f.Add([]byte(text), []byte("any bytes will do to choose the edits"))
	}
	f.Fuzz(func(t *testing.T, text, choices []byte) {
		p, err := Read(text)
		pick := func(n int) (picked int) {
			if len(choices) > 0 {
				picked, choices = int(choices[0])*37%n, choices[1:]
			}
			return picked
		}
		for i := 0; err == nil && i < 8; i++ {
			agreesWithTheChecks(t, p)
			p, err = randomEdit(p, pick)
		}
	})
}

func TestAnEditChangesOnlyItsOwnWords(t *testing.T) {
	p := read(byHand)
	shelf := p.thing(Ledge, 1)
	twin, _ := p.Find(ID{Kind: Ledge, Index: 1, Twin: true})
	crumbling := shelf
	crumbling.Crumbles = true
	for name, c := range map[string]struct {
		got     *Plan
		changes []string
	}{
		"a ledge takes its spawn along": {p.moved(shelf, 20, -100), []string{"x = 170\ny = 400", "x = 190\ny = 300", "[250, 378]", "[270, 278]"}},
		"a twin moves its original":     {p.moved(twin, 20, 0), []string{"x = 170", "x = 150", "[250, 378]", "[230, 378]"}},
		"a spawn lands on a ledge":      {p.moved(p.thing(Spawn, 1), -10, -20), []string{"[580, #", "[570, #"}},
		"a key is added":                {must(p.Put(crumbling)), []string{"height = 24\n", "height = 24\ncrumbles = true\n"}},
		"the name":                      {p.with(func(h *Heading) { h.Name = "Roost" }), []string{"'The Perch'", `"Roost"`}},
		"an item is added":              {p.plus(Thing{ID: ID{Kind: Item}, At: image.Pt(90, 200)}), []string{"200]]", "200], [90, 200]]"}},
		"a spawn is removed":            {must(p.Remove(ID{Kind: Spawn})), []string{"[250, 378], ", ""}},
	} {
		if want := strings.NewReplacer(c.changes...).Replace(byHand); c.got.Text() != want {
			t.Errorf("%s: got\n%s", name, c.got.Text())
		}
	}
}

func TestALedgeDrawnToTheMiddleJoinsItsTwinUnlessItMoves(t *testing.T) {
	p := read(Blank)
	for _, c := range []struct {
		model Thing
		to    float64
		width int
	}{{models[0], 630, 190}, {models[0], 640, 400}, {models[1], 640, 200}, {models[1], 650, 400}} {
		if got := p.Drawn(c.model, geom.Pt(440, 400), geom.Pt(c.to, 400), 10); got.At.X != 440 || got.Size.X != c.width {
			t.Errorf("%s drawn to %v is %+v", c.model.Name(), c.to, got)
		}
	}
}

func TestSwitchingTheMirrorOffAndOnChangesNoArena(t *testing.T) {
	for _, arena := range arenas.All() {
		p := read(string(arenas.Text(arena)))
		for _, mirror := range []bool{false, true} {
			if p = p.with(func(h *Heading) { h.Mirror = mirror }); p.Mirror != mirror || p.Arena == nil || sortedLines(p.Arena) != sortedLines(arena) {
				t.Fatalf("%s with mirror = %v:\n%s", arena.Name, mirror, p.Text())
			}
		}
	}
}

// sortedLines tells arenas apart by what they hold, in whatever order.
func sortedLines(a *game.Arena) string {
	var lines []string
	for _, list := range []any{a.Ledges, a.Draughts, a.Spawns, a.Spots} {
		for _, part := range reflect.ValueOf(list).Seq2() {
			lines = append(lines, fmt.Sprint(part))
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}

func TestALargerArenaKeepsItsMiddleItsWrapAndItsLava(t *testing.T) {
	p := read(string(arenas.Text(arenas.Named("caldera"))))
	larger := p.with(func(h *Heading) { h.Size = image.Pt(1600, 900) })
	if larger.Arena == nil || len(larger.Things) != len(p.Things) {
		t.Fatalf("got\n%s", larger.Text())
	}
	if island, shelf, lava := larger.thing(Ledge, 0), larger.thing(Ledge, 2), larger.thing(Lava, 0); island.At != image.Pt(620, 720) || shelf.At != image.Pt(-130, 630) || lava.At.Y != 860 {
		t.Errorf("the island is at %v, the shelf at %v and the lava at %v", island.At, shelf.At, lava.At)
	}
	for _, thing := range larger.Things {
		if thing.Kind.stands() && !larger.OnLedge(thing) {
			t.Errorf("%s at %v has lost its ledge", thing.Name(), thing.At)
		}
	}
}

func TestAMistakeIsOnItsThingInPlainWords(t *testing.T) {
	for _, c := range []struct {
		old, new string
		on       ID
		words    string
	}{
		{"[250, 378]", "[250, 400]", ID{Kind: Spawn}, "it is inside the ledge"},
		{"[640, 200]", "[640, 700]", ID{Kind: Item}, "it is in the lava"},
		{"height = 24", "height = 24\ntravel = [0, -90]\nperiod = 9", ID{Kind: Spawn}, "it is in the path of the moving ledge"},
		{"height = 24", "height = 24\ntravel = [0, 200]\nperiod = 1", ID{Kind: Ledge, Index: 1}, "its period is too short for a swing that long: it must be at least 3.75 seconds"},
		{"items =", "nests = [[500, 300], [600, 300]]\nitems =", ID{Kind: TeamNest}, "the nests must be at least 208 apart"},
		{"'The Perch'", "''", ID{}, "the name must not be blank"},
	} {
		p := read(strings.Replace(byHand, c.old, c.new, 1))
		if m, _ := p.MistakeOn(c.on); len(p.Mistakes) != 1 || m.Err == nil || m.Words() != c.words {
			t.Errorf("%s: got %v, the first saying %q", c.new, p.Mistakes, p.Mistakes[0].Words())
		}
	}
}

func TestUnknownKeysAndValuesOutOfRangeCanBeMended(t *testing.T) {
	p := read(strings.NewReplacer("y = 400", "y = 400\ncolour = 3", "height = 24", "height = 2", "# The end.", "[extra]\na = 1").Replace(byHand))
	if len(p.Mistakes) != 3 {
		t.Fatalf("the mistakes are %v", p.Mistakes)
	}
	p = must(p.WithoutUnknownKeys())
	if p = must(p.Put(p.thing(Ledge, 1))); p.Text() != strings.Replace(byHand, "24\n# The end.", "16", 1) {
		t.Errorf("got\n%s", p.Text())
	}
}

func TestUndoHasNoLimit(t *testing.T) {
	h := History{plan: read(bare)}
	const edits = 1500
	for i := range edits {
		h.Push(read(strings.Replace(bare, "Bare", fmt.Sprint(i), 1)), "")
	}
	for range edits {
		must(0, h.Undo())
	}
	if h.CanUndo() || h.Plan().Text() != bare {
		t.Errorf("got\n%s", h.Plan().Text())
	}
}

// BenchmarkDrag is one step of the grid for a ledge with spawns on it, in the largest built-in arena.
func BenchmarkDrag(b *testing.B) {
	p := read(string(arenas.Text(arenas.Named("expanse"))))
	for b.Loop() {
		p.moved(p.thing(Ledge, 0), 10, 10)
	}
}
