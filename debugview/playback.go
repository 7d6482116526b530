package debugview

import (
	"math"
	"time"

	"wyrmlance/debugview/internal/history"
	"wyrmlance/debugview/internal/inspect"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

const (
	slowMotionSpeed = 0.2
	// A step key that is held scrubs, faster and faster.
	scrubAfter    = 400 * time.Millisecond
	maxScrubSpeed = 8
	// One long frame must not turn a tap into a scrub.
	maxHoldPerFrame = 100 * time.Millisecond
)

// playback is the remembered ticks, and which moment and which object of them are on show.
type playback struct {
	match Match
	past  history.History
	live  *smooth.View
	still smooth.View

	slowMotion    bool
	showTruth     bool // the frozen picture is the truth, not what was drawn
	finalAtFreeze game.Tick
	heldFor       time.Duration // how long a step key has been down

	subject   inspect.Subject
	jumpedFor game.DragonID // the rider that the last jump's rollback moved most
}

func (p *playback) observe(frame *netcode.Frame, view *smooth.View, log []cue.Entry) {
	p.live = view
	if !p.past.Frozen() {
		p.finalAtFreeze = frame.Confirmed
	}
	p.past.Observe(frame, view, p.match.Smoother.Shown(), log)
}

func (p *playback) inReplay() bool { return p.match.Client == nil }

func (p *playback) keys() keyLabels { return p.match.KeyLabel }

func (p *playback) moment() history.Moment { return p.past.Shown(p.live.Time) }

func (p *playback) frozenView() *smooth.View {
	account, view := history.GhostDrawn, &p.still
	if p.showTruth {
		account = history.GhostSimulated
	}
	p.past.Picture(view, account, p.moment())
	// The camera of a large arena goes to a selected object that it left out.
	pos, ok := p.locate(p.subject.Object)
	camera, way := &view.Camera, geom.RingOf(view.Arena).Between(view.Camera.Centre, pos)
	if half := camera.Size.Y / 2; ok && (math.Abs(way.X) > camera.Size.X/2 || math.Abs(way.Y) > half) {
		camera.Centre = geom.Pt(pos.X, min(max(pos.Y, half), view.Arena.Height.Float()-half))
	}
	return view
}

func (p *playback) goLive() {
	p.past.Resume()
	p.slowMotion, p.showTruth, p.jumpedFor = false, false, 0
}

func (p *playback) step(by int) {
	p.slowMotion = false
	p.past.Freeze()
	from := p.moment().Tick
	p.past.Step(by)
	if p.match.Seek != nil && p.moment().Tick != from+game.Tick(by) {
		p.match.Seek(from + game.Tick(by))
		p.past.Seek(p.past.Len() - 1)
	}
}

// largeCorrection is half a body's height, in units.
const largeCorrection = 22

// jump passes over the rollbacks that moved nothing, unless there are no others.
func (p *playback) jump(direction int, onlyLarge bool) {
	p.slowMotion = false
	if onlyLarge {
		p.past.JumpToRollback(direction, p.selectedDragon(), largeCorrection)
	} else if !p.past.JumpToRollback(direction, p.selectedDragon(), game.Fixed(1).Float()) {
		p.past.JumpToRollback(direction, p.selectedDragon(), 0)
	}
	if next := p.past.At(p.moment().Tick + 1); next != nil {
		p.jumpedFor = next.MostCorrected()
	}
}

// toggleSlowMotion starts two seconds back when there is nothing ahead to play.
func (p *playback) toggleSlowMotion() {
	playing := !p.slowMotion
	if playing && p.moment().Record == p.past.Newest() {
		p.step(-2 * game.TicksPerSecond)
	} else if !playing {
		p.step(0)
	}
	p.slowMotion = playing
}

// advance moves the view by one frame of slow motion, or of a step key held in a direction.
func (p *playback) advance(direction int, elapsed time.Duration) {
	before := scrubbed(p.heldFor)
	p.heldFor += min(elapsed, maxHoldPerFrame)
	if direction == 0 {
		p.heldFor = 0
	} else if ticks := scrubbed(p.heldFor) - before; ticks > 0 {
		p.step(direction * ticks)
	}
	p.slowMotion = p.slowMotion && p.past.Play(elapsed.Seconds()*game.TicksPerSecond*slowMotionSpeed)
}

// scrubbed returns how many ticks a key has moved after being held for a time.
// It starts at half the speed of life and gains that speed each second.
func scrubbed(held time.Duration) int {
	seconds := max(held-scrubAfter, 0).Seconds()
	speeding := min(seconds, maxScrubSpeed-0.5)
	return int(game.TicksPerSecond * (speeding*(1+speeding)/2 + (seconds-speeding)*maxScrubSpeed))
}

// rewind resumes from the truth, since a guess may hold moves that nobody made.
func (p *playback) rewind() {
	if p.match.Rewind == nil || !p.past.Frozen() {
		return
	}
	if from := p.past.LastConfirmed(p.moment().Tick); from != nil {
		world := from.Latest
		p.past.Branch(world.Tick)
		p.match.Rewind(&world)
		p.goLive()
	}
}
