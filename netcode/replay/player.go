package replay

import (
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
)

// The range of a Player's speed.
const (
	MinSpeed = 1.0 / 16
	MaxSpeed = 8.0
)

// maxTicksPerUpdate bounds the work after a long frame.
const maxTicksPerUpdate = 16

// Reel is a run of ticks to play. A File is one.
type Reel interface {
	Span() (first, last game.Tick)
	// Read fills a world and its input from the first held tick at or after the given one.
	Read(tick game.Tick, world *game.World, input *game.Input) error
}

// Player turns a Reel into Frames, as if it were a client that is never wrong.
// It never runs the rules.
type Player struct {
	reel        Reel
	first, last game.Tick
	held        history
	frame       netcode.Frame
	speed       float64
	paused      bool
	jumped      bool // since the last Update
	err         error
}

// NewPlayer starts playing from the first tick.
func NewPlayer(reel Reel) (*Player, error) {
	p := &Player{reel: reel, speed: 1}
	p.first, p.last = reel.Span()
	p.frame.History = &p.held
	if p.Seek(p.first); p.err != nil {
		return nil, p.err
	}
	if p.held.World(p.first).Arena == nil {
		return nil, ErrSavedState
	}
	return p, nil
}

// Update moves on by some real time. The Frame is valid until the next Update or Seek.
func (p *Player) Update(elapsed time.Duration) *netcode.Frame {
	f := &p.frame
	f.FirstNew = f.Predicted + 1
	if !p.paused && !p.jumped {
		p.advance(min(max(elapsed.Seconds(), 0)*game.TicksPerSecond*p.speed, maxTicksPerUpdate))
	}
	if f.Restarted, p.jumped = p.jumped, false; f.Restarted {
		f.Epoch++
		f.FirstNew = f.Predicted
	}
	f.Confirmed, f.FirstConfirmed, f.FirstSimulated = f.Predicted, f.FirstNew, f.FirstNew
	return f
}

func (p *Player) advance(ticks float64) {
	f := &p.frame
	for f.Alpha += ticks; f.Alpha > 1; f.Alpha-- {
		if f.Predicted >= p.last {
			f.Alpha = 1
			return
		}
		if p.held.World(f.Predicted+1) == nil {
			p.Seek(f.Predicted + 1) // over a gap
			f.Alpha = 1
			return
		}
		f.Predicted++
		p.readAhead()
	}
}

// readAhead holds the tick after the newest, for History.Ahead.
func (p *Player) readAhead() {
	if next := p.frame.Predicted + 1; next <= p.last {
		if err := p.held.extend(p.reel, next); err != nil {
			p.err, p.last = err, p.frame.Predicted
		}
	}
}

// Seek shows a tick, or the nearest that can be read after it, from the next Update on.
func (p *Player) Seek(tick game.Tick) {
	tick = min(max(tick, p.first), p.last)
	found, err := p.held.restart(p.reel, tick)
	if err != nil {
		// Stay, and let the reel end before the tick that failed.
		p.err, p.last = err, max(tick-1, p.frame.Predicted)
		return
	}
	p.frame.Predicted, p.frame.Alpha, p.jumped = found, 1, true
	p.readAhead()
}

// Span returns the first and the last tick that can be played.
func (p *Player) Span() (first, last game.Tick) { return p.first, p.last }

// Tick returns the tick on show, or the one being moved toward.
func (p *Player) Tick() game.Tick { return p.frame.Predicted }

// Ended reports whether the last tick is on show.
func (p *Player) Ended() bool { return p.frame.Predicted >= p.last && p.frame.Alpha >= 1 }

// Err returns the damage that cut the playing short, if any was met.
func (p *Player) Err() error { return p.err }

// Paused reports whether the clock is stopped.
func (p *Player) Paused() bool { return p.paused }

// SetPaused stops or starts the clock.
func (p *Player) SetPaused(paused bool) { p.paused = paused }

// Speed returns how many times faster than life the replay runs.
func (p *Player) Speed() float64 { return p.speed }

// SetSpeed sets the speed, within MinSpeed and MaxSpeed.
func (p *Player) SetSpeed(speed float64) {
	if speed > 0 {
		p.speed = min(max(speed, MinSpeed), MaxSpeed)
	}
}

// Follow makes a rider the Frame's own, so that the camera follows. Zero is nobody.
func (p *Player) Follow(id game.DragonID) { p.frame.Own[0] = id }

// Following returns the rider given to Follow.
func (p *Player) Following() game.DragonID { return p.frame.Own[0] }
