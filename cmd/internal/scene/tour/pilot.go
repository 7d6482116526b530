package tour

import "wyrmlance/game"

const (
	// A pilot turns back before it would coast this far from the middle of its half, so the two never meet.
	patrolReach   = 90 * game.Unit
	stoppingTicks = 9
	flapGap       = 7 // ticks
)

var cruiseHeights = [...]game.Fixed{you: 400 * game.Unit, rival: 280 * game.Unit}

// pilot flies to and fro in its half of the arena, by what its own machine shows.
type pilot struct {
	height game.Fixed
	lunges bool

	dragon    game.Dragon
	home      game.Fixed
	steer     int8
	sinceFlap int
}

func (p *pilot) see(d *game.Dragon) {
	if d == nil || d.Status != game.StatusAlive {
		return
	}
	if p.dragon = *d; p.home == 0 {
		p.home, p.steer = arena.Width/4, game.FullSteer-1
		if d.Pos.X > arena.Width/2 {
			p.home = arena.Width - p.home
		}
	}
}

// Take implements netcode.Controls.
func (p *pilot) Take(int, bool) game.Command {
	d := &p.dragon
	off := d.Pos.X - p.home
	if soon := off + stoppingTicks*d.Vel.X; max(soon, -soon) > patrolReach && (soon > 0) == (p.steer > 0) {
		p.steer = -p.steer
	}
	// A thumb on a stick is never still, so the guesses about it are often a little wrong.
	stick := p.steer + p.steer/3*int8(p.sinceFlap/2%2)
	c := game.Command{Steer: stick, SteerEnd: stick}
	if p.sinceFlap++; p.sinceFlap >= flapGap && d.Pos.Y+4*d.Vel.Y > p.height {
		c.Buttons, p.sinceFlap = game.PressFlap, 0
	} else if homeward := (off > 0) == (d.Facing < 0); p.lunges && d.CanLunge() && homeward && max(d.Vel.X, -d.Vel.X) < 6*game.Unit && max(off, -off) > patrolReach/2 {
		c.Buttons = game.PressLunge
	}
	return c
}
