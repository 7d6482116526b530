package trial_test

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"wyrmlance/assets/trials"
	"wyrmlance/game"
	"wyrmlance/game/trial"
	"wyrmlance/game/trial/pilot"
)

// head is seven lines long. The start stands on the yard's floor.
const head = "version = 1\nname = \"Test\"\narena = \"yard\"\nstart = [300, 538]\ngold = 1\nsilver = 2\nbronze = 3\n"

var (
	right = game.Command{Steer: game.FullSteer, SteerEnd: game.FullSteer}
	fire  = game.Command{Buttons: game.PressFire}
)

func start(t *testing.T, text string) *trial.Run {
	t.Helper()
	course, err := trials.Parse("test.toml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	run := trial.Start(course, game.Profile{})
	return &run
}

func hold(run *trial.Run, command game.Command, ticks int) {
	for range ticks {
		run.Step(command)
	}
}

func TestABadFileIsRefusedWithItsLineAndCause(t *testing.T) {
	const ring = "rings = [[400, 300]]\n"
	for text, want := range map[string]string{
		"":   "version is missing",
		head: "needs something to do",
		strings.Replace(head, "version = 1", "version = 2\nnew = 1", 1): "line 1: the trial needs a newer release",
		strings.Replace(head, "yard", "nowhere", 1) + ring:              "line 3: arena \"nowhere\"",
		strings.Replace(head, "silver = 2", "silver = 1", 1) + ring:     "line 6: silver must be a longer time",
		head + "ring = [[400, 300]]":                                    "line 8: unknown key",
		head + "rings = [[400, 570]]":                                   "line 8: rings has [400, 570] inside a ledge",
		head + "rings = [[400, 700]]":                                   "line 8: rings must be a whole number from 22 to 657",
		head + "rings = [" + strings.Repeat("[9, 99],", 25) + "]":       "the limit is 24",
		head + "item_at = [400, 300]":                                   "line 8: item_at needs an item",
		head + ring + "by = \"sword\"":                                  "line 9: by must be one of lance, bolt",
		head + ring + "variants = [\"odd\"]":                            "line 9: variants has an unknown variant",
		head + "rivals = [{at = [9, 99], to = [900, 99], period = 1}]":  "must be at least 5.65 seconds",
		head + ring + strings.Repeat("#", trial.MaxBytes):               "too large",
	} {
		if _, err := trials.Parse("test.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.200q gives %v, want %q", text, err, want)
		}
	}
}

func TestAFileAsPeopleSaveItReadsTheSame(t *testing.T) {
	text := head + "by = \"bolt\"\nrivals = [{ at = [700, 532], does = \"fires\" }]\n"
	saved := "\ufeff" + strings.NewReplacer("\n", " \r\n", "yard", " Yard", "bolt", "BOLT", "rivals", "Rivals").Replace(text)
	if clean, untidy := start(t, text).Trial, start(t, saved).Trial; !reflect.DeepEqual(clean, untidy) {
		t.Errorf("got %+v, want %+v", untidy, clean)
	}
}

func TestNothingMovesUntilTheRiderDoes(t *testing.T) {
	text := head + "rivals = [{ at = [700, 300], to = [900, 300], period = 3 }]"
	prompt, slow := start(t, text), start(t, text)
	hold(slow, game.Command{}, 37)
	hold(prompt, right, 20)
	hold(slow, right, 20)
	if slow.Ticks != 20 || slow.Rival(0).Pos != prompt.Rival(0).Pos || slow.World.Round.Clock != prompt.World.Round.Clock {
		t.Errorf("after a wait the clock shows %d, and the rival is at %v and not %v", slow.Ticks, slow.Rival(0).Pos, prompt.Rival(0).Pos)
	}
}

func TestRingsCountOnlyInOrderAndTheClockStopsAtTheLast(t *testing.T) {
	run := start(t, head+"rings = [[700, 530], [500, 530]]")
	hold(run, right, 32)
	if run.Done != 1 {
		t.Fatalf("%d rings count after passing the second and then the first", run.Done)
	}
	hold(run, game.Command{Steer: -game.FullSteer}, 40)
	if run.End != trial.Finished || run.Medal() != trial.Bronze {
		t.Errorf("the run ends as %d with %v, in %d ticks", run.End, run.Medal(), run.Ticks)
	}
}

