package session

import (
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

func TestHeistsBestsCountEachRidersOwnEggs(t *testing.T) {
	match := bot.NewMatch(bot.MatchConfig{
		Arena: arenas.All()[0], Mode: game.ModeHeist, Length: 120 * game.TicksPerSecond, Seed: 1,
		Skills: []game.Skill{game.SkillKnight, game.SkillKnight, game.SkillKnight, game.SkillKnight},
	})
	var tallies [4]Tally
	var eggs [2]int16
	for state := &match.World.State; state.Round.Phase != game.PhaseResults; {
		match.Step()
		for seat := range tallies {
			if figures, ended := tallies[seat].Watch(state, state.Dragons[seat].ID); ended {
				eggs[state.Dragons[seat].Team-game.TeamSun] += int16(figures.Score)
			}
		}
	}
	if score := match.World.Round.TeamScore; eggs != score || score == [2]int16{} {
		t.Errorf("the riders brought home %v, and the sides scored %v", eggs, score)
	}
}

func TestCrownsBestsComeOnceAMatchAndCountBoutsInARow(t *testing.T) {
	match := bot.NewMatch(bot.MatchConfig{
		Arena: arenas.All()[0], Mode: game.ModeCrowns, Seed: 1, Skills: []game.Skill{game.SkillKnight, game.SkillKnight},
	})
	var tally Tally
	var got []settings.Best
	state, row, longest := &match.World.State, 0, 0
	for state.Round.Phase != game.PhaseResults || state.Round.GoesOn {
		match.Step()
		if figures, ended := tally.Watch(state, state.Dragons[0].ID); ended {
			got = append(got, figures)
		}
		if round := &state.Round; round.Phase == game.PhaseResults && round.PhaseAge == 0 {
			if row++; round.Winner != state.Dragons[0].ID {
				row = 0
			}
			longest = max(longest, row)
		}
	}
	me := &state.Dragons[0]
	if want := (settings.Best{Score: state.Crowns(me), Kills: int(me.Kills), Streak: longest}); len(got) != 1 || got[0] != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
