package balance

import (
	"slices"

	"wyrmlance/game"
)

const (
	surveyLength = 90 * game.TicksPerSecond
	// surveyRiders is how many ride in all the rounds together, so that any arena takes about as long.
	surveyRiders = 96
	// livesToJudge is how many lives from a spawn must pass with no kill for that not to be chance.
	livesToJudge = 12
)

// surveyModes take turns. Heist and waves send the bots where a melee does not.
var surveyModes = [...]game.Mode{game.ModeMelee, game.ModeMelee, game.ModeHeist, game.ModeMelee, game.ModeWaves}

// Survey is where things happened when bots tried an arena.
type Survey struct {
	Kills []game.Vec // where riders died at a rival's or a foe's hand
	Falls []game.Vec // and where the lava took them with nobody to blame
	Traps []game.Vec // where a dragon was stuck, each place once
	// These are out of reach, or as good as.
	Untaken []game.Vec // item spots
	Barren  []game.Vec // spawns from which nobody made a kill
}

// SurveyArena plays the rounds that `wyrmlance-lab balance` judges a field by, fewer of them, on one
// processor. On each tick it tells goOn the share that is done, and gives up if the answer is no.
func SurveyArena(arena *game.Arena, goOn func(done float64) bool) (s Survey, finished bool) {
	var played rounds
	s.Untaken, finished = slices.Clone(arena.Spots), true
	count := max(surveyRiders/riders(arena, game.ModeMelee), len(surveyModes))
	for lap := 0; lap < count && finished; lap++ {
		mode := surveyModes[lap%len(surveyModes)]
		start := game.Change{Kind: game.ChangeRound, Mode: mode, Length: surveyLength, Arena: arena}
		played = append(played, watchWhile(start, uint64(lap), field(arena, mode, lap), func(w *watcher) bool {
			s.note(w)
			finished = goOn((float64(lap) + min(float64(w.world.Tick)/surveyLength, 1)) / float64(count))
			return finished
		}))
	}
	bySpawn := played.total().bySpawn
	for i, at := range arena.Spawns {
		if bySpawn[i].lives >= livesToJudge && bySpawn[i].kills == 0 {
			s.Barren = append(s.Barren, at)
		}
	}
	return s, finished
}

func (s *Survey) note(w *watcher) {
	near := func(at game.Vec, reach game.Fixed) func(game.Vec) bool {
		return func(other game.Vec) bool {
			way := w.arena.Between(at, other)
			return max(way.X, -way.X, way.Y, -way.Y) <= reach
		}
	}
	for _, e := range w.world.Events() {
		at := game.Vec{X: game.Fixed(e.At.X) * game.Unit, Y: game.Fixed(e.At.Y) * game.Unit}
		switch seat, found := w.world.Find(e.Actor); {
		case e.Kind == game.EventPickup:
			s.Untaken = slices.DeleteFunc(s.Untaken, near(at, game.Unit))
		case e.Kind != game.EventDeath || !found || int(seat) >= len(w.riders):
		case game.Cause(e.Detail) == game.CauseLava && e.Other == 0:
			s.Falls = append(s.Falls, at)
		default:
			s.Kills = append(s.Kills, at)
		}
	}
	for seat := range w.now {
		if at := w.world.Dragons[seat].Pos; len(w.now[seat].stay.path) == stuckTicks && !slices.ContainsFunc(s.Traps, near(at, stuckSide)) {
			s.Traps = append(s.Traps, at)
		}
	}
}
