package roster

import (
	"bytes"
	"encoding/gob"
	"errors"
	"fmt"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode/reason"
)

func profiles(names ...string) (all []game.Profile) {
	for _, name := range names {
		all = append(all, game.Profile{Name: game.NewName(name)})
	}
	return all
}

// arrive admits a member, and gives it a rider for each name.
func arrive(r *Roster, credential byte, names ...string) (MemberID, error) {
	id, err := r.Admit(Credential{credential}, len(names) > 0)
	if err == nil {
		err = r.SetPlayers(id, Request{Profiles: profiles(names...)})
	}
	return id, err
}

func TestCredentialLeadsBackToTheSameSeats(t *testing.T) {
	r := &Roster{MaxPlayers: 2}
	id, _ := arrive(r, 1, "Ada", "Bo")
	held := r.Seats
	r.Lose(id)
	if _, err := arrive(r, 2, "Cy"); !errors.Is(err, reason.Reason{Code: reason.Full, Count: 2, Limit: 2}) {
		t.Errorf("a newcomer to held seats got %v", err)
	}
	back, err := arrive(r, 1, "Ada", "Bo")
	if r.SetAway(id, false); back != id || err != nil || r.Seats != held || len(r.Expired()) > 0 {
		t.Errorf("member %d came back as %d (%v) to %+v", id, back, err, r.Seats[:2])
	}
}

func TestNewcomersTakeAnOverdueCouchFromItsLastSeat(t *testing.T) {
	r := &Roster{MaxPlayers: 2}
	couch, _ := arrive(r, 1, "Ada", "Bo")
	r.Lose(couch)
	r.Now += game.Tick(Grace/game.TickLength) + 1
	if _, err := arrive(r, 2, "Cy"); err != nil || r.seatOf(couch, 0) == nil || r.seatOf(couch, 1) != nil {
		t.Fatalf("%v: %+v", err, r.Seats[:2])
	}
	if _, err := arrive(r, 3, "Ada"); err != nil || len(r.Expired()) != 1 || r.Seats[0].Profile.Name.String() != "Ada" {
		t.Errorf("%v: %+v", err, r.Members)
	}
}

func TestBanOutlastsAnyNumberOfVisitors(t *testing.T) {
	r := &Roster{MaxPlayers: 1}
	banned, _ := arrive(r, 1, "Ada")
	r.Remove(banned, ExitBanned)
	for n := range 2 * maxDeparted {
		id, _ := r.Admit(Credential{2, byte(n), byte(n >> 8)}, true)
		r.Remove(id, ExitLeft)
	}
	if _, err := arrive(r, 1, "Ada"); !errors.Is(err, reason.Banned) || len(r.Departed) > maxDeparted {
		t.Errorf("got %v, with %d departures", err, len(r.Departed))
	}
}

func TestSeatIsKeptWhenThereIsNoRoomToWatch(t *testing.T) {
	r := &Roster{MaxPlayers: 2, MaxSpectators: 1}
	rider, _ := arrive(r, 1, "Ada")
	if _, err := arrive(r, 2); err != nil {
		t.Fatal(err)
	}
	if _, err := arrive(r, 3); !errors.Is(err, reason.NoSpectators) {
		t.Errorf("a second spectator got %v", err)
	}
	if err := r.SetPlayers(rider, Request{}); !errors.Is(err, reason.NoRoomToWatch) || !r.Seated(rider) {
		t.Errorf("got %v; seated: %v", err, r.Seated(rider))
	}
}

// anyEvent draws one thing that can happen to a roster.
func anyEvent(t *rapid.T) func(*Roster) {
	credential, kind := rapid.ByteRange(1, 8).Draw(t, "credential"), rapid.IntRange(0, 6).Draw(t, "kind")
	names := rapid.SliceOfN(rapid.SampledFrom([]string{"", "Ada", "Ada 2", "Bo"}), 0, 4).Draw(t, "names")
	return func(r *Roster) {
		if r.Now += game.TicksPerSecond * game.Tick(credential); kind <= 1 || len(r.Members) == 0 {
			_, _ = arrive(r, credential, names...) // A refusal is an event too.
			return
		}
		switch id := r.Members[int(credential)%len(r.Members)].ID; {
		case kind == 2:
			r.Remove(id, Exit(credential%3))
		case kind == 3:
			r.Lose(id)
		case kind == 4:
			r.SetAway(id, false)
		case kind == 5 && r.People()+r.Bots() < r.MaxPlayers:
			r.AddBot(game.SkillKnight, game.Profile{Name: game.NewName("Bo")})
		default:
			r.RemoveBot()
		}
	}
}

func TestCopySentElsewhereGoesOnAsTheOriginal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original, heir := &Roster{MaxPlayers: 6, MaxSpectators: 2}, &Roster{}
		for range 15 {
			anyEvent(t)(original)
		}
		var sent bytes.Buffer
		if err := errors.Join(gob.NewEncoder(&sent).Encode(original), gob.NewDecoder(&sent).Decode(heir)); err != nil {
			t.Fatal(err)
		}
		for range 15 {
			event := anyEvent(t)
			event(original)
			event(heir)
		}
		if fmt.Sprint(original) != fmt.Sprint(heir) {
			t.Fatalf("they parted:\n%+v\n%+v", original, heir)
		}
	})
}

func TestChangesBringAnyWorldUpToTheRoster(t *testing.T) {
	caldera := arenas.All()[0]
	rapid.Check(t, func(t *rapid.T) {
		r, past := &Roster{MaxPlayers: 6, MaxSpectators: 2}, []game.World{game.NewWorld(caldera, 1)}
		for range 20 {
			anyEvent(t)(r)
			world := past[rapid.IntRange(0, len(past)-1).Draw(t, "rewind to")]
			world.Step(&game.Input{Changes: Changes(new(SeatsIn(&world.State)), &r.Seats)})
			names := map[game.Name]bool{}
			for at, got := range SeatsIn(&world.State) {
				want := r.Seats[at]
				if got.ID != want.ID || got.Profile != want.Profile || got.Away != want.Away || got.ID != 0 && names[got.Profile.Name] {
					t.Fatalf("seat %d is %+v in the world and %+v on the roster", at, got, want)
				}
				names[got.Profile.Name] = true
			}
			if riders := r.People() + r.Bots(); riders > r.MaxPlayers {
				t.Fatalf("%d riders", riders)
			}
			past = append(past, world)
		}
	})
}