func TestEachWayToFailEndsTheRun(t *testing.T) {
	const target = "rivals = [{ at = [700, 200] }]\n"
	for _, c := range []struct {
		text    string
		command game.Command
		want    trial.End
	}{
		{target, right, trial.Fell},
		{target + "clean = true", right, trial.Touched},
		{target + "by = \"bolt\"\nshots = 3", fire, trial.OutOfShots},
		{target + "by = \"rail\"\nitem = \"rail\"", game.Command{Buttons: game.PressItem}, trial.OutOfUses},
		{target, game.Command{Buttons: game.HoldDive}, trial.OutOfTime}, // and no hunter came first
	} {
		run := start(t, head+c.text)
		if hold(run, c.command, trial.MaxTicks); run.End != c.want || run.Medal() != trial.NoMedal {
			t.Errorf("%q ends as %d, want %d", c.text, run.End, c.want)
		}
	}
}

func TestCountedFlapsRunOut(t *testing.T) {
	run, flaps := start(t, head+"flaps = 3\nrings = [[300, 50]]"), 0
	for range 60 {
		if run.Step(game.Command{Buttons: game.PressFlap | game.HoldFlap}); run.Rider().Flap.Age == 1 {
			flaps++
		}
	}
	if flaps != 3 {
		t.Errorf("the rider flapped %d times", flaps)
	}
}

func TestARivalBeatenTheWrongWayComesBack(t *testing.T) {
	run := start(t, head+"shots = 1\nrivals = [{ at = [600, 532] }]")
	hold(run, fire, 14)
	if run.Rival(0) != nil || run.Slip != trial.WrongBlow {
		t.Fatal("the shot did not strike")
	}
	if hold(run, fire, 30); run.Rival(0) == nil || run.Done != 0 {
		t.Errorf("%d goals are done, and the rival is %v", run.Done, run.Rival(0))
	}
}

// mash holds random keys for a random while each.
func mash(run *trial.Run, seed uint64, ticks int, after func()) {
	dice, command := rand.New(rand.NewPCG(seed, 0)), game.Command{}
	for range ticks {
		if dice.IntN(12) == 0 {
			steer := int8(dice.IntN(3)-1) * game.FullSteer
			command = game.Command{Steer: steer, SteerEnd: steer, Buttons: game.Buttons(dice.Uint32() & dice.Uint32() & 63)}
		}
		run.Step(command)
		after()
	}
}

func TestNothingHurtsInTheFirstFlight(t *testing.T) {
	slips := map[trial.Slip]bool{}
	for seed := range uint64(4 * len(trials.FirstFlight().Legs)) {
		run := trial.Start(trials.FirstFlight(), game.Profile{})
		for range seed / 4 {
			run.SkipLeg()
		}
		mash(&run, seed, 1200, func() {
			if slips[run.Slip] = true; run.Rider().Status != game.StatusAlive || run.End > trial.Finished {
				t.Fatalf("seed %d: the rider fell in step %d", seed, run.LegAt+1)
			}
		})
	}
	if !slips[trial.Struck] || !slips[trial.Dipped] {
		t.Errorf("the rider was never in danger: %v", slips)
	}
}

func TestTheFirstFlightWaitsForEachDeed(t *testing.T) {
	lesson := trials.FirstFlight()
	run, seen := trial.Start(lesson, game.Profile{}), map[game.EventKind]bool{}
	for _, command := range pilot.Solve(lesson) {
		run.Step(command)
		for _, e := range run.World.Events() {
			seen[e.Kind] = seen[e.Kind] || e.Actor == trial.RiderID
		}
	}
	for _, deed := range []game.EventKind{game.EventFlap, game.EventReload, game.EventDash, game.EventShot, game.EventPickup, game.EventBreath} {
		if !seen[deed] || run.End != trial.Finished {
			t.Errorf("the flight ends as %d, with no %v", run.End, deed)
		}
	}
	for leg := range lesson.Legs {
		idle := trial.Start(lesson, game.Profile{})
		for range leg {
			idle.SkipLeg()
		}
		if hold(&idle, game.Command{Buttons: game.HoldDive}, 1200); idle.LegAt != leg || idle.End != trial.Flying {
			t.Errorf("step %d passes for a rider who does nothing", leg+1)
		}
	}
}

func FuzzParse(f *testing.F) {
	paths, _ := filepath.Glob("../../assets/trials/*.toml")
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(text)
	}
	yard := trials.FirstFlight().Arena
	f.Fuzz(func(t *testing.T, text []byte) {
		course, err := trial.Parse("fuzz", text, func(string) (*game.Arena, error) { return yard, nil })
		if err != nil {
			if strings.ContainsAny(err.Error(), "\n\x1b") {
				t.Errorf("the error is not one clean line: %q", err)
			}
			return
		}
		run := trial.Start(course, game.Profile{})
		mash(&run, 1, 100, func() {
			if run.Done > course.Goals() {
				t.Fatalf("%d of %d goals are done", run.Done, course.Goals())
			}
		})
	})
}
