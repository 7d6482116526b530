package settings

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/game/tomlfile"
	"wyrmlance/render/smooth"
)

const key = "settings.toml"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func storeWith(t testing.TB, text string) *storage.Store {
	t.Helper()
	store := storage.Open(t.TempDir())
	must(t, store.Save(key, []byte(text)))
	return store
}

func stored(t testing.TB, store *storage.Store, key string) string {
	t.Helper()
	data, err := store.Load(key)
	must(t, err)
	return string(data)
}

func loadQuietly(t testing.TB, store *storage.Store) *File {
	t.Helper()
	file, notices := Open(store)
	if len(notices) > 0 {
		t.Fatalf("notices: %q", notices)
	}
	return file
}

func wantSettings(t testing.TB, got, want Settings) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %+v\nwant %+v", got, want)
	}
}

func version1(t testing.TB) (text string, want Settings) {
	data, err := os.ReadFile("testdata/version1.toml")
	must(t, err)
	want = Settings{
		Name: "Ásta Ржев", Colour: 7, Taught: true, Speed: FullSpeed, Music: 35, Effects: 85, Fullscreen: true,
		Quality: QualityMedium, Smoothing: smooth.Curve,
		OpenRouterPort: true, Recent: []string{"192.0.2.7:7420", "[2001:db8::1]:7421"},
		Match:    LastMatch{game.ModeWaves, "tide", 11, bot.MixOf(game.SkillChampion), 150 * time.Second, Default().Match.Rules},
		Controls: DefaultControls(),
	}
	want.Controls.Keyboard = Bindings{{"Q"}, {"E"}, {"ShiftLeft", "Numpad0"}, {"Z"}, {"L"}, {"F"}, {"G"}, {"Digit1"}, nil, {"V"}}
	want.Controls.KeyboardLeft[Flap] = []string{"R"}
	want.Controls.KeyboardRight[Fire] = []string{"Period"}
	want.Controls.Gamepad[Flap] = []string{"north", "lb"}
	want.Controls.Gamepad[Lunge] = []string{"rs"}
	want.Controls.Gamepad[Clip] = nil
	return string(data), want
}

func TestVersion1ReadsTheSameHoweverItWasSaved(t *testing.T) {
	text, want := version1(t)
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	must(t, err)
	for name, variant := range map[string]string{
		"clean":   text,
		"notepad": "\ufeff" + strings.ReplaceAll(text, "\n", "\r\n"),
		"utf-16":  utf16,
		"spaces":  strings.NewReplacer("\n", " \t\n\n  ", "=", "\u00a0= ").Replace(text),
		"case":    strings.NewReplacer("[sound]", "[Sound]", "music", "MUSIC", "true", "True", "waves", "Waves").Replace(text),
	} {
		t.Run(name, func(t *testing.T) {
			store := storeWith(t, variant)
			file := loadQuietly(t, store)
			wantSettings(t, file.Settings, want)
			file.Music = 1
			must(t, file.Save())
			wantSettings(t, loadQuietly(t, store).Settings, file.Settings)
		})
	}
}

func TestFirstRunWritesCommentedDefaults(t *testing.T) {
	store := storage.Open(t.TempDir())
	wantSettings(t, loadQuietly(t, store).Settings, firstRun())
	text := stored(t, store, key)
	for _, want := range []string{"\nversion = 1\n", "[sound]\n# 0 to 100\nmusic = 70\n", "lerp, curve, ahead or raw.\nsmoothing = \"lerp\""} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
	wantSettings(t, loadQuietly(t, store).Settings, firstRun())
}

func TestEveryChangeSurvivesARestartInAnyLayout(t *testing.T) {
	_, want := version1(t)
	for _, text := range []string{
		"", "name = 'x' # no line end", "[sound]", "sound.music = 1\n", "sound = { music = 1 }\n",
		"[keyboard]\nleft = [\n  'A', # mine\n]\n", "[[later]]\nname = 'x'\n",
	} {
		store := storeWith(t, text)
		file, _ := Open(store)
		file.Settings = want
		must(t, file.Save())
		file, _ = Open(store)
		wantSettings(t, file.Settings, want)
	}
}

