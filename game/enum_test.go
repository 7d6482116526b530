package game

import "testing"

func TestNamesAreReadAsPeopleTypeThem(t *testing.T) {
	if mode, err := ParseMode(" Waves\r"); mode != ModeWaves || err != nil {
		t.Errorf("got %v, %v", mode, err)
	}
	_, err := ParseSkill("god\n")
	want(t, "error", err.Error(), `unknown skill "god\n": choose from squire, knight, champion`)
	want(t, "named events", len(eventNames), int(EventKinds))
	want(t, "a stray value", Mode(9).String(), "unknown(9)")
}
