// Package input turns what a player does on each frame into one command for
// each tick. It knows no device: callers hand it readings.
package input

import (
	"math"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
)

// maxWaiting bounds the presses of one button that wait for a tick. A quick
// double tap keeps both, but drumming through a stall does not play out later.
const maxWaiting = 2

// Reading is the state of one player's controls on one frame.
type Reading struct {
	Steer                         float64 // from -1 to 1
	Flap, Fire, Item, Lunge, Dive bool    // held now

	// The times that each button went down since the last reading, for taps
	// too short to be seen held. A button that is newly held counts as one tap
	// whether or not it is counted here too.
	FlapTaps, FireTaps, ItemTaps, LungeTaps int
}

// Taps counts presses of each button in Buttons.
type Taps [len(Buttons)]int

// Buttons lists the buttons whose presses are latched.
var Buttons = [...]game.Buttons{game.PressFlap, game.PressFire, game.PressItem, game.PressLunge}

// Pad gathers one player's readings until a tick takes them. The zero Pad is ready.
type Pad struct {
	last    Reading
	sampled time.Time
	waiting Taps

	steerSum float64 // direction times seconds
	seconds  float64
}

// Sample takes the reading of one frame and returns the presses in it.
func (p *Pad) Sample(now time.Time, r Reading) Taps {
	if math.IsNaN(r.Steer) {
		r.Steer = 0
	}
	r.Steer = min(max(r.Steer, -1), 1)
	if !p.sampled.IsZero() {
		// Time spent in a menu or a pause must not outweigh the tick itself.
		dt := min(max(now.Sub(p.sampled), 0), game.TickLength).Seconds()
		p.steerSum += r.Steer * dt
		p.seconds += dt
	}
	taps := Taps{
		countTaps(r.FlapTaps, r.Flap, p.last.Flap),
		countTaps(r.FireTaps, r.Fire, p.last.Fire),
		countTaps(r.ItemTaps, r.Item, p.last.Item),
		countTaps(r.LungeTaps, r.Lunge, p.last.Lunge),
	}
	for i, n := range taps {
		p.waiting[i] = min(p.waiting[i]+n, maxWaiting)
	}
	p.last, p.sampled = r, now
	return taps
}

func countTaps(counted int, held, wasHeld bool) int {
	if held && !wasHeld {
		return max(counted, 1)
	}
	return max(counted, 0)
}

// Peek returns the command that a tick would take now.
func (p *Pad) Peek() game.Command {
	average := p.last.Steer
	if p.seconds > 0 {
		average = p.steerSum / p.seconds
	}
	command := game.Command{Steer: quantise(average), SteerEnd: quantise(p.last.Steer)}
	for i, button := range Buttons {
		if p.waiting[i] > 0 {
			command.Buttons |= button
		}
	}
	if p.last.Flap {
		command.Buttons |= game.HoldFlap
	}
	if p.last.Dive {
		command.Buttons |= game.HoldDive
	}
	return command
}

// Take returns the command for one tick. Of several ticks that fall due in one
// frame, only the newest gets the flap and the presses.
func (p *Pad) Take(newest bool) game.Command {
	command := p.Peek()
	if !newest {
		if p.waiting[0] > 0 {
			// The hold belongs to a press that is still to come, and would flap a second time.
			command.Buttons &^= game.HoldFlap
		}
		command.Buttons &^= game.Presses
		return command
	}
	for i := range p.waiting {
		p.waiting[i] = max(p.waiting[i]-1, 0)
	}
	p.steerSum, p.seconds = 0, 0
	return command
}

func quantise(steer float64) int8 { return int8(math.Round(steer * game.FullSteer)) }

// Pads holds a Pad for each local player, and gives a client their commands.
type Pads [netcode.MaxLocalPlayers]Pad

// Take implements netcode.Controls.
func (p *Pads) Take(player int, newest bool) game.Command { return p[player].Take(newest) }

// Peek returns the commands that a tick would take now.
func (p *Pads) Peek() (live [netcode.MaxLocalPlayers]game.Command) {
	for player := range p {
		live[player] = p[player].Peek()
	}
	return live
}

// Drop forgets the presses that wait.
func (p *Pads) Drop() {
	for player := range p {
		p[player].waiting = Taps{}
	}
}
