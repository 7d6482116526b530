package bot_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
)

func matchOf(arena *game.Arena, mode game.Mode, riders int) *bot.Match {
	return bot.NewMatch(bot.MatchConfig{Arena: arena, Mode: mode, Length: 60 * second, Seed: 7, Skills: slices.Repeat(everySkill, 22)[:riders]})
}

func TestPeoplesCommandsAreLeftAlone(t *testing.T) {
	s := newScene(arenas.All()[0], game.ModeMelee, 1, game.SkillKnight, game.SkillKnight)
	s.Dragons[2].Status = game.StatusDead
	marked := game.Command{Lag: 9}
	commands := game.Commands{marked, marked, marked, marked}
	s.pilots.Decide(&s.World, &commands)
	if commands[0] != marked || commands[1] == marked || commands[2] != (game.Command{}) || commands[3] != marked {
		t.Errorf("a person, a bot, a dead bot and an empty seat got %+v", commands[:4])
	}
}

// This is what makes a rewind, a wrong guess and a seat that changes hands harmless.
func TestACommandDependsOnlyOnTheWorldShown(t *testing.T) {
	type decision struct {
		world    game.World
		commands game.Commands
	}
	var decisions []decision
	for i, arena := range arenas.All() {
		match := matchOf(arena, game.Mode(i%3), 8)
		for tick := range 30 * second {
			before := match.World
			if in := match.Step(); tick%20 == 1 {
				decisions = append(decisions, decision{before, in.Commands})
			}
		}
	}
	pilots := bot.NewPilots(7)
	for _, d := range slices.Backward(decisions) {
		var commands game.Commands
		world := d.world
		if pilots.Decide(&world, &commands); commands != d.commands || world != d.world {
			t.Fatalf("%s, tick %d: other commands, or the world was changed", world.Arena.Name, world.Tick)
		}
	}
}

func TestAMatchPlaysRoundAfterRound(t *testing.T) {
	match := matchOf(arenas.All()[0], game.ModeTeams, 4)
	for range 170 * second {
		match.Step()
	}
	if r := match.World.Round; r.Number < 2 || r.Mode != game.ModeTeams || match.World.Names[3] != bot.Name(3) {
		t.Errorf("after 170 s the round is %+v", r)
	}
}

func TestDecidingAllocatesNothing(t *testing.T) {
	pilots, commands := bot.NewPilots(1), new(game.Commands)
	matches := []*bot.Match{matchOf(arenas.All()[0], game.ModeMelee, 64), matchOf(arenas.All()[5], game.ModeWaves, 8)}
	allocations := testing.AllocsPerRun(1, func() {
		for _, match := range matches {
			for range 20 * second {
				match.Step()
			}
			pilots.Decide(&match.World, commands)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestBotsFlyInAnyArena(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := func(low, high game.Fixed) game.Fixed {
			return game.Fixed(rapid.IntRange(int(low/game.Unit), int(high/game.Unit)).Draw(t, "n")) * game.Unit
		}
		const u = game.Unit
		a := &game.Arena{Width: n(960*u, 5120*u), Height: n(540*u, 2160*u), Spawns: []game.Vec{vec(50, 30), vec(500, 30)}}
		a.Lava = game.Lava{Level: n(240*u, a.Height), Period: 2000}
		a.Lava.Rise, a.Spots = n(0, a.Lava.Level-240*u), []game.Vec{vec(300, 100)}
		for range rapid.IntRange(0, 12).Draw(t, "ledges") {
			ledge := game.Ledge{Rect: game.Rect{X: n(0, a.Width-u), Y: n(60*u, a.Height), W: n(16*u, a.Width), H: n(16*u, 400*u)}, Crumbles: n(0, 3*u) == 0}
			if n(0, 3*u) == 0 {
				ledge.Travel, ledge.Period = game.Vec{X: n(-300*u, 300*u), Y: n(0, 300*u)}, 200
			}
			a.Ledges = append(a.Ledges, ledge)
		}
		match, flaps := matchOf(a, game.Mode(n(0, 2*u)/u), 3), 0
		for range 10 * second {
			for _, command := range match.Step().Commands {
				if max(command.Steer, -command.Steer) > game.FullSteer {
					t.Fatalf("%+v is past the stick's end", command)
				}
				if command != (game.Command{}) {
					flaps++
				}
			}
		}
		if flaps == 0 {
			t.Fatal("nobody did anything")
		}
	})
}

func TestAFullMatchHasNoTwoNamesAlike(t *testing.T) {
	seen := map[game.Name]bool{}
	for n := range game.MaxRiders {
		seen[bot.Name(n)] = true
	}
	if len(seen) != game.MaxRiders || bot.Name(-1).String() == "" {
		t.Errorf("%d names for %d bots", len(seen), game.MaxRiders)
	}
}

// BenchmarkDecide decides for 64 champions, in moments from all through a round.
func BenchmarkDecide(b *testing.B) {
	for _, name := range []string{"caldera", "expanse"} {
		b.Run(name, func(b *testing.B) {
			arena, _ := arenas.Load(name)
			match := bot.NewMatch(bot.MatchConfig{Arena: arena, Length: 60 * second, Skills: slices.Repeat(everySkill[2:], game.MaxRiders)})
			worlds := make([]game.World, 100)
			for i := range worlds {
				for range 11 {
					match.Step()
				}
				worlds[i] = match.World
			}
			pilots, commands, i := bot.NewPilots(0), new(game.Commands), 0
			b.ReportAllocs()
			for b.Loop() {
				pilots.Decide(&worlds[i%len(worlds)], commands)
				i++
			}
		})
	}
}
