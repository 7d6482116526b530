package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

const (
	moodTicks = 3 * game.TicksPerSecond
	// A guard is not drawn farther than this from its post.
	guardRange = 450
	// It passes this far beneath someone whom it spares: an opening for them to take.
	mercyMargin = 65
	// One who wants no fight keeps this far from rivals.
	wideBerth = 440
	// A rider above this is keeping to the ceiling.
	rafters = 110
)

// tactician chooses where to go.
type tactician struct {
	Navigator
	view *View
}

// course takes the first thing worth doing to which there is a way.
func (t tactician) course() Course {
	if t.IsFoe() && t.Respawn > 0 {
		return Course{To: Point{X: t.At.X + 400*int(t.Facing)}} // it has given up, and leaves by the sky
	}
	wary := t.whim(forWariness, moodTicks, 100) < t.Style.Wary && t.Shield == 0 && t.Breath == 0
	if wary || t.Grace > 0 && t.Safe > 0 || t.view.Target.Sighting != nil && t.view.Target.Armoured() {
		if c, ok := t.keepAway(); ok {
			return c
		}
	}
	if c, ok := (errands)(t).course(); ok {
		return c
	}
	if c, ok := t.attack(); ok && (!wary || t.view.Target.bound) {
		return c
	}
	if post, ok := t.post(); ok {
		return t.patrol(post)
	}
	return t.roam()
}

// keepAway leaves the nearest rival behind, if one is near and on its guard.
func (t tactician) keepAway() (Course, bool) {
	if !t.view.within(wideBerth) || t.view.Near[0].bound {
		return Course{}, false
	}
	way := t.view.Near[0].Way
	// It parts in height too, since the arena wraps and they will meet again.
	y := min(t.At.Y, t.At.Y+way.Y-wideBerth/3)
	if t.Safe > 0 {
		y = t.Style.Sky // nobody can stop it taking the best place
	} else if way.Y < 0 || y < t.Style.Sky {
		y = max(t.At.Y, t.At.Y+way.Y+wideBerth/2)
	}
	return t.Route(Point{X: t.At.X - 250*t.side(way.X), Y: y}, false)
}

func (t tactician) attack() (Course, bool) {
	target := &t.view.Target
	if !t.wantsFight() {
		return Course{}, false
	}
	goal, sky := t.approach(target), t.Style.Sky
	// Whoever stays up there would otherwise never be troubled.
	if target.Score > t.Score && t.Role == game.RoleBot {
		sky = max(sky/2, highestSky)
	} else if t.hounds(target) {
		sky, goal.Y, t.Style.FlapEvery = highestSky, highestSky, 1
	}
	if (target.Perch == 0 || t.Breed == game.BreedThorn) && goal.Y < sky {
		if t.At.Y+target.Way.Y < sky-2*whole(game.BodyHeight) {
			return Course{}, false // rather than wait underneath
		}
		goal.Y = sky
	}
	if c, ok := t.Route(goal, false); ok {
		return c, true
	}
	if t.Breed == game.BreedThorn {
		return Course{}, false
	}
	// The place where it is expected is in rock; where it was seen is not.
	way := t.Chart.Between(t.At, target.Seen)
	way.Y -= max(whole(t.Size().Y-target.Size().Y), 0) / 2
	return t.Route(t.At.Plus(way), false)
}

// approach returns the place from which to come at a rival.
func (t tactician) approach(target *Rival) Point {
	goal := t.At.Plus(target.Way).Plus(target.Ahead(min(target.Distance/30, 8)))
	if place, ok := t.station(target); ok {
		return place
	}
	if place, ok := t.answer(target, goal); ok && !(gunner{t.Self, t.view}).wantsShot() {
		return place
	}
	across, margin := chart.Abs(target.Way.X), t.Style.Margin
	switch {
	case t.spares(target.Dragon) && !target.Waiting && target.Perch == 0:
		goal.Y = t.At.Y + target.Way.Y + mercyMargin
	case target.bound && margin > 0:
		goal.Y -= whole(game.LevelLances) // its lance hangs low
	case t.Breath > 0 || t.Using == game.ItemBreath:
	case gunner{t.Self, t.view}.wantsShot():
		goal.Y += whole(t.Pos.Y - t.LanceY())
	case t.Style.Foresight > 0 && target.Way.Y < -10 && across < 200 && t.Shield == 0 && t.Chart.Clear(t.At, target.Way):
		// Climbing straight at someone is the way to lose: open a gap first.
		goal = Point{X: t.At.X - 200*t.side(target.Way.X), Y: goal.Y - margin}
	case target.Perch != 0:
		goal.Y -= min(max(margin, leastGoodMargin), across/3)
	case t.Pike > 0:
		goal.Y -= margin / 2
	default:
		goal.Y -= min(margin, across/3+min(margin, leastGoodMargin)/2)
	}
	return goal
}

// hounds reports whether an enemy follows a rider up to the ceiling. One that is beaten only from above must not.
func (t tactician) hounds(target *Rival) bool {
	return t.Role == game.RoleEnemy && target.Seen.Y < rafters && t.Breed != game.BreedPikeman && t.Breed != game.BreedBulwark && t.Breed != game.BreedThorn
}

func (t tactician) wantsFight() bool {
	target := &t.view.Target
	if target.Sighting == nil || t.atPeace() || target.Armoured() {
		return false
	}
	mood := t.whim(forMood, moodTicks, 100)
	post, posted := t.post()
	switch {
	case t.view.lapsed && t.view.within(fightRange) && t.Chart.Clear(t.At, target.Way) && !t.hounds(target):
		return false
	case target.Grace > 0 && target.Safe > 0 && !target.Waiting || t.Grace > 0 && t.Safe > 0 && target.Distance < sightRange:
		return false // to stay near would only draw out the safety
	case t.hounds(target):
		return true
	case posted:
		return t.Chart.Between(post, target.Now).Length() < guardRange
	case t.Shield > 0 || t.Jet > 0 || t.Breath > 0 || t.Spurs > 0 || t.World.Round.Phase == game.PhaseSuddenDeath:
		return true
	case inWave(t.World, game.ObjectiveSurvive) && !t.IsFoe():
		// Lives are shared and kills do not count, so it takes only an easy one.
		return target.Distance < fightRange && target.Way.Y > t.Style.Margin
	case target.Distance < fightRange:
		return mood >= t.Style.Roaming/2
	default:
		return mood >= t.Style.Roaming
	}
}

func inWave(w *game.World, objective game.Objective) bool {
	return w.Round.Mode == game.ModeWaves && w.Wave.Number > 0 && w.Wave.Objective == objective
}

// postOf returns the place that the mode is fought over, if it has one.
func postOf(w *game.World) (game.Vec, bool) {
	switch {
	case w.Round.Mode != game.ModeHeist || w.Round.Phase == game.PhaseLobby:
		return w.Arena.Nest, inWave(w, game.ObjectiveDefend)
	case w.Eggs[0].Owner == 0:
		return w.Heist.Home, true
	default:
		return w.Eggs[0].Pos, true
	}
}

// post returns the place that it guards, if any. In a crowd only some are on duty at a time, or nobody could move there.
func (s *Self) post() (Point, bool) {
	const onDuty = 12
	post, ok := postOf(s.World)
	if s.World.Round.Mode == game.ModeHeist && s.whim(forDuty, 3*moodTicks, len(s.crowd.seen)) >= onDuty {
		ok = false
	}
	return chart.At(post), ok && !s.IsFoe()
}
