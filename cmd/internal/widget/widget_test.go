package widget

import (
	"slices"
	"testing"
	"unicode"
	"unicode/utf8"

	"pgregory.net/rapid"

	"wyrmlance/render/geom"
)

// form is a menu with one item of each kind.
type form struct {
	Menu
	name           Field
	count, presses int
	level          float64
}

func newForm() *form {
	return &form{
		Menu: Menu{Box: geom.Rect{X: 0, Y: 0, W: 400, H: 200}, RowHeight: 50, Paste: func(f *Field) { f.Paste(" pasted\r\n\x1b") }},
		name: Field{Limit: 12},
	}
}

func (f *form) do(inputs ...Input) {
	for _, in := range inputs {
		f.SetItems([]Item{
			{Label: "Heading"},
			{ID: "name", Label: "Name", Field: &f.name},
			{ID: "count", Label: "Count", Step: func(by int) { f.count += by }},
			{ID: "level", Label: "Level", Level: f.level, Slide: func(level float64) { f.level = level }},
			{ID: "go", Label: "Go", Press: func() { f.presses++ }},
		})
		f.Update(&in)
	}
}

func key(intent Intent) Input    { return Input{Intents: intent} }
func button(intent Intent) Input { return Input{Intents: intent, Gamepad: true} }
func click(x, y float64) Input   { return Input{Pointer: geom.Pt(x, y), Click: true, Holding: true} }

func (f *form) clickKey(label string) {
	keys := f.Keyboard.Keys()
	at := keys[slices.IndexFunc(keys, func(k Key) bool { return k.Label == label })]
	f.do(click(at.Box.Centre().X, at.Box.Centre().Y))
}

func (f *form) want(t *testing.T, name string, count int, level float64) {
	t.Helper()
	if f.name.Text() != name || f.count != count || f.level != level || f.presses != 1 {
		t.Errorf("name %q, count %d, level %v, %d presses", f.name.Text(), f.count, f.level, f.presses)
	}
}

func TestKeyboardAlone(t *testing.T) {
	f := newForm()
	f.do(Input{Typed: []rune("sé"), Lettered: Down}, key(Left), key(Erase), key(End), key(Paste), key(Confirm),
		key(Left), Input{Lettered: Down}, key(Right), key(Down), key(Confirm))
	f.want(t, "épasted", -1, 0.1)
}

func TestGamepadAlone(t *testing.T) {
	f := newForm()
	f.do(button(Confirm), button(Confirm), button(Right), button(Confirm), button(Pause),
		button(Right), button(Down), button(Down), button(Confirm))
	f.want(t, "qw", 1, 0)
}

func TestMouseAlone(t *testing.T) {
	f := newForm()
	f.do(click(370, 75))
	for _, label := range []string{keyShift, "H", "i", "x", keyErase, keyDone} {
		f.clickKey(label)
	}
	f.do(click(200, 125), click(200, 175), Input{Pointer: geom.Pt(900, 0), Holding: true}, Input{Scroll: 5}, click(20, 175))
	f.want(t, "Hi", -1, 1)
}

func TestSuggestionGivesWayToTyping(t *testing.T) {
	f := newForm()
	f.name.Suggest("Rider")
	f.do(Input{Typed: []rune("A")}, Input{Typed: []rune("da")})
	if f.name.Text() != "Ada" {
		t.Errorf("got %q", f.name.Text())
	}
}

func TestFocusStaysOnItsItemWhenTheListChanges(t *testing.T) {
	m := Menu{Box: geom.Rect{H: 100}, RowHeight: 10}
	items := []Item{{ID: "a", Label: "a", Press: func() {}}, {ID: "b", Label: "b", Press: func() {}}}
	m.SetItems(items)
	m.Update(&Input{Intents: Down})
	items[1].Label = "renamed"
	m.SetItems(append([]Item{{ID: "new", Label: "new", Press: func() {}}}, items...))
	if m.Focused().Label != "renamed" {
		t.Errorf("the focus went to %q", m.Focused().Label)
	}
	m.SetItems(items[:1])
	if m.Focused().Label != "a" {
		t.Errorf("after a removal the focus is on %q", m.Focused().Label)
	}
	m.SetItems(nil)
	m.Update(&Input{Intents: Down | Confirm, Click: true})
}

func TestAnyInputKeepsTheFormSound(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		f := newForm()
		for range 40 {
			f.do(Input{
				Intents: 1 << rapid.IntRange(0, 16).Draw(t, "intent"), Gamepad: rapid.Bool().Draw(t, "gamepad"),
				Typed: []rune(rapid.StringN(0, 3, -1).Draw(t, "typed")), Click: rapid.Bool().Draw(t, "click"),
				Pointer: geom.Pt(rapid.Float64Range(-10, 1000).Draw(t, "x"), rapid.Float64Range(-10, 700).Draw(t, "y")),
			})
			text := f.name.Text()
			unprintable := slices.ContainsFunc([]rune(text), func(r rune) bool { return !unicode.IsPrint(r) })
			if !f.Focused().Usable() || unprintable || utf8.RuneCountInString(text) > f.name.Limit || f.level < 0 || f.level > 1 {
				t.Fatalf("focus on %q, text %q, level %v", f.Focused().Label, text, f.level)
			}
		}
	})
}
