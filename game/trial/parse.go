package trial

import (
	"fmt"
	"math"
	"slices"

	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

// MaxBytes is the size of the largest trial file.
const MaxBytes = 16 << 10

const (
	version = 1

	maxNameRunes, maxLineRunes = 24, 100
	maxFlaps, maxUses          = 99, 9
)

// Keys lists the actions that a leg may show the keys of.
var Keys = []string{"left", "right", "flap", "dive", "lunge", "fire", "item"}

// Parse reads a trial, and finds its arena by name. Its error names the line and the cause.
func Parse(id string, text []byte, findArena func(name string) (*game.Arena, error)) (*Trial, error) {
	file, err := tomlfile.Parse(text, MaxBytes)
	if err != nil {
		return nil, err
	}
	// A newer file is bound to have unknown keys, which are not the cause.
	if v := file.Need("version"); v.Int(1, math.MaxInt32, version) > version {
		return nil, &tomlfile.Error{Line: v.Line(), Cause: fmt.Sprintf("the trial needs a newer release: this one reads version %d", version)}
	}
	name := file.Need("arena")
	arena, err := findArena(line(name, maxLineRunes))
	if file.Err() != nil {
		return nil, file.Err()
	} else if err != nil {
		return nil, &tomlfile.Error{Line: name.Line(), Cause: game.CleanText(err.Error(), MaxBytes)}
	}
	own := *arena
	r := reader{&Trial{ID: id, Arena: &own}}
	own.Spawns, own.Spots = []game.Vec{r.place(file.Need("start"))}, nil
	r.heading(file.Value)
	r.terms(file.Value)
	legs := file.Get("leg").List(MaxLegs)
	if len(legs) == 0 {
		legs = append(legs, file.Value)
	}
	for _, leg := range legs {
		r.Legs = append(r.Legs, r.leg(leg))
	}
	if err := file.Strict(); err != nil {
		return nil, err
	}
	return r.Trial, nil
}

// reader fills a Trial. Faults gather in the file, so no step needs to stop.
type reader struct{ *Trial }

func (r reader) heading(top *tomlfile.Value) {
	name := top.Need("name")
	if r.Name = line(name, maxNameRunes); r.Name == "" {
		name.Fail("must not be blank")
	}
	r.About, r.Skill = line(top.Get("about"), maxLineRunes), line(top.Get("skill"), maxNameRunes)
	if r.Facing = facing(top.Get("facing")); r.Facing == 0 {
		r.Facing = 1
	}
}

func (r reader) terms(top *tomlfile.Value) {
	r.Flaps, r.Clean = top.Get("flaps").Int(1, maxFlaps, 0), top.Get("clean").Bool(false)
	for _, v := range top.Get("variants").List(MaxLegs) {
		set, err := game.ParseVariants(v.Text(""))
		if r.Variants |= set; err != nil {
			v.Fail("has an " + err.Error())
		}
	}
	if r.Lesson = top.Get("lesson").Bool(false); r.Lesson {
		return
	}
	least := 1
	for medal := Gold; medal > NoMedal; medal-- {
		v := top.Need(medal.String())
		if r.Times[medal] = ticks(v); r.Times[medal] < least {
			v.Fail("must be a longer time than the medal above it")
		}
		least = r.Times[medal] + 1
	}
}

func (r reader) leg(table *tomlfile.Value) Leg {
	leg := Leg{
		Say:   line(table.Get("say"), maxLineRunes),
		By:    choice[Blow](table.Get("by"), "lance", "bolt", "rail", "fire", "lunge"),
		Shots: table.Get("shots").Int(0, game.MaxAmmo, 0),
		Item:  choice[game.Item](table.Get("item"), itemNames()...),
		Uses:  table.Get("uses").Int(1, maxUses, 1),
	}
	for _, v := range table.Get("keys").List(len(Keys)) {
		leg.Keys = append(leg.Keys, v.Choice(Keys, Keys[0]))
	}
	for _, v := range table.Get("rings").List(MaxRings) {
		leg.Rings = append(leg.Rings, r.place(v))
	}
	for _, v := range table.Get("rivals").List(MaxRivals) {
		leg.Rivals = append(leg.Rivals, r.rival(v))
	}
	if v := table.Get("item_at"); v.Present() {
		r.Arena.Spots = append(r.Arena.Spots, r.place(v))
		if leg.Spot = len(r.Arena.Spots); leg.Item == game.ItemNone {
			v.Fail("needs an item")
		}
	}
	if leg.goals() == 0 {
		table.Fail("needs something to do: rings, rivals or item_at")
	}
	return leg
}

func (r reader) rival(table *tomlfile.Value) Rival {
	rival := Rival{
		At: r.place(table.Need("at")), Facing: facing(table.Get("facing")),
		Does: choice[Habit](table.Get("does"), "nothing", "fires", "charges"),
	}
	if to := table.Get("to"); to.Present() {
		end, period := r.place(to), table.Need("period")
		rival.Travel, rival.Period = game.Vec{X: end.X - rival.At.X, Y: end.Y - rival.At.Y}, ticks(period)
		if fewest := int(2*max(abs(rival.Travel.X), abs(rival.Travel.Y))/towSpeed) + 2; rival.Period < fewest {
			period.Fail("is too short for a way that long: it must be at least " + Seconds(fewest) + " seconds")
		}
	}
	return rival
}

// place reads a point at which a dragon fits.
func (r reader) place(v *tomlfile.Value) game.Vec {
	xy, arena := v.List(MaxBytes), r.Arena
	if len(xy) != 2 {
		if v.Present() {
			v.Fail("needs two numbers, as in [x, y]")
		}
		return game.Vec{}
	}
	const top = int(game.BodyHeight / 2 / game.Unit)
	x, y := xy[0].Int(0, int(arena.Width/game.Unit)-1, 0), xy[1].Int(top, int(arena.Lava.Level/game.Unit)-top-1, top)
	at := game.Vec{X: game.Fixed(x) * game.Unit, Y: game.Fixed(y) * game.Unit}
	if InRock(arena, at) {
		v.Fail(fmt.Sprintf("has [%d, %d] inside a ledge", x, y))
	}
	return at
}

// InRock reports whether a dragon at a place would overlap a ledge that does not move.
func InRock(arena *game.Arena, at game.Vec) bool {
	return slices.ContainsFunc(arena.Ledges, func(l game.Ledge) bool {
		gap := arena.Between(at, game.Vec{X: l.X + l.W/2, Y: l.Y + l.H/2})
		return l.Period == 0 && abs(gap.X) < (l.W+game.BodyWidth)/2 && abs(gap.Y) < (l.H+game.BodyHeight)/2
	})
}

func choice[Enum ~uint8](v *tomlfile.Value, names ...string) Enum {
	return Enum(slices.Index(names, v.Choice(names, names[0])))
}

func itemNames() (names []string) {
	for item := range game.ItemKinds {
		names = append(names, item.String())
	}
	return names
}

func facing(v *tomlfile.Value) int8 {
	return map[string]int8{"left": -1, "right": 1}[v.Choice([]string{"left", "right"}, "")]
}

func ticks(seconds *tomlfile.Value) int {
	const most = MaxTicks / game.TicksPerSecond
	return int(math.Round(seconds.Float(0.5, most, most) * game.TicksPerSecond))
}

func line(v *tomlfile.Value, maxRunes int) string {
	text := game.CleanText(v.Text(""), MaxBytes)
	if len([]rune(text)) > maxRunes {
		v.Fail(fmt.Sprintf("is too long: the limit is %d characters", maxRunes))
	}
	return text
}

func abs(f game.Fixed) game.Fixed { return max(f, -f) }
