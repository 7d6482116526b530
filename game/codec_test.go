package game

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"
)

func TestEncodingIsTheFieldsInOrderLittleEndian(t *testing.T) {
	s, _ := brawling(t, ModeWaves, MaxRiders, 0)
	plain, err := binary.Append([]byte("prefix"), binary.LittleEndian, &s.State)
	if err != nil || !bytes.Equal(plain, s.Encode([]byte("prefix"))) {
		t.Fatalf("Encode differs from encoding/binary (%v)", err)
	}
	var decoded State
	if err := decoded.Decode(s.Encode(nil)); err != nil || decoded != s.State {
		t.Fatalf("the state did not survive its encoding (%v)", err)
	}
}

func TestStateStaysSmall(t *testing.T) {
	if stateBytes > 20<<10 {
		t.Errorf("a state takes %d bytes, and every tick of history holds one", stateBytes)
	}
}

func TestHashCodecAndDiffNoticeEachField(t *testing.T) {
	var zero State
	for i, field := range Fields() {
		if testing.Short() && i%7 != 0 {
			continue
		}
		encoded := zero.Encode(nil)
		encoded[field.Offset] = 1
		var changed State
		if err := changed.Decode(encoded); err != nil {
			// A foe's seat cannot be taken by one change alone.
			if !strings.HasSuffix(field.Name, ".Status") {
				t.Fatalf("%s: %v", field.Name, err)
			}
			if _, err := binary.Decode(encoded, binary.LittleEndian, &changed); err != nil {
				t.Fatal(err)
			}
		}
		if changed.Hash() == zero.Hash() || !bytes.Equal(changed.Encode(nil), encoded) {
			t.Fatalf("the hash or the codec misses %s", field.Name)
		}
		if got := Diff(&zero, &changed); len(got) != 1 || got[0] != (Difference{field.Name, 0, 1}) {
			t.Fatalf("changing %s gives the differences %v", field.Name, got)
		}
	}
}

func TestDiffNamesSignedFields(t *testing.T) {
	var a, b State
	b.Dragons[3].Pos.X = -7
	want(t, "difference", Diff(&a, &b)[0].String(), "Dragons[3].Pos.X: 0 != -7")
}

func TestDecodeRefusesAnImpossibleStateAndKeepsTheOldOne(t *testing.T) {
	for cause, spoil := range map[string]func(*State){
		"Round.Mode":       func(s *State) { s.Round.Mode = Mode(len(modes)) },
		"Dragons[2].Held":  func(s *State) { s.Dragons[2].Held = Item(len(items)) },
		"Dragons[2].Vel.Y": func(s *State) { s.Dragons[2].Vel.Y = -1 << 30 },
		"Tick":             func(s *State) { s.Tick = -1 },
		"events":           func(s *State) { s.EventCount = maxEvents + 1 },
		"colour":           func(s *State) { s.Dragons[0].Colour = Colours },
		"boss in seat 1":   func(s *State) { s.Dragons[1] = Dragon{Status: StatusAlive, Role: RoleBoss} },
		"bolt 4":           func(s *State) { s.Bolts[4].Turned = MaxDragons + 1 },
	} {
		var bad State
		spoil(&bad)
		kept := State{Tick: 5}
		if err := kept.Decode(bad.Encode(nil)); err == nil || !strings.Contains(err.Error(), cause) || kept.Tick != 5 {
			t.Errorf("%s: error %v, tick %d", cause, err, kept.Tick)
		}
	}
	if err := new(State).Decode([]byte{1}); err == nil {
		t.Error("one byte was accepted as a state")
	}
}
