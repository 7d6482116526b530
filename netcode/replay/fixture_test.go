package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"testing"

	"wyrmlance/game"
)

// The fixture is a round as a server of the first release recorded it. It is never made again.
const (
	fixture       = "testdata/version1.wyrm"
	fixtureTicks  = 533
	fixtureWinner = "Ashwing"
	fixturePaths  = 0xf44690ed04d60797 // a digest of every rider's place, status and score on every tick

	retunedVariable = "WYRMLANCE_TEST_RETUNED"
)

func TestVersionOnePlays(t *testing.T) {
	f := openPath(t, fixture)
	p, err := NewPlayer(f)
	check(t, err)
	ticks, paths, winner := 0, fnv.New64a(), ""
	for !p.Ended() {
		frame := p.Update(game.TickLength)
		world := frame.World(frame.Predicted)
		for _, d := range world.Dragons {
			if d.ID != 0 {
				fmt.Fprintln(paths, d.ID, d.Pos.X.Float(), d.Pos.Y.Float(), d.Status == game.StatusAlive, d.Score)
			}
		}
		ticks, winner = ticks+1, world.Round.WinnerName.String()
	}
	if p.Err() != nil || ticks != fixtureTicks || winner != fixtureWinner || paths.Sum64() != fixturePaths {
		t.Errorf("%d ticks won by %q, paths %#x, %v", ticks, winner, paths.Sum64(), p.Err())
	}

	_, err = f.Verify()
	if retuned := os.Getenv(retunedVariable) != ""; (retuned || err != nil) && !errors.Is(err, ErrOtherRules) {
		t.Errorf("verifying: %v; if the rules have changed, raise game.RulesVersion", err)
	}
}

func TestVersionOnePlaysInABuildWithTwiceTheGravity(t *testing.T) {
	original, err := filepath.Abs("../../game/flight.go")
	check(t, err)
	source, err := os.ReadFile(original)
	check(t, err)
	dir := t.TempDir()
	retuned, overlay := filepath.Join(dir, "flight.go"), filepath.Join(dir, "overlay.json")
	check(t, os.WriteFile(retuned, regexp.MustCompile(`\bGravity += `).ReplaceAll(source, []byte("Gravity = 2 * ")), 0o644))
	text, err := json.Marshal(map[string]map[string]string{"Replace": {original: retuned}})
	check(t, err)
	check(t, os.WriteFile(overlay, text, 0o644))

	// With the flags of make test, only what depends on the rules is compiled again.
	test := exec.Command("go", "test", "-trimpath", "-overlay", overlay, "-vet=off", "-count=1", "-v", "-run", "^TestVersionOnePlays$", ".")
	test.Env = append(os.Environ(), retunedVariable+"=1")
	if out, err := test.CombinedOutput(); err != nil || !regexp.MustCompile(`--- PASS: TestVersionOnePlays`).Match(out) {
		t.Errorf("%v:\n%s", err, out)
	}
}
