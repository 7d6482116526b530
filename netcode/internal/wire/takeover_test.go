package wire

import (
	"reflect"
	"testing"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
)

func FuzzInTakeover(f *testing.F) {
	recap := Recap{Lineage: Lineage{1, 2, 3}, Through: 9, Ticks: []RecapTick{{Hash: 7, Commands: game.Commands{{Buttons: game.PressFlap}}}}}
	f.Add(Encode(&Vote{Cast: true, Recap: recap}))
	f.Add(Encode(&Claim{Epoch: 4, Recap: recap}))
	f.Fuzz(func(t *testing.T, data []byte) {
		if first, err := InTakeover(data); err == nil {
			if _, err := InTakeover(Encode(first)); err != nil {
				t.Errorf("what was read cannot be sent on: %v", err)
			}
		}
	})
}

func TestRosterCrossesWholeOrIsRefused(t *testing.T) {
	sent := &Roster{roster.Roster{MaxPlayers: 4, MaxSpectators: 2}}
	id, _ := sent.Admit(roster.Credential{1}, true)
	if err := sent.SetPlayers(id, roster.Request{Profiles: []game.Profile{{Name: game.NewName("Ada")}}}); err != nil {
		t.Fatal(err)
	}
	if got, err := FromHost(Encode(sent), new(News)); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("got %+v, %v", got, err)
	}
	sent.Members = nil
	if _, err := FromHost(Encode(sent), new(News)); err == nil {
		t.Error("a seat whose owner is no member was taken")
	}
}
