package cli

import (
	"io"
	"strings"
	"testing"
)

type program struct {
	Common
	Name string
	Join joinCommand `cmd:""`
}

type joinCommand struct {
	Address  string `arg:""`
	Password string
	Spectate bool
	Bots     *Bots
}

func (joinCommand) Run() error { return nil }

func TestAnEmptyValueIsAValue(t *testing.T) {
	var got program
	if status := Execute([]string{"join", "--password", "", "lair"}, io.Discard, "program", "", &got); status != exitDone || got.Join != (joinCommand{Address: "lair"}) {
		t.Errorf("status %d, %+v", status, got)
	}
}

func TestFlagsMayStandAnywhereAndHoldAnyValue(t *testing.T) {
	want := program{Name: "join", Join: joinCommand{Address: "lair", Password: "-x-", Spectate: true}}
	for _, line := range []string{
		"join lair --name join --password -x- --spectate",
		"join --name join --password -x- --spectate lair",
		"--name join --password -x- --spectate join lair",
		"--password=-x- join --spectate lair --name=join",
	} {
		var got program
		var stderr strings.Builder
		if status := Execute(strings.Fields(line), &stderr, "program", "", &got); status != exitDone || got != want {
			t.Errorf("%s: status %d, %+v, %q", line, status, got, &stderr)
		}
	}
}

func TestWrongUsageNamesWhatIsWrong(t *testing.T) {
	for line, cause := range map[string]string{
		"join lair --bots -1":             "0 to 64",
		"stray join lair":                 "stray",
		"--frobnicate join it":            "--frobnicate",
		"join lair --password":            "--password",
		"join lair --password --spectate": "--password",
	} {
		var stderr strings.Builder
		status := Execute(strings.Fields(line), &stderr, "program", "", &program{})
		if said := stderr.String(); status != exitUsage || !strings.Contains(said, cause) || strings.Count(said, "\n") != 1 {
			t.Errorf("%s: status %d, %q", line, status, said)
		}
	}
}
