package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"golang.org/x/text/encoding/unicode"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
)

func mustParse(t *testing.T, text []byte) config {
	t.Helper()
	c, err := parseConfig(text, "/etc", noArenas(t))
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func parseFlags(t *testing.T, args ...string) *flags {
	t.Helper()
	f := new(flags)
	if _, err := kong.Must(f).Parse(args); err != nil {
		t.Fatal(err)
	}
	return f
}

func writeFile(t *testing.T, dir, name string, data []byte) string {
	t.Helper()
	path := filepath.Join(dir, name)
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestExampleConfigShowsTheDefaults(t *testing.T) {
	example, defaults := mustParse(t, exampleConfig), mustParse(t, nil)
	defaults.host.Modes = []game.Mode{game.ModeMelee}
	if !reflect.DeepEqual(example, defaults) {
		t.Errorf("the example gives\n%+v\nand no file gives\n%+v", example, defaults)
	}
}

func TestConfigOfVersionOneReadsAsPeopleSaveIt(t *testing.T) {
	clean, err := os.ReadFile("testdata/server-v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	want := mustParse(t, clean)
	if h := want.host; h.Name != "Café Wyrm" || h.Round != 90*time.Second || len(h.Rotation) != 2 || h.Modes[1] != game.ModeWaves ||
		h.MaxSpectators != -1 || h.Bots != 4 || want.record != filepath.Join("/etc", "replays") || !want.JSONLog {
		t.Errorf("read %+v", want)
	}
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
	for name, text := range map[string][]byte{
		"BOM":    append([]byte("\ufeff"), clean...),
		"CRLF":   bytes.ReplaceAll(clean, []byte("\n"), []byte("  \r\n\r\n")),
		"UTF-16": utf16,
		"case":   []byte(strings.NewReplacer("[match]", "[ Match ]", "bots", "BOTS", `"waves"`, `" Waves "`, "90s", "90 S", "spire", "SPIRE").Replace(string(clean))),
	} {
		if got := mustParse(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: read %+v", name, got)
		}
	}
}

func TestBadConfigNamesItsLineAndCause(t *testing.T) {
	for text, want := range map[string][]string{
		"name = 'x'\n\npasword = 'y'":           {"line 3", "pasword"},
		"[match]\nround = 3":                    {"line 2", "unit"},
		"[match]\n\nmodes = ['football']":       {"line 3", "football"},
		"[match]\nrotation = ['nowhere']":       {"line 2", "nowhere"},
		"[match]\nvariants = ['gale',\n'hats']": {"line 3", "hats"},
		"[match]\ncrowns = 0":                   {"line 2", "20"},
		"[match]\nskill = 'knight, king'":       {"line 2", "king"},
		"[limits]\nplayers = 65":                {"line 2", "64"},
		"listen = ':99999'":                     {"line 1", "port"},
		"version = 2\nfuture = true":            {"newer release"},
	} {
		_, err := parseConfig([]byte(text), t.TempDir(), noArenas(t))
		for _, part := range want {
			if err == nil || !strings.Contains(err.Error(), part) {
				t.Errorf("%q: %v does not say %q", text, err, part)
			}
		}
	}
}

func TestConfigTakesCrownsVariantsAndMixedSkillsAndFlagsReplaceThem(t *testing.T) {
	path := writeFile(t, t.TempDir(), "server.toml", []byte("[match]\ncrowns = 3\nvariants = ['Eruption', 'no rail']\nskill = 'legend, squire'"))
	for flags, want := range map[string]string{
		"": "3; brittle, rising-lava, no-rail; squire, legend",
		"--crowns 9 --variant gale --variant swift --skill champion": "9; swift, gale; champion",
	} {
		c, err := loadConfig(parseFlags(t, strings.Fields(flags+" --config "+path)...))
		if got := fmt.Sprintf("%d; %v; %v", c.host.Rules.Crowns, c.host.Rules.Variants, c.host.Skills()); err != nil || got != want {
			t.Errorf("%q gave %q, %v", flags, got, err)
		}
	}
}

func TestFlagsOverrideTheConfig(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, dir, "own.toml", arenafile.Text(arenas.All()[1]))
	path := writeFile(t, dir, "server.toml", []byte("password = 'old'\n[match]\nbots = 4\nround = '1m'\nmodes = ['waves']\nrotation = ['own.toml']"))
	c, err := loadConfig(parseFlags(t, "--config", path, "--bots", "0", "--password", "", "--mode", "teams"))
	h := c.host
	if err != nil || h.Bots != 0 || h.Password != "" || h.Mode != game.ModeTeams || h.Modes != nil || h.Round != time.Minute || len(h.Rotation) != 1 {
		t.Errorf("got %+v, %v", h, err)
	}
}

func TestFailuresAreOneLineWithTheirStatus(t *testing.T) {
	taken := start(t)
	for _, c := range []struct {
		args   []string
		status int
		cause  string
	}{
		{[]string{"--listen", taken.address.String()}, 1, "in use"},
		{[]string{"--listen", "127.0.0.1:70000"}, 1, "port"},
		{[]string{"--arena", "no\nwhere"}, 1, "where"},
		{[]string{"--config", "missing.toml"}, 1, "missing.toml"},
		{[]string{"--listen", "127.0.0.1:0", "--config", writeFile(t, t.TempDir(), "cut.toml", nil)}, 1, "empty"},
		{[]string{"--listed"}, 1, "--meet"},
		{[]string{"--meet", "ftp://127.0.0.1"}, 2, "meeting server"},
		{[]string{"--stun", "127.0.0.1:70000"}, 2, "port"},
		{[]string{"--bots", "65"}, 2, "0 to 64"},
		{[]string{"--round", "3"}, 2, "unit"},
		{[]string{"--frobnicate"}, 2, "frobnicate"},
	} {
		var stderr bytes.Buffer
		args := append([]string{"--data", t.TempDir(), "--listen", "127.0.0.1:0"}, c.args...)
		status := cli.Execute(args, &stderr, "server", "", &quietFlags{})
		if line := stderr.String(); status != c.status || !strings.Contains(line, c.cause) || strings.Count(line, "\n") != 1 {
			t.Errorf("%v: status %d, %q", c.args, status, line)
		}
	}
}

// quietFlags runs the server without touching the test's signals or terminal.
type quietFlags struct{ flags }

func (f *quietFlags) Run() error {
	return serve(endedContext(), &f.flags, strings.NewReader(""), io.Discard, io.Discard)
}

func FuzzParseConfig(f *testing.F) {
	f.Add(exampleConfig)
	dir := f.TempDir()
	f.Fuzz(func(t *testing.T, data []byte) {
		if bytes.ContainsAny(data, `\`) || bytes.Contains(data, []byte(`"/`)) || bytes.Contains(data, []byte("'/")) || bytes.Contains(data, []byte("..")) {
			return // A rotation must not name a file outside the test's folder.
		}
		if c, err := parseConfig(data, dir, storage.Open(dir).Arenas()); err == nil && (c.host.MaxPlayers < 1 || c.host.Round < time.Second) {
			t.Fatalf("accepted %+v", c)
		}
	})
}

func FuzzParseBans(f *testing.F) {
	f.Add([]byte("version = 1\n[[ban]]\naddresses = '2001:db8::/64'\nnote = 'x'"))
	f.Fuzz(func(t *testing.T, data []byte) {
		bans, err := parseBans(data)
		for _, b := range bans {
			if err == nil && !b.addresses.IsValid() {
				t.Fatalf("accepted %+v", b)
			}
		}
	})
}

func noArenas(t *testing.T) storage.ArenaShelf { return storage.Open(t.TempDir()).Arenas() }

func TestRotationAndFlagFindArenasInTheDataFolder(t *testing.T) {
	data, path := t.TempDir(), filepath.Join(t.TempDir(), "server.toml")
	_, err := storage.Open(data).Arenas().Add("moat", []byte("version = 1\nname = \"The Moat\"\nwidth = 1280\nheight = 720\nspawns = [[200, 200], [900, 200]]\n"))
	if err := cmp.Or(err, os.WriteFile(path, []byte("[match]\nrotation = [\"tide\", \"Moat\"]\n"), 0o644)); err != nil {
		t.Fatal(err)
	}
	c, err := loadConfig(parseFlags(t, "--config", path, "--data", data, "--arena", "moat"))
	if err != nil || c.host.Arena.Name != "The Moat" || c.host.Rotation[1].Name != "The Moat" {
		t.Fatalf("%+v, %v", c.host, err)
	}
}
