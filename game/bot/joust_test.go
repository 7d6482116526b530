package bot_test

import (
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

// The charger is held just above the bot, so no dodge can help.
func TestAChampionParriesAChargeThatASquireCannot(t *testing.T) {
	parries := func(skill game.Skill) int {
		return inSeeds(func(seed uint64) bool {
			s := newScene(arenaWith(t, ""), game.ModeMelee, seed, skill)
			s.put(0, vec(100, 275))
			s.person = game.Command{Steer: game.FullSteer, SteerEnd: game.FullSteer}
			s.put(1, vec(650+4*game.Fixed(seed), 300))
			for s.Dragons[0].Open == 0 && s.Dragons[0].Kills+s.Dragons[0].Deaths == 0 && s.Round.PhaseAge < 5*second {
				s.Dragons[0].Pos.Y, s.Dragons[0].Vel.Y = max(s.Dragons[1].Pos.Y-25*game.Unit, 30*game.Unit), 0
				s.tick()
			}
			return s.Dragons[0].Open > 0
		})
	}
	if champion, squire := parries(game.SkillChampion), parries(game.SkillSquire); champion < 12 || squire > 0 {
		t.Errorf("of 20 charges a champion parried %d and a squire %d", champion, squire)
	}
}

func TestAChampionPunishesAMissedLunge(t *testing.T) {
	punished := inSeeds(func(seed uint64) bool {
		s := newScene(arenaWith(t, ""), game.ModeMelee, seed, game.SkillChampion)
		s.put(0, vec(300, 300)).Facing = 1
		s.put(1, vec(380+5*game.Fixed(seed), 200)).Facing = 1
		s.person = game.Command{Buttons: game.PressLunge}
		s.tick()
		s.person = game.Command{}
		_, missed := s.until(game.EventMiss, game.LungeTicks+1)
		death, _ := s.until(game.EventDeath, int(s.Dragons[0].Open))
		return missed && death.Actor == 1
	})
	if punished < 14 {
		t.Errorf("it struck before the rider had recovered in %d of 20 tries", punished)
	}
}

// A host's future holds the commands of other bots, which no person could know yet.
func TestNoBotAnswersAPressSoonerThanItsLead(t *testing.T) {
	presses := []game.Command{
		{Buttons: game.PressLunge}, {Buttons: game.PressFire}, {Buttons: game.HoldDive}, {Steer: -game.FullSteer, SteerEnd: -game.FullSteer},
	}
	match := bot.NewMatch(bot.MatchConfig{Arena: arenas.All()[0], Length: 180 * second, Seed: 3, Skills: []game.Skill{game.SkillKnight, game.SkillLegend}})
	pilots, answered := bot.NewPilots(3), 0
	// answer returns the legend's command some ticks after its rival's, unless they have met by then.
	answer := func(w game.World, press game.Command, ticks int) (command game.Command, apart bool) {
		in := game.Input{Commands: game.Commands{press}}
		for range ticks {
			w.Step(&in)
			in.Commands[0] = press.Continued()
			for _, e := range w.Events() {
				if e.Other != 0 || e.Kind == game.EventPickup || e.Kind == game.EventDeath {
					return command, false
				}
			}
		}
		pilots.Decide(&w, &in.Commands)
		return in.Commands[1], true
	}
	for range 600 {
		for range 5 {
			match.Step()
		}
		if a, b := &match.World.Dragons[0], &match.World.Dragons[1]; a.Safe+b.Safe+a.Open+a.Lunge.Age+a.Shot.Age+a.Use.Age > 0 || a.Status != b.Status {
			continue
		}
		for _, ticks := range []int{bot.Lead - 1, bot.Lead} {
			calm, apart := answer(match.World, game.Command{}, ticks)
			for _, press := range presses {
				got, still := answer(match.World, press, ticks)
				switch {
				case got == calm || !apart || !still:
				case ticks < bot.Lead:
					t.Fatalf("tick %d: %+v was answered after %d ticks", match.World.Tick, press, ticks)
				default:
					answered++
				}
			}
		}
	}
	if answered < 20 {
		t.Errorf("only %d presses were answered once they could be seen", answered)
	}
}

func TestBotsFetchADroppedItemAndUseIt(t *testing.T) {
	for item := game.ItemNone + 1; item < game.ItemKinds; item++ {
		used := inSeeds(func(seed uint64) bool {
			s := newScene(arenaWith(t, ""), game.ModeMelee, seed, game.SkillChampion)
			s.Round.Rules.Variants, _ = game.ParseVariants("no-lunge") // or a dash would get there first
			s.put(0, vec(900, 200))
			s.put(1, vec(300, 350))
			s.Drops[0] = game.Drop{Item: item, Pos: game.Point{X: 200, Y: 450}, Left: game.DropTicks}
			e, _ := s.until(game.EventCharge, 10*second)
			return game.Item(e.Detail) == item
		})
		if used < 5 {
			t.Errorf("the %s was used in %d of 20 tries", item, used)
		}
	}
}
