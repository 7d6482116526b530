package replay

import (
	"math"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const (
	// A jump lands this long before its kill.
	killLead = 3 * game.TicksPerSecond / 2
	// Until a kill has been seen, Previous goes to the one before it.
	replayGrace = killLead
	markWidth   = 3
)

// followed reports whether a kill is by the rider followed. With nobody followed, all are.
func (r *playback) followed(k kill) bool {
	return r.player.Following() == 0 || k.killer == r.player.Following()
}

// nextKill reports false if there is none, or none has been found yet.
func (r *playback) nextKill() (kill, bool) {
	at := slices.IndexFunc(r.found.kills, func(k kill) bool { return r.followed(k) && k.tick-killLead > r.player.Tick() })
	if at < 0 {
		return kill{}, false
	}
	return r.found.kills[at], true
}

func (r *playback) previousKill() (kill, bool) {
	before := r.player.Tick() + killLead
	if r.running() {
		before -= replayGrace
	}
	for _, k := range slices.Backward(r.found.kills) {
		if r.followed(k) && k.tick < before {
			return k, true
		}
	}
	return kill{}, false
}

// killAt returns the mark nearest the pointer, if one is near.
func (r *playback) killAt(pointer paint.Point) (nearest kill, found bool) {
	reach := 3.0 * markWidth
	for _, k := range r.found.kills {
		distance := math.Abs(r.xOf(k.tick) - pointer.X)
		if !r.followed(k) {
			distance += markWidth
		}
		if distance < reach {
			nearest, found, reach = k, true, distance
		}
	}
	return nearest, found
}

// jumpTo has the camera go to the killer too, or in a large arena the kill would be off the screen.
func (r *playback) jumpTo(k kill, found bool) {
	if r.missed = !found; found {
		r.viewer.Smoother.Follow = k.killer
		r.seek(k.tick - killLead)
	}
}

func (r *playback) follow(id game.DragonID) {
	r.player.Follow(id)
	r.viewer.Smoother.Follow = 0
}

// xOf returns where a tick is on the bar.
func (r *playback) xOf(tick game.Tick) float64 {
	first, last := r.player.Span()
	return bar.track.X + bar.track.W*min(float64(tick-first)/float64(max(last-first, 1)), 1)
}

// drawKills returns how many are followed. Those stand taller, and in front.
func (r *playback) drawKills() (count int) {
	for _, tall := range [...]bool{false, true} {
		drawn := math.Inf(-1)
		for _, k := range r.found.kills {
			if r.followed(k) != tall {
				continue
			}
			mark, colour := paint.Box(r.xOf(k.tick)-markWidth/2.0, bar.kills.Y, markWidth, bar.kills.H), k.colour
			if tall {
				count++
			} else {
				mark.Y, mark.H, colour = mark.Bottom()-5, 5, palette.Fade(colour, 0.55)
			}
			if mark.X >= drawn+1 { // a long replay has thousands to a pixel
				r.canvas.Fill(mark, colour)
				drawn = mark.X
			}
		}
	}
	if !r.found.done {
		from := max(r.xOf(r.found.read), bar.track.X)
		r.canvas.Fill(paint.Box(from, bar.kills.Bottom()-2, bar.track.Right()-from, 2), palette.Edge)
	}
	return count
}
