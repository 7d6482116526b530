package debugview

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

func TestEveryPanelIsReadableWithSixtyFourRiders(t *testing.T) {
	play(t, netcode.Match{Bots: 62}, badLink, func(s *rig) {
		s.brawl()
		s.tap(ebiten.KeyF3)
		s.read("LIVE", "Rival", "Command queues", "round trip", "first drawn")
		s.tap(ebiten.KeyBracketLeft)
		s.read("FROZEN", "Pos.X")
		s.tap(ebiten.KeyDigit5, ebiten.KeyDigit7)
		s.read("FROZEN", "Sounds", "Controls", "Pos.X", "What this client believed")
		s.tap(ebiten.KeyF1)
		s.read("previous or next rollback")
	})
}

func TestTheFrozenCameraGoesToEachSelectedRider(t *testing.T) {
	arena, err := arenas.Load("expanse")
	if err != nil {
		t.Fatal(err)
	}
	play(t, netcode.Match{Bots: 8, Arena: arena}, badLink, func(s *rig) {
		s.tap(ebiten.KeyF3, ebiten.KeyF5)
		for range 9 {
			s.tap(ebiten.KeyQuote)
			pos, _ := s.locate(s.subject.Object)
			if p := s.renderer.Project(s.View(s.live), pos); !paint.Box(0, 0, paint.Width, paint.Height).Contains(p) {
				s.t.Errorf("%v is at %v", s.subject.Object, p)
			}
		}
	})
}

func TestARailsTargetsAreWhereTheShooterSawThem(t *testing.T) {
	world := game.NewWorld(arenas.All()[0], 1)
	for seat, y := range []int16{300, 310, 600} {
		world.Dragons[seat] = game.Dragon{ID: game.DragonID(seat + 1), Status: game.StatusAlive}
		world.Past[1][seat], world.Past[2][seat] = game.Point{X: 500, Y: y}, game.Point{X: 520, Y: y}
	}
	shot := game.Event{Kind: game.EventRail, Actor: 1, At: game.Point{X: 100, Y: 300}, Detail: 2.5 * game.LagPerTick}
	if got := railTargets(&world, shot); len(got) != 1 || got[0].dragon.ID != 2 || got[0].rewound != (smooth.Vec{X: 510, Y: 310}) {
		t.Errorf("got %+v", got)
	}
}

func TestNoPanelHidesTheArenaOrAnotherPanel(t *testing.T) {
	for _, bots := range []int{0, 12, 25, 39, 63} {
		play(t, netcode.Match{Bots: bots}, transport.Conditions{}, func(s *rig) {
			s.tap(ebiten.KeyF3, ebiten.KeyF5)
			for open := range 1 << panels {
				for p := range panels {
					*s.dock.switchOf(p) = open>>p&1 != 0
				}
				l := s.layout()
				boxes := append(l.boxes[:], l.arena.box, timelineBox)
				for i, box := range boxes {
					if box.W > 0 && slices.ContainsFunc(boxes[:i], box.Overlaps) || l.arena.box.W < 560 {
						s.t.Fatalf("%d bots, panels %08b: %v", bots, open, boxes)
					}
				}
			}
		})
	}
}

// The inspector knows no field by name, so whatever the state holds must turn up.
func TestInspectorReachesEveryFieldAndMarksWhatChanged(t *testing.T) {
	before := game.World{}
	before.Dragons[0] = game.Dragon{ID: 1, Status: game.StatusAlive}
	before.Bolts[0].Owner, before.Bombs[0].Owner, before.Eggs[0].Owner = 1, 1, 1
	var change func(name string, v reflect.Value, after *game.World)
	change = func(name string, v reflect.Value, after *game.World) {
		switch v.Kind() {
		case reflect.Struct:
			for field, value := range v.Fields() {
				change(name+"."+field.Name, value, after)
			}
			return
		case reflect.Array:
			change(name, v.Index(0), after)
			return
		case reflect.Bool:
			v.SetBool(true)
		case reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
			v.SetInt(v.Int() + 1)
		default:
			v.SetUint(v.Uint() + 1)
		}
		var noticed []inspect.Row
		for _, subject := range inspect.Subjects(&history.Record{Latest: before}) {
			rows := inspect.Rows(subject, &before, after, &before, func(game.DragonID) string { return "" })
			noticed = append(noticed, slices.DeleteFunc(rows, func(r inspect.Row) bool { return !r.Changed })...)
		}
		// Changing what names an object makes it another object.
		naming := strings.HasSuffix(name, "Owner") || slices.Contains([]string{".Dragons.ID", ".Bolts.Count", ".Bombs.Count"}, name)
		if !naming && len(noticed) != 1 {
			t.Errorf("%s changed, and these rows are marked: %v", name, noticed)
		}
		*after = before
	}
	after := before
	change("", reflect.ValueOf(&after.State).Elem(), &after)
}

func TestTheInspectorShowsIDsAsNames(t *testing.T) {
	world := game.NewWorld(arenas.All()[0], 1)
	world.Step(&game.Input{Changes: []game.Change{{Kind: game.ChangeJoin, ID: 7, Profile: game.Profile{Name: game.NewName("Ada")}}}})
	world.Round.Leader = 7
	rows := inspect.Rows(inspect.Subject{Section: inspect.MatchSection}, &world, &world, nil, func(id game.DragonID) string { return dragonName(&world.State, id) })
	for name, want := range map[string]string{"Round.Leader": "Ada", "Round.Winner": "nobody"} {
		if !slices.Contains(rows, inspect.Row{Name: name, Believed: want, Latest: want}) {
			t.Errorf("%s is not shown as %s in %v", name, want, rows)
		}
	}
}
