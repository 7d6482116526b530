package game

import "testing"

func TestEveryModeDescribesItself(t *testing.T) {
	for _, mode := range Modes() {
		parsed, err := ParseMode(mode.Title())
		if parsed != mode || err != nil || !mode.Valid() || mode.About() == "" {
			t.Errorf("%s: title %q gives %v, %v; about %q", mode, mode.Title(), parsed, err, mode.About())
		}
		want(t, mode.String()+" deals sides", newScene(t, openSky(), mode, 2).Dragons[0].Team != TeamNone, mode.HasSides())
	}
	want(t, "a mode past the last is valid", Mode(len(Modes())).Valid(), false)
	want(t, "a skill past the last is valid", Skill(len(Skills())).Valid(), false)
}

func TestNamesAreReadAsPeopleTypeThem(t *testing.T) {
	if mode, err := ParseMode(" Waves\r"); mode != ModeWaves || err != nil {
		t.Errorf("got %v, %v", mode, err)
	}
	_, err := ParseSkill("god\n")
	want(t, "error", err.Error(), `unknown skill "god\n": choose from squire, knight, champion, legend`)
	want(t, "named events", len(eventNames), int(EventKinds))
	want(t, "a stray value", Mode(9).String(), "unknown(9)")
}
