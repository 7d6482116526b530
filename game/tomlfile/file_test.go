package tomlfile_test

import (
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"wyrmlance/game/tomlfile"
)

const (
	limit = 64 << 10
	clean = `name = "Zoë [[[[[[[[[ TRUE" # it's [[[[[[[[[ “fine”
[sound]
full_screen = true
volume = 0.5
mode = "teams"
seats = [1_000, 0x10]
`
)

type values struct {
	name, mode string
	full       bool
	volume     float64
	seats      []int
}

func read(text string) (values, error) {
	file, err := tomlfile.Parse([]byte(text), limit)
	if err != nil {
		return values{}, err
	}
	sound := file.Get("sound")
	v := values{
		name:   file.Need("name").Text(""),
		full:   sound.Get("full_screen").Bool(false),
		volume: sound.Get("volume").Float(0, 1, 1),
		mode:   sound.Get("mode").Choice([]string{"melee", "teams"}, "melee"),
	}
	for _, seat := range sound.Get("seats").List(2) {
		v.seats = append(v.seats, seat.Int(0, 1000, 0))
	}
	return v, file.Strict()
}

func encoded(e encoding.Encoding) string {
	text, _ := e.NewEncoder().String(clean)
	return text
}

func edited(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func TestAFileReadsTheSameHoweverItIsSaved(t *testing.T) {
	want := values{"Zoë [[[[[[[[[ TRUE", "teams", true, 0.5, []int{1000, 16}}
	for name, text := range map[string]string{
		"clean":           clean,
		"BOM":             "\ufeff" + clean,
		"UTF-16 LE":       encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16 BE":       encoded(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"CRLF":            edited("\n", "\r\n"),
		"CR":              edited("\n", "\r"),
		"spaces":          edited("\n", " \t\n\n  ", "[sound]", "[ sound ]", `"teams"`, `" teams "`),
		"no-break spaces": edited(" = ", "\u00a0=\u200b"),
		"letter case":     edited("sound", "SOUND", "full_screen", "Full-Screen", "true", "True", "teams", "Teams"),
		"quoted numbers":  edited("0.5", `"0.5"`, "0x10", "16.0"),
		"dotted keys":     edited("[sound]\n", "", "full_", "sound.full_", "volume", "sound.volume", "mode", "Sound.mode", "seats", "sound.seats"),
	} {
		if got, err := read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestAFaultGetsItsLineAndCause(t *testing.T) {
	for _, c := range [][2]string{
		{encoded(charmap.Windows1252), "line 1: the text is not UTF-8"},
		{encoded(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)), "line 1: the text is not UTF-8"},
		{"a\x00=\x001\x00", "line 1: a zero byte"},
		{edited(`"teams"`, "“teams”"), "line 5: a curly quotation mark"},
		{edited(`"teams"`, "teams"), "line 5: not valid TOML"},
		{edited("0.5", "0,5"), "line 4: not valid TOML"},
		{edited("0.5", "1.5"), `line 4: sound.volume must be a number from 0 to 1, not "1.5"`},
		{edited("true", "[]"), "line 3: sound.full_screen must be one of true, false, not a list"},
		{edited("0x10", "\n2.5"), "line 7: sound.seats must be a whole number"},
		{edited("0x10", "2,\n3"), "line 7: sound.seats has too many entries: 3, and the limit is 2"},
		{edited("mode", "Volume"), `line 5: "volume" is already set on line 4`},
		{clean + "[Sound]", `line 7: "sound" is already set on line 2`},
		{edited("mode", `"m\u001b"`, "0.5", "9"), `line 5: unknown key "m\x1b"; the keys here are full_screen, volume, mode, seats`},
		{"name = 1\nsound = 3", `line 2: sound must be a table, not "3"`},
		{"", "line 1: name is missing"},
	} {
		if _, err := read(c[0]); err == nil || !strings.HasPrefix(err.Error(), c[1]) {
			t.Errorf("got %v\nwant %s", err, c[1])
		}
	}
}

func TestKeysThatNobodyAskedForAreListed(t *testing.T) {
	file, err := tomlfile.Parse([]byte("a = 1\nNew = 'x'\n[b]\nc = 2\n\"d = e\" = [1.5,\n true]\n[[f.g]]\nh = 2026-01-02"), limit)
	if err != nil {
		t.Fatal(err)
	}
	file.Get("a")
	file.Get("b").Get("c")
	got := map[string]int{}
	for _, v := range file.Unknown() {
		got[v.Key()] = v.Line()
	}
	if want := map[string]int{"New": 2, "d = e": 5, "f": 7}; !reflect.DeepEqual(got, want) || file.Err() != nil {
		t.Errorf("got %v, %v", got, file.Err())
	}
}
