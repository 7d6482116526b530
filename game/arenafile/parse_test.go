package arenafile_test

import (
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"wyrmlance/game"
	"wyrmlance/game/arenafile"
)

func fixture(t testing.TB) string {
	text, err := os.ReadFile("testdata/version1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func vec(x, y game.Fixed) game.Vec { return game.Vec{X: x * game.Unit, Y: y * game.Unit} }

func rect(x, y, w, h game.Fixed) game.Rect {
	return game.Rect{X: x * game.Unit, Y: y * game.Unit, W: w * game.Unit, H: h * game.Unit}
}

var version1 = &game.Arena{
	Name: "Côte de feu", About: "A little of everything.", Theme: "tide",
	Width: 1280 * game.Unit, Height: 720 * game.Unit, MinRiders: 2, MaxRiders: 8,
	Lava: game.Lava{Level: 690 * game.Unit, Rise: 120 * game.Unit, Period: 600},
	Ledges: []game.Ledge{
		{Rect: rect(520, 400, 240, 24)},
		{Rect: rect(1240, 300, 120, 20), Travel: vec(0, 100), Period: 150, Crumbles: true},
		{Rect: rect(1200, 300, 120, 20), Travel: vec(0, 100), Period: 150, Crumbles: true},
	},
	Draughts: []game.Draught{
		{Rect: rect(300, 100, 100, 400), Push: game.Vec{X: 64, Y: -384}},
		{Rect: rect(880, 100, 100, 400), Push: game.Vec{X: -64, Y: -384}},
	},
	Spawns: []game.Vec{vec(560, 378), vec(720, 378), vec(200, 200), vec(1080, 200)},
	Spots:  []game.Vec{vec(640, 600)},
	Nest:   vec(640, 378),
}

func TestVersionOneOpensHoweverItIsSpelt(t *testing.T) {
	clean := fixture(t)
	for name, text := range map[string]string{
		"as it is":          clean,
		"its normal form":   string(arenafile.Text(version1)),
		"from Notepad":      "\ufeff" + strings.ReplaceAll(clean, "\n", " \r\n\r\n"),
		"in capitals":       strings.NewReplacer("ledge", "Ledge", "width", "WIDTH", "tide", "TIDE", "true", "True").Replace(clean),
		"decomposed accent": strings.Replace(clean, "ô", "o\u0302", 1),
		"padded name":       strings.Replace(clean, "Côte de feu", " Côte  de\tfeu ", 1),
		"an escape":         strings.Replace(clean, "de feu", `de \u001bfeu`, 1),
	} {
		if got, err := arenafile.Parse([]byte(text)); !reflect.DeepEqual(got, version1) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestWhatIsLeftOutHasADefault(t *testing.T) {
	got, err := arenafile.Parse([]byte("version=1\nname='Sky'\nwidth=1000\nheight=600\nspawns=[[100,100],[500,100]]"))
	want := &game.Arena{
		Name: "Sky", Theme: "caldera", Width: 1000 * game.Unit, Height: 600 * game.Unit, MinRiders: 1, MaxRiders: 64,
		Lava: game.Lava{Level: 560 * game.Unit}, Spawns: []game.Vec{vec(100, 100), vec(500, 100)}, Nest: vec(100, 100),
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAFaultGetsItsLineAndCause(t *testing.T) {
	clean := fixture(t)
	ledges := func(n int) string {
		return strings.Repeat("[[ledge]]\nx=0\ny=0\nwidth=16\nheight=16\n", n) + "[[draught]]"
	}
	for _, c := range []struct{ from, to, want string }{
		{clean, " \n# nothing\n", "line 1: the file is empty"},
		{"version = 1\n", "", "line 1: version is missing"},
		{"version = 1\n", "version = 3\nportals = 3\n", "line 2: the arena needs a newer release"},
		{"width = 240", "widht = 240", `line 26: unknown key "widht"; the keys here are x, y, width, height`},
		{"width = 240\n", "", "line 23: ledge.width is missing"},
		{`"tide"`, `"moon"`, "line 5: theme must be one of caldera, spire, ruins, tide, chimney, forge, expanse"},
		{"Côte de feu", " ", "line 3: name must not be blank"},
		{"Côte de feu", strings.Repeat("ô", 33), "line 3: name is too long"},
		{"width = 1280", "width = 5121", "line 6: width must be a whole number from 960 to 5120"},
		{"[2, 8]", "[8, 2]", "line 8: riders must be a whole number from 8 to 64"},
		{"[200, 200]", "[540, 379]", "line 14: spawns has [540, 379] inside the ledge on line 23"},
		{"[200, 200]", "[1190, 300]", "line 14: spawns has [1190, 300] inside the ledge on line 29"},
		{"[200, 200]", "[20, 380]", "line 14: spawns has [20, 380] in the path of the moving ledge on line 29"},
		{"[200, 200]", "[200, 560]", "line 14: spawns has [200, 560] in the lava, which reaches y = 570"},
		{"[200, 200]", "[200]", "line 14: spawns needs two numbers"},
		{"[560, 378],\n  [200, 200]", "[640, 378]", "line 12: spawns needs at least 2 places"},
		{"[640, 600]", "[640, 680]", "line 16: items has [640, 680] in the lava"},
		{"nest = [640, 378]", "wave = [{foes = []}]", "line 11: wave.foes needs at least one"},
		{"nest = [640, 378]", "wave = [{foes = ['ram', 'mite']}]", "line 11: wave.foes has a boss, who must come alone"},
		{"nest = [640, 378]", "nests = [[100, 100]]", "line 11: nests needs two"},
		{"nest = [640, 378]", "nests = [[100, 100], [200, 100]]", "line 11: nests must be at least 208 apart"},
		{"nest = [640, 378]", "nests = [[100, 100], [640, 410]]", "line 11: nests has [640, 410] inside the ledge"},
		{"nest = [640, 378]", "nest = [640, 410]", "line 11: nest has [640, 410] inside the ledge"},
		{"rise = 120", "rise = 451", "line 20: lava.rise must be a whole number from 0 to 450"},
		{"period = 7.5", "period = 1.5", "line 35: ledge.period is too short for a swing that long: it must be at least 1.9 seconds"},
		{"period = 7.5\n", "", "line 29: ledge.period is missing"},
		{"[0, 100]", "[0, -301]", "line 34: ledge.travel must be a whole number from -300 to 400"},
		{"0.25", "nan", "line 43: draught.push must be a number from -4 to 4"},
		{"[[draught]]", ledges(63), "line 348: ledge has too many entries: 65, and the limit is 64"},
		{"[[draught]]", ledges(31), "line 188: ledge has too many entries once they are mirrored: the limit is 64"},
	} {
		_, err := arenafile.Parse([]byte(strings.Replace(clean, c.from, c.to, 1)))
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("got %v\nwant %s", err, c.want)
		}
	}
}

func TestEveryPushSurvivesTheNormalForm(t *testing.T) {
	arena := *version1
	for push := -4 * game.Unit; push <= 4*game.Unit; push += 7 {
		arena.Draughts = []game.Draught{{Rect: rect(0, 0, 16, 16), Push: game.Vec{X: push}}}
		if got, err := arenafile.Parse(arenafile.Text(&arena)); !reflect.DeepEqual(got, &arena) {
			t.Fatalf("a push of %d came back as %+v, %v", push, got, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(fixture(f)))
	f.Add(arenafile.Text(version1))
	f.Add(fmt.Appendf(nil, "version=1\nname='a'\nwidth=960\nheight=540\nspawns=[[0,22],[960,99]]\nledge=[%s]", "{x=-9,y=200,width=960,height=16}"))
	f.Fuzz(func(t *testing.T, text []byte) {
		arena, err := arenafile.Parse(text)
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error is not one plain line: %q", err)
			}
			return
		}
		if again, err := arenafile.Parse(arenafile.Text(arena)); !reflect.DeepEqual(arena, again) {
			t.Fatalf("%+v came back as %+v, %v", arena, again, err)
		}
	})
}

func TestNestsNeedVersionTwoAndSurviveTheNormalForm(t *testing.T) {
	arena := *version1
	arena.Nests = [2]game.Vec{vec(100, 100), vec(700, 100)}
	text := arenafile.Text(&arena)
	if got, err := arenafile.Parse(text); !reflect.DeepEqual(got, &arena) || !strings.HasPrefix(string(text), "version = 2") {
		t.Errorf("%v from\n%s", err, text)
	}
	if text := arenafile.Text(version1); !strings.HasPrefix(string(text), "version = 1") {
		t.Errorf("an arena with no nests became\n%s", text)
	}
}
