package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"github.com/alecthomas/kong"

	"wyrmlance/assets/arenas"
	"wyrmlance/assets/quest"
	"wyrmlance/cmd/internal/cli"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

var hashLine = regexp.MustCompile(`\nhash ([0-9a-f]{16})\n$`)

func hashIn(t *testing.T, output string) string {
	t.Helper()
	found := hashLine.FindStringSubmatch(output)
	if found == nil {
		t.Fatalf("the last line is no hash:\n%s", output)
	}
	return found[1]
}

func simulatedHash(t *testing.T, flags string) string {
	t.Helper()
	var command simulateCommand
	if _, err := kong.Must(&command).Parse(strings.Fields(flags)); err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := command.run(&out); err != nil {
		t.Fatalf("%s: %v", flags, err)
	}
	return hashIn(t, out.String())
}

// everyMatch returns the flags of a short match for each variant, for none and for
// some seeded mixes. The arenas and the modes take turns, so each comes up.
func everyMatch() (all []string) {
	const mixes = 6
	sets, random := []game.Variants{0}, rand.New(rand.NewPCG(1, 2))
	for variant := range game.EveryVariant.All() {
		sets = append(sets, game.Variants(0).With(variant, true))
	}
	for range mixes {
		sets = append(sets, game.Variants(random.Uint64()&random.Uint64())&game.EveryVariant)
	}
	places, modes := arenas.All(), game.Modes()
	for i := range max(len(sets), len(places)) {
		flags := fmt.Sprintf("--riders 6 --ticks 480 --round 12s --crowns 1 --seed %d --arena %s --mode %s",
			i, strings.ToLower(places[i%len(places)].Name), modes[i%len(modes)])
		for _, name := range sets[i%len(sets)].Names() {
			flags += " --variant " + name
		}
		all = append(all, flags)
	}
	for _, stage := range quest.Stages() {
		all = append(all, "--riders 4 --skill legend --ticks 480 --mode quest --arena "+stage.ID)
	}
	return all
}

func TestSimulatePlaysTheRulesThatItIsGiven(t *testing.T) {
	seen := map[string]string{}
	for _, flags := range []string{"", "--crowns 2", "--skill legend", "--variant heavy", "--variant heavy --variant gale"} {
		hash := simulatedHash(t, "--mode crowns --riders 2 --ticks 100 "+flags)
		if other, taken := seen[hash]; taken {
			t.Errorf("one hash for %q and %q", flags, other)
		}
		seen[hash] = flags
	}
}

func TestSimulateWritesAReplayThatVerifiesAndReplacesNoFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bots.wyrm")
	simulatedHash(t, "--riders 3 --ticks 100 --replay "+path)
	if status := cli.Execute([]string{"simulate", "--ticks=5", "--replay", path}, io.Discard, "lab", "", &grammar{}); status != 1 {
		t.Errorf("a second run exits with %d", status)
	}
	var out strings.Builder
	if err := (&verifyCommand{File: path}).run(&out); err != nil || !strings.HasSuffix(out.String(), "ok 100 ticks\n") {
		t.Errorf("%v: %s", err, &out)
	}
}

func TestVariantsListsOneALineByTheNameThatTheFlagTakes(t *testing.T) {
	var out strings.Builder
	if err := new(variantsCommand).run(&out); err != nil {
		t.Fatal(err)
	}
	var names []string
	for line := range strings.Lines(out.String()) {
		names = append(names, strings.Fields(line)[0])
	}
	if set, err := game.ParseVariants(names...); set != game.EveryVariant {
		t.Errorf("%v from\n%s", err, &out)
	}
}

func TestRollbacksChangeNoHashInAnyArenaModeOrVariant(t *testing.T) {
	seen := map[string]string{}
	for _, flags := range everyMatch() {
		hash := simulatedHash(t, flags)
		if again := simulatedHash(t, flags+" --rollback 7"); again != hash {
			t.Errorf("%s: hash %s, but %s with rollbacks", flags, hash, again)
		}
		if other, taken := seen[hash]; taken {
			t.Errorf("one hash for %q and %q", flags, other)
		}
		seen[hash] = flags
	}
}

func TestOtherProcessorsGiveTheSameHashes(t *testing.T) {
	if testing.Short() || runtime.GOOS != "linux" {
		t.Skip("cross-compiles the lab and runs it under Linux's qemu-user")
	}
	for arch, emulator := range map[string]string{"amd64": "qemu-x86_64", "386": "qemu-i386", "arm64": "qemu-aarch64"} {
		if arch == runtime.GOARCH {
			continue
		}
		t.Run(arch, func(t *testing.T) {
			lab := buildLab(t, arch, emulator)
			for i, flags := range everyMatch() {
				here := simulatedHash(t, flags)
				// Emulation is slow, and rollbacks do eight times the work.
				runs := []string{flags}
				if i%8 == 0 {
					runs = append(runs, flags+" --rollback 7")
				}
				for _, flags := range runs {
					output, err := exec.Command(lab[0], append(lab[1:], strings.Fields("simulate "+flags)...)...).CombinedOutput()
					if err != nil {
						t.Fatalf("%s: %v\n%s", flags, err, output)
					}
					if there := hashIn(t, string(output)); there != here {
						t.Errorf("%s: hash %s, but %s on %s", flags, there, here, runtime.GOARCH)
					}
				}
			}
		})
	}
}

// buildLab returns a command that runs the lab as built for another processor.
func buildLab(t *testing.T, arch, emulator string) []string {
	if _, err := exec.LookPath(emulator); err != nil {
		t.Skipf("%s is missing; Debian has it in qemu-user", emulator)
	}
	program := filepath.Join(t.TempDir(), "lab")
	build := exec.Command("go", "build", "-buildvcs=false", "-o", program, ".")
	build.Env = append(os.Environ(), "GOARCH="+arch, "CGO_ENABLED=0")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	// An amd64 kernel may run a 386 program itself, and much faster.
	if exec.Command(program, "--version").Run() == nil {
		return []string{program}
	}
	return []string{emulator, program}
}

func TestRewinderNamesTheTickAndFieldThatDiffer(t *testing.T) {
	match := bot.NewMatch(bot.MatchConfig{Arena: arenas.All()[0], Length: 100, Skills: make([]game.Skill, 2)})
	rewinder := newRewinder(&match.World, 7)
	for range 20 {
		if err := rewinder.check(&match.World, match.Step()); err != nil {
			t.Fatal(err)
		}
	}
	match.World.Dragons[1].Score++
	err := rewinder.check(&match.World, match.Step())
	if err == nil || !strings.Contains(err.Error(), "tick 21") || !strings.Contains(err.Error(), "Dragons[1].Score") {
		t.Errorf("a change from outside the rules gave %v", err)
	}
}

func TestSimulateRefusesBadFlagsAsWrongUsage(t *testing.T) {
	for _, flag := range []string{"--riders=0", "--riders=65", "--ticks=-1", "--rollback=-1", "--rollback=99999", "--mode=chess", "--crowns=0", "--crowns=21", "--variant=tiny"} {
		if status := cli.Execute([]string{"simulate", flag}, io.Discard, "lab", "", &grammar{}); status != 2 {
			t.Errorf("%s exits with %d", flag, status)
		}
	}
}