func TestCommentsAndKeysOfANewerReleaseAreKept(t *testing.T) {
	kept := []string{"version = 7\n", "# my note\nhat = 'tall'\n", " # quiet at night\n", "reverb = [1, 2]\n", "[[friends]]\nname = 'Birch'\n"}
	store := storeWith(t, kept[0]+kept[1]+"[sound]\nmusic = 5"+kept[2]+kept[3]+kept[4])
	file := loadQuietly(t, store)
	file.Music, file.Name = 6, "Ash"
	must(t, file.Save())
	text := stored(t, store, key)
	for _, want := range append(kept, "music = 6 #", `name = "Ash"`) {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
}

func TestBadValueAndMisspeltKeyAreNamedAndCostNothingElse(t *testing.T) {
	store := storeWith(t, "name = 'Ash'\n[sound]\nmusic = 'loud'\neffcts = 3\n")
	file, notices := Open(store)
	want := Default()
	want.Name = "Ash"
	wantSettings(t, file.Settings, want)
	if len(notices) != 2 || !strings.Contains(notices[0].Error(), "line 3: sound.music must be") || !strings.Contains(notices[1].Error(), "line 4: unknown key effcts") {
		t.Errorf("notices: %q", notices)
	}
	must(t, file.Save())
	if !strings.Contains(stored(t, store, key), "music = 'loud'") {
		t.Error("the bad value was overwritten")
	}
}

func TestABindingThatIsNoListOfNamesKeepsItsDefault(t *testing.T) {
	file, notices := Open(storeWith(t, "[keyboard]\nflap = [['Q']]\nfire = {key = 'Q'}\nchat = ''\n"))
	want := Default()
	want.Controls.Keyboard[Chat] = nil
	wantSettings(t, file.Settings, want)
	if len(notices) < 2 || !strings.Contains(notices[0].Error(), "line 2: keyboard.flap must be") {
		t.Errorf("notices: %q", notices)
	}
}

func TestUnreadableFileIsSetAsideUntouched(t *testing.T) {
	for cause, text := range map[string]string{
		"line 2":    "\ufeffname = 'Ash'\r\nmusic = = 3\r\n",
		"UTF-8":     "name = '\xc5sa'\n",
		"too large": strings.Repeat("#\n", maxFileBytes),
		"nested":    "a = " + strings.Repeat("[", 9999),
	} {
		store := storeWith(t, text)
		file, notices := Open(store)
		wantSettings(t, file.Settings, Default())
		const aside = "settings.unreadable-1.toml"
		if len(notices) != 1 || !strings.Contains(notices[0].Error(), cause) || !strings.Contains(notices[0].Error(), aside) {
			t.Errorf("%s: notices: %q", cause, notices)
		}
		if stored(t, store, aside) != text {
			t.Errorf("%s: the file was changed", cause)
		}
		loadQuietly(t, store)
	}
}

func TestTwoCopiesKeepEachOthersChanges(t *testing.T) {
	store := storeWith(t, "network.recent = ['old']")
	first, second := loadQuietly(t, store), loadQuietly(t, store)
	first.Name, second.Music = "Ash", 3
	first.Remember("one")
	second.Remember("two")
	var copies sync.WaitGroup
	for _, file := range []*File{first, second} {
		copies.Go(func() {
			for range 3 {
				if err := file.Save(); err != nil {
					t.Error(err)
				}
			}
		})
	}
	copies.Wait()
	got := loadQuietly(t, store)
	if slices.Sort(got.Recent); got.Name != "Ash" || got.Music != 3 || !slices.Equal(got.Recent, []string{"old", "one", "two"}) {
		t.Errorf("got %+v", got.Settings)
	}
}

func TestUnwritableFolderCostsANoticeAndNoChange(t *testing.T) {
	blocked := filepath.Join(t.TempDir(), "data")
	must(t, os.WriteFile(blocked, nil, 0o600))
	store := storage.Open(blocked)
	file, notices := Open(store)
	file.Name = "Ash"
	if err := file.Save(); err == nil || len(notices) != 1 || !strings.Contains(notices[0].Error(), "cannot be saved") {
		t.Fatalf("Save gave %v after notices %q", err, notices)
	}
	must(t, os.Remove(blocked))
	must(t, file.Save())
	if got := loadQuietly(t, store).Name; got != "Ash" {
		t.Errorf("the name is %q", got)
	}
}

func TestRecentAddressesAreFewDistinctAndNewestFirst(t *testing.T) {
	var s Settings
	for address := range strings.SplitSeq("a,b,c,d,e,f,g,h,i, E ,", ",") {
		s.Remember(address)
	}
	if got := strings.Join(s.Recent, ""); got != "Eihgfdcb" {
		t.Errorf("got %s", got)
	}
}

// FuzzEdit checks that editing any readable file changes the one value and no other.
func FuzzEdit(f *testing.F) {
	text, _ := version1(f)
	for _, seed := range []string{text, "sound = { music = 1, x = {} }", "Sound . 'music' = '''\n4'''\n[[a]]\n[a.sound]"} {
		f.Add([]byte(seed), uint8(3))
		f.Add([]byte(seed), uint8(4))
	}
	f.Fuzz(func(t *testing.T, data []byte, which uint8) {
		d, err := tomlfile.Parse(data, maxFileBytes)
		if err != nil {
			return
		}
		want, got, defaults := Default(), Default(), Default()
		expected := want.fields()
		decode(d, expected)
		changed := int(which) % len(expected)
		expected[changed] = defaults.fields()[changed]
		if d.Set(expected[changed].path, expected[changed].encode(), "a note") != nil {
			return
		}
		decode(d, got.fields())
		for i, field := range got.fields() {
			if field.encode() != expected[i].encode() {
				t.Fatalf("%s is %s, want %s, in\n%s", field.path, field.encode(), expected[i].encode(), d.Source())
			}
		}
	})
}

func TestAFileThatCannotTakeAChangeIsKeptAsideAndTheChangeIsSaved(t *testing.T) {
	store := storeWith(t, "name = 'Ash'\nsound = 3\n")
	file, _ := Open(store)
	file.Music = 5
	if err := file.Save(); err == nil || !strings.Contains(stored(t, store, "settings.unreadable-1.toml"), "sound = 3") {
		t.Errorf("Save gave %v", err)
	}
	wantSettings(t, loadQuietly(t, store).Settings, file.Settings)
}
