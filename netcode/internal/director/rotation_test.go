package director

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/reason"
)

func TestBoutsVisitEveryArenaThatSuitsBeforeAnyComesAgain(t *testing.T) {
	orders := map[string]bool{}
	for seed := range uint64(35) {
		riders := 2 + int(seed%7)
		d := open(Setup{Mode: game.ModeCrowns, Bots: riders}, false)
		d.Rotation, d.arena, d.Seed = arenas.All(), 0, seed
		suitable := slices.DeleteFunc(arenas.All(), func(a *game.Arena) bool { return misfit(a, riders) > 0 })
		played := []*game.Arena{d.Rotation[0]}
		for len(played) < 3*len(suitable) {
			played = append(played, d.nextBout(&d.roster)[0].Arena)
		}
		for pass := range slices.Chunk(played, len(suitable)) {
			if slices.ContainsFunc(suitable, func(a *game.Arena) bool { return !slices.Contains(pass, a) }) {
				t.Fatalf("seed %d: %d bouts of %d riders left out an arena", seed, len(pass), riders)
			}
		}
		if len(slices.Compact(slices.Clone(played))) != len(played) {
			t.Errorf("seed %d: an arena came twice in a row", seed)
		}
		orders[fmt.Sprint(riders, played[1].Name, played[2].Name, played[3].Name)] = true
	}
	if len(orders) < 30 {
		t.Errorf("35 seeds gave %d orders", len(orders))
	}
}

func TestCrownsSeatsEightAndSaysSoToANinth(t *testing.T) {
	d := open(Setup{Mode: game.ModeCrowns, Bots: 30}, true)
	for people := range 9 {
		if d.run(1); d.roster.Bots() != 8-people || d.world.Arena.Name != "middle" {
			t.Fatalf("%d people have %d bots on %s", people, d.roster.Bots(), d.world.Arena.Name)
		}
		if people < 8 {
			d.seat(false)
		}
	}
	_, err := d.roster.Admit(roster.Credential{99}, true)
	if !errors.Is(err, reason.Full) || err.Error() != "the match is full: Crowns seats 8 riders" {
		t.Errorf("the ninth is told: %v", err)
	}
	d.Choose(Setup{Bots: 30})
	if d.run(2); d.roster.Bots() != 30 || d.seat(false) == 0 {
		t.Errorf("melee has %d bots and %d people", d.roster.Bots(), d.roster.People())
	}
}

func TestTheRotationPassesOverAModeWithTooFewSeats(t *testing.T) {
	for people, want := range map[int]game.Mode{8: game.ModeCrowns, 9: game.ModeTeams} {
		d := open(Setup{}, false, game.ModeMelee, game.ModeCrowns, game.ModeTeams)
		for range people {
			d.seat(false)
		}
		if d.step(d.StartRound(&d.world, &d.roster)); d.world.Round.Mode != want {
			t.Errorf("%d people play %v", people, d.world.Round.Mode)
		}
	}
}

func TestMixedSkillsAreEvenAcrossSidesAndOutlastAnArrival(t *testing.T) {
	setup := Setup{Mode: game.ModeTeamCrowns, Bots: 8}
	d := open(setup, true)
	d.Choose(setup.WithSkills(bot.MixOf(game.SkillKnight, game.SkillLegend)))
	d.run(2)
	var counts [3][4]int
	names := map[game.Name]bool{}
	for seat, dragon := range d.world.Dragons[:8] {
		counts[dragon.Team][dragon.Skill]++
		names[d.world.Names[seat]] = true
	}
	if even := [4]int{game.SkillKnight: 2, game.SkillLegend: 2}; counts[game.TeamSun] != even || counts[game.TeamMoon] != even || len(names) != 8 {
		t.Errorf("skills by side: %v, under %d names", counts, len(names))
	}
	d.step(d.StartRound(&d.world, &d.roster))
	for before, people := d.roster.LastDragon, game.DragonID(1); people <= 4; people++ {
		d.seat(false)
		if d.run(2); d.roster.LastDragon != before+people {
			t.Fatalf("%d people brought %d new riders", people, d.roster.LastDragon-before)
		}
	}
}

func TestBotsSitOutAModeThatTakesNone(t *testing.T) {
	d := open(Setup{Bots: 3}, false, game.ModeMelee, game.ModeQuest)
	d.seat(false)
	for _, want := range []int{0, 3} {
		if d.step(d.StartRound(&d.world, &d.roster)); d.roster.Bots() != want {
			t.Errorf("%v has %d bots", d.world.Round.Mode, d.roster.Bots())
		}
	}
}
