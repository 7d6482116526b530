package bot_test

import (
	"slices"
	"testing"

	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/bot"
)

const second = game.TicksPerSecond

var everySkill = []game.Skill{game.SkillSquire, game.SkillKnight, game.SkillChampion}

func vec(x, y game.Fixed) game.Vec { return game.Vec{X: x * game.Unit, Y: y * game.Unit} }

// arenaWith returns a standard-sized arena with no items, and more keys.
func arenaWith(t testing.TB, keys string) *game.Arena {
	t.Helper()
	arena, err := arenafile.Parse([]byte("version=1\nname='Test'\nwidth=1280\nheight=720\nspawns=[[60,60],[1200,60]]\n" + keys))
	if err != nil {
		t.Fatal(err)
	}
	return arena
}

// scene is a round in play with a person in seat 0 and bots after them. Like a
// host, it decides Lead ticks ahead in a future where the person's stick stays put.
type scene struct {
	game.World
	pilots *bot.Pilots
	queue  []game.Commands
	person game.Command
}

func newScene(arena *game.Arena, mode game.Mode, seed uint64, skills ...game.Skill) *scene {
	s := &scene{World: game.NewWorld(arena, seed), pilots: bot.NewPilots(seed), queue: make([]game.Commands, bot.Lead-1)}
	changes := []game.Change{{Kind: game.ChangeJoin, ID: 1}}
	for i, skill := range skills {
		changes = append(changes, game.Change{Kind: game.ChangeJoin, Seat: game.Seat(i + 1), ID: game.DragonID(i + 2), Role: game.RoleBot, Skill: skill})
	}
	s.Step(&game.Input{Changes: append(changes, game.Change{Kind: game.ChangeRound, Mode: mode, Length: 180 * second})})
	for s.Round.Phase != game.PhasePlaying {
		s.Step(&game.Input{})
	}
	return s
}

// put sets a dragon down, exposed, as if it had long been there. It hangs until its first command.
func (s *scene) put(seat int, at game.Vec) *game.Dragon {
	d := &s.Dragons[seat]
	d.Pos, d.Safe, d.Ammo, d.Perch, d.Waiting = at, 0, 0, 0, true
	for age := range s.Past {
		s.Past[age][seat] = game.Point{X: int16(at.X / game.Unit), Y: int16(at.Y / game.Unit)}
	}
	return d
}

func (s *scene) tick() {
	future := s.World
	for _, commands := range s.queue {
		commands[0] = s.person.Continued()
		future.Step(&game.Input{Commands: commands})
	}
	var next game.Commands
	s.pilots.Decide(&future, &next)
	in := game.Input{Commands: s.queue[0]}
	in.Commands[0] = s.person
	s.queue = append(slices.Delete(s.queue, 0, 1), next)
	s.Step(&in)
}

// until returns the first event of a kind within some ticks.
func (s *scene) until(kind game.EventKind, ticks int) (game.Event, bool) {
	for range ticks {
		s.tick()
		for _, e := range s.Events() {
			if e.Kind == kind {
				return e, true
			}
		}
	}
	return game.Event{}, false
}

// inSeeds counts for how many of twenty seeds something holds.
func inSeeds(holds func(seed uint64) bool) (count int) {
	for seed := range uint64(20) {
		if holds(seed) {
			count++
		}
	}
	return count
}
