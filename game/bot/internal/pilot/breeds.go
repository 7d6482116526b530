package pilot

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/chart"
)

// takeBreed makes a foe of the quest fly to its strength, and leave open the answer that its breed has.
func (s *Style) takeBreed(breed game.Breed, rank game.Skill) {
	if breed == game.BreedRider {
		return
	}
	s.Speed, s.FlapEvery, s.Roaming, s.Foresight, s.Lunges, s.Margin = flatOut, 1, s.Roaming/3, 0, 0, 0
	switch breed {
	case game.BreedThorn:
		s.Margin, s.Sky = -40, 330 // a rider must come down for it, and cannot meet it by bouncing along the ceiling
	case game.BreedBulwark, game.BreedPikeman:
		s.Margin, s.Sky = 12, 170
	case game.BreedMite:
		s.Margin, s.Sky, s.Misjudge = 12, highestSky, 50
	case game.BreedGunner:
		s.Trigger, s.Sky = 100, 100
	case game.BreedDuellist:
		s.Margin, s.Foresight, s.Dodges, s.Caution, s.Lunges = 12*int(rank), game.LungeTicks, int(rank), 100, 60+20*int(rank)
	case game.BreedBomber:
		s.Sky = 130
	default:
	}
}

// station returns where a foe that fights from afar wants to be.
func (t tactician) station(target *Rival) (Point, bool) {
	rival, away := t.At.Plus(target.Way), -t.side(target.Way.X)
	switch {
	case t.Breed == game.BreedGunner && t.Ammo == 0 && t.Shot.Age == 0, t.Breed == game.BreedGunner && target.Distance < pistolNear:
		return rival.Plus(Point{X: away * pistolFar * 3 / 4}), true
	case t.Breed == game.BreedBomber:
		return rival.Plus(Point{X: away * 120, Y: -140}), t.Held == game.ItemFirebomb || target.Distance < fightRange
	case t.Breed == game.BreedThorn:
		// It keeps beneath, and rises only when it is there.
		return rival.Plus(Point{Y: min(chart.Abs(target.Way.X)/2, -2*t.Style.Margin)}), true
	default:
		return rival, false
	}
}

// answer returns the place from which to come at a foe whom the higher lance does not beat.
func (t tactician) answer(foe *Rival, at Point) (Point, bool) {
	across := chart.Abs(foe.Way.X)
	switch foe.Breed {
	case game.BreedThorn:
		if foe.Way.Y > 20 && across < 220 { // it must come down to one side, not on the spikes
			at.X -= 300 * t.side(foe.Way.X)
		}
		return at.Plus(Point{Y: 14}), true
	case game.BreedMite:
		return at.Plus(Point{Y: -12}), true
	case game.BreedBulwark:
		if behind := foe.Way.X*int(foe.Facing) > 30; !behind {
			return at.Plus(Point{X: -110 * int(foe.Facing), Y: -70}), true
		}
		return at, true
	case game.BreedPikeman:
		return at.Plus(Point{Y: -min(2*across, 90)}), true
	default:
		return at.Plus(Point{Y: -min(30+across/3, 70)}), foe.Breed.IsBoss()
	}
}

// turnsBolts reports whether a shot at it would be wasted, or come back.
func (r *Rival) turnsBolts() bool {
	return r.Shield > 0 || r.Armoured() || r.Breed == game.BreedBulwark && r.Way.X*int(r.Facing) <= 0
}

// chargeHazard is a boss's rush, from the moment that its tell shows where it will go.
func chargeHazard(d *game.Dragon) (hazard, bool) {
	const speed = 26
	start := -int(d.MoveAge)
	if d.Move == game.MoveTell && d.NextMove() == game.MoveCharge && d.MoveAge >= Reaction {
		start += game.MoveTell.Ticks()
	} else if d.Move != game.MoveCharge {
		return hazard{}, false
	}
	way, size := int(d.Facing), chart.At(d.Size())
	return hazard{
		at: chart.At(d.Pos).Plus(Point{X: way * (size.X/2 - speed*max(start, 0))}), speed: Point{X: way * speed},
		half: Point{X: size.X * 2 / 3, Y: size.Y/2 + berth}, from: start, until: start + game.MoveCharge.Ticks(), parried: true,
	}, true
}
