package swarm

import (
	"math"
	"math/rand/v2"
	"time"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/game"
)

// A pilot's habits.
const (
	// From two to five flaps a second: quick to climb, slow to sink.
	quickestFlap, slowestFlap = 200 * time.Millisecond, 500 * time.Millisecond
	// A turn about every second.
	quickestTurn, slowestTurn = 400 * time.Millisecond, 1600 * time.Millisecond
	// A key stays down this long.
	shortestTap, longestTap = 30 * time.Millisecond, 90 * time.Millisecond

	// In units: a rival this near is a fight, one this far ahead a threat, and then a target.
	fightRange, lungeRange, shotRange = 160, 280, 500
)

// pilot is a pair of hands on a keyboard. Unlike a bot it acts on the real
// clock and tells nobody in advance, so other clients have to guess its moves.
type pilot struct {
	random *rand.Rand
	holds  bool // it keeps flap down while it wants to climb

	steer                   float64
	dive                    bool
	flap, fire, item, lunge key
	nextTurn                time.Time

	cruise     float64 // the height to make for, as a share of the arena's
	nextCruise time.Time
	// What it made of the last tick that it saw.
	urge                       float64 // to climb, from 0 to 1
	aimed, holding, threatened bool
}

// key is a button that is tapped.
type key struct{ upAt, readyAt time.Time }

func newPilot(seed, stream uint64) *pilot {
	p := &pilot{random: rand.New(rand.NewPCG(seed, stream))}
	p.steer = float64(p.random.IntN(2)*2 - 1)
	return p
}

func (p *pilot) between(low, high time.Duration) time.Duration {
	return low + time.Duration(p.random.Int64N(int64(high-low)))
}

// read returns the state of the keys.
func (p *pilot) read(now time.Time) input.Reading {
	if p.nextTurn.IsZero() {
		// Players who joined together must not flap together.
		p.flap.readyAt = now.Add(p.between(0, slowestFlap))
	}
	if !now.Before(p.nextTurn) {
		p.steer, p.nextTurn = -p.steer, now.Add(p.between(quickestTurn, slowestTurn))
	}
	if !now.Before(p.flap.readyAt) {
		p.tap(&p.flap, now, p.flapInterval())
	}
	if p.holds && p.urge > 0.5 && now.Before(p.flap.upAt) {
		p.flap.upAt = now.Add(shortestTap)
	}
	if p.aimed && !now.Before(p.fire.readyAt) {
		p.tap(&p.fire, now, p.between(600*time.Millisecond, 2*time.Second))
	}
	p.react(&p.item, now, p.holding, 200*time.Millisecond, 1500*time.Millisecond)
	p.react(&p.lunge, now, p.threatened, 150*time.Millisecond, 450*time.Millisecond)
	return input.Reading{
		Steer: p.steer, Dive: p.dive,
		Flap: now.Before(p.flap.upAt), Fire: now.Before(p.fire.upAt), Item: now.Before(p.item.upAt), Lunge: now.Before(p.lunge.upAt),
	}
}

// react taps a key some time after a reason to has come up, if it still holds then.
func (p *pilot) react(k *key, now time.Time, reason bool, soonest, latest time.Duration) {
	switch {
	case !reason:
		k.readyAt = time.Time{}
	case k.readyAt.IsZero():
		k.readyAt = now.Add(p.between(soonest, latest))
	case !now.Before(k.readyAt):
		p.tap(k, now, time.Second)
	}
}

func (p *pilot) tap(k *key, now time.Time, rest time.Duration) {
	k.upAt, k.readyAt = now.Add(p.between(shortestTap, longestTap)), now.Add(rest)
}

func (p *pilot) flapInterval() time.Duration {
	// No hand keeps an exact beat, so presses fall anywhere within a tick.
	const unsteadiness = 80 * time.Millisecond
	quickest := quickestFlap + time.Duration((1-p.urge)*float64(slowestFlap-quickestFlap-unsteadiness))
	return p.between(quickest, quickest+unsteadiness)
}

// look decides what to make for, and reports whether the dragon is in the match.
func (p *pilot) look(now time.Time, world *game.World, id game.DragonID) bool {
	seat, ok := world.Find(id)
	if !ok {
		return false
	}
	if !now.Before(p.nextCruise) {
		// Every way to the top or the bottom leads through the middle, so goals favour the ends.
		p.cruise = (1 - math.Cos(math.Pi*p.random.Float64())) / 2
		p.nextCruise = now.Add(p.between(2*time.Second, 5*time.Second))
	}
	me := &world.Dragons[seat]
	body := game.BodyHeight.Float()
	floor := world.Lava().Float() - body
	goal := body + p.cruise*(floor-body)
	way, found := nearestRival(world, me)
	if found && me.Safe == 0 && math.Hypot(way.X.Float(), way.Y.Float()) < fightRange {
		goal = min(max((me.Pos.Y+way.Y).Float()-body/2, body), floor)
	}
	// It steers by where its speed will have taken it in a moment.
	const foresight = 6
	below := me.Pos.Y.Float() + foresight*me.Vel.Y.Float() - goal
	p.urge = min(max(0.5+below/(3*body), 0), 1)
	p.dive = below < -body || p.dive && below < 0

	ahead := way.X.Float() * float64(me.Facing)
	p.aimed = found && me.Ammo > 0 && ahead > 0 && ahead < shotRange && math.Abs(way.Y.Float()) < body
	p.threatened = found && me.CanLunge() && ahead > 0 && ahead < lungeRange && way.Y.Float() < body/2 && way.Y.Float() > -2*body
	p.holding = me.Held != game.ItemNone || me.Laden
	return true
}

func nearestRival(world *game.World, me *game.Dragon) (way game.Vec, found bool) {
	nearest := int64(math.MaxInt64)
	for seat := range world.Dragons {
		other := &world.Dragons[seat]
		if other.Status != game.StatusAlive || !me.Opposes(other, world.Round.Mode) {
			continue
		}
		to := world.Arena.Between(me.Pos, other.Pos)
		if far := int64(to.X)*int64(to.X) + int64(to.Y)*int64(to.Y); far < nearest {
			nearest, way, found = far, to, true
		}
	}
	return way, found
}
