package director

import (
	"slices"
	"testing"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
)

// table is a director with a roster and a world, and no network.
type table struct {
	Director
	roster roster.Roster
	world  game.World
}

// arenaFor returns an arena that suits a range of riders.
func arenaFor(name string, fewest, most int) *game.Arena {
	arena := *arenas.All()[0]
	arena.Name, arena.MinRiders, arena.MaxRiders = name, fewest, most
	return &arena
}

func open(setup Setup, lobby bool, modes ...game.Mode) *table {
	rotation := []*game.Arena{arenaFor("middle", 4, 16), arenaFor("small", 1, 4), arenaFor("vast", 16, 64), arenaFor("other", 4, 16)}
	t := &table{Director: Director{Rotation: rotation, Lobby: lobby}, roster: roster.Roster{MaxPlayers: game.MaxRiders}}
	t.Choose(setup)
	t.Modes, t.world = modes, game.NewWorld(rotation[0], 1)
	t.step(t.Open(&t.roster, 0))
	return t
}

func (t *table) step(changes []game.Change) {
	t.SeatBots(&t.roster)
	changes = append(changes, roster.Changes(new(roster.SeatsIn(&t.world.State)), &t.roster.Seats)...)
	t.world.Step(&game.Input{Changes: changes})
}

func (t *table) run(ticks int) {
	for range ticks {
		t.step(t.Advance(&t.world, &t.roster))
	}
}

func (t *table) seat(ready bool) roster.MemberID {
	id, _ := t.roster.Admit(roster.Credential{byte(t.roster.LastMember)}, true)
	_ = t.roster.SetPlayers(id, roster.Request{Profiles: []game.Profile{{Ready: ready}}}) // There is room.
	return id
}

func (t *table) showing() string { return t.world.Round.Mode.String() + " on " + t.world.Arena.Name }

func TestRotationTakesModesInTurnAndSkipsArenasThatDoNotSuit(t *testing.T) {
	d := open(Setup{Bots: 8, Round: time.Second}, false, game.ModeTeams, game.ModeMelee)
	var played []string
	for range 60 * game.TicksPerSecond * 2 {
		if int(d.world.Round.Number) > len(played) {
			played = append(played, d.showing())
		}
		d.run(1)
	}
	if want := []string{"teams on middle", "melee on other", "teams on middle"}; !slices.Equal(played[:3], want) {
		t.Errorf("played %q", played)
	}
}

func TestEveryModeOfTheGameCanBeChosen(t *testing.T) {
	for _, mode := range game.Modes() {
		if got := open(Setup{Mode: mode}, false).world.Round.Mode; got != mode {
			t.Errorf("%v became %v", mode, got)
		}
	}
	if round := open(Setup{Mode: 200}, false, 201).world.Round; round.Number != 1 {
		t.Errorf("with modes that do not exist, the round is %+v", round)
	}
}

func TestLobbyFollowsTheSetupAndWaitsForAllWhoAreThere(t *testing.T) {
	d := open(Setup{Bots: 4}, true)
	d.seat(true)
	slow := d.seat(false)
	d.Choose(Setup{Mode: game.ModeTeams, Arena: d.Rotation[3]})
	d.run(5)
	if d.showing() != "teams on other" || d.world.Round.Number != 2 || d.roster.Seats[4].Profile.Ready {
		t.Fatalf("lobby %d shows %s to %+v", d.world.Round.Number, d.showing(), d.roster.Seats[4])
	}
	d.roster.Seats[4].Profile.Ready = true
	if d.run(5); d.InRound() {
		t.Fatal("it did not wait")
	}
	d.roster.Lose(slow)
	d.roster.Now += game.Tick(roster.Hold / game.TickLength)
	if d.run(1); !d.InRound() || d.showing() != "teams on other" {
		t.Errorf("in a round: %v, of %s", d.InRound(), d.showing())
	}
}

func TestRestartKeepsTheArenaAndTheMode(t *testing.T) {
	d := open(Setup{Bots: 8}, false, game.ModeTeams, game.ModeMelee)
	past := d.world
	if d.step(d.RestartRound(&d.world, &d.roster)); d.world.Round.Number != 2 || d.showing() != "teams on middle" {
		t.Errorf("round %d is %s", d.world.Round.Number, d.showing())
	}
	d.step(d.StartRound(&d.world, &d.roster))
	d.world = past
	d.Resume(&past)
	if d.step(d.RestartRound(&d.world, &d.roster)); d.showing() != "teams on middle" {
		t.Errorf("after a rewind it is %s", d.showing())
	}
}

func TestResumedLobbyIsLeftAlone(t *testing.T) {
	d := open(Setup{Bots: 8}, true)
	past := d.world
	past.Arena = new(*past.Arena)
	d.step(d.StartRound(&d.world, &d.roster))
	d.step(d.StartRound(&d.world, &d.roster))
	d.world = past
	d.Resume(&past)
	if d.run(5); d.world.Round.Number != 1 || d.InRound() {
		t.Errorf("the round is %+v", d.world.Round)
	}
}

func TestBotsFollowTheSetupAndMakeRoomForPeople(t *testing.T) {
	d := open(Setup{Bots: game.MaxRiders}, false)
	d.seat(false)
	d.Choose(Setup{Bots: game.MaxRiders, Skill: game.SkillChampion})
	d.run(1)
	if champions := d.roster.Count(func(s *roster.Seat) bool { return s.Skill == game.SkillChampion }); champions != 63 || d.roster.People() != 1 {
		t.Errorf("%d champions and %d people", champions, d.roster.People())
	}
}

func TestBoutsFollowEachOtherInNewArenasUntilTheMatchIsWon(t *testing.T) {
	rules := game.Rules{Crowns: 2, Variants: 1}
	d := open(Setup{Mode: game.ModeCrowns, Bots: 4, Rules: rules}, true)
	d.step(d.StartRound(&d.world, &d.roster))
	d.Choose(Setup{Bots: 4}) // for the next match
	played, round := []string{d.showing()}, &d.world.Round
	for range 10 * 60 * game.TicksPerSecond {
		if d.run(1); round.Phase == game.PhaseLobby {
			break
		}
		if int(round.Bout) == len(played) {
			played = append(played, d.showing())
		}
		// Nobody steers, so the first seat is left once the others have sunk.
		for seat := 1; seat < 4 && round.Phase == game.PhasePlaying; seat++ {
			d.world.Dragons[seat].Pos.Y = d.world.Arena.Height
		}
		if round.Rules != rules {
			t.Fatalf("bout %d has the rules %v", round.Bout, round.Rules)
		}
	}
	if len(played) != 2 || played[0] != "crowns on middle" || played[1] == played[0] || d.world.Dragons[0].Wins != 1 {
		t.Errorf("played %q, and the survivor has %d wins", played, d.world.Dragons[0].Wins)
	}
}
