// Package lastkill shows the last kill of a round again in slow motion, through
// the same viewer as the match. It plays no sound itself.
package lastkill

import (
	"math"
	"slices"
	"time"

	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/replay"
	"wyrmlance/render/smooth"
)

const (
	// The clip runs from this many ticks before the kill to this many after it.
	// A kill may end the round, so the results wait for the ticks after.
	ticksBefore, ticksAfter = 18, 9
	clipTicks               = ticksBefore + 1 + ticksAfter
	// Between bouts it begins later, so that it is over when the tally begins.
	ticksBeforeInBout = 8

	slowestSpeed, fastestSpeed = 0.22, 0.7
	closestZoom                = 2.0
)

// Clip plays the last kill of a round again, before the results. The zero value is ready.
type Clip struct {
	recent [clipTicks]game.World // confirmed ticks, by tick modulo its length
	epoch  uint32
	round  uint32

	pending, kill kill // the first waits for the ticks that follow it
	reel          reel
	played        bool

	player *replay.Player
	viewer *viewer.Viewer
	view   smooth.View
}

type kill struct {
	game.Event
	tick game.Tick
}

// reel is a replay.Reel in memory.
type reel []game.World

func (c reel) Span() (first, last game.Tick) { return c[0].Tick, c[len(c)-1].Tick }

func (c reel) Read(tick game.Tick, world *game.World, _ *game.Input) error {
	*world = c[min(max(tick-c[0].Tick, 0), game.Tick(len(c)-1))]
	return nil
}

// Playing reports whether the clip should be drawn in place of the match.
func (k *Clip) Playing() bool { return k.player != nil }

// Skip ends the clip.
func (k *Clip) Skip() { k.player, k.viewer = nil, nil }

// Observe takes in a frame of the match, which may be nil.
func (k *Clip) Observe(frame *netcode.Frame) {
	if frame == nil {
		return
	}
	for tick := frame.FirstConfirmed; tick <= frame.Confirmed; tick++ {
		world := frame.World(tick)
		if world == nil {
			continue
		}
		if frame.Epoch != k.epoch || world.Round.Number != k.round {
			*k = Clip{epoch: frame.Epoch, round: world.Round.Number, reel: k.reel[:0]}
		}
		k.watch(world)
	}
}

func (k *Clip) watch(world *game.World) {
	k.recent[world.Tick%clipTicks] = *world
	results := world.Round.Phase == game.PhaseResults
	for _, event := range world.Events() {
		worthy := byRider(world, event) && (!results || world.Round.PhaseAge == 0)
		if world.Round.Mode.HasBouts() {
			worthy = results && world.Round.PhaseAge == 0 // the fall that decides, whatever its cause
		}
		if event.Kind == game.EventDeath && worthy {
			k.pending = kill{event, world.Tick}
		}
	}
	if k.pending.Kind == game.EventDeath && world.Tick == k.pending.tick+ticksAfter {
		k.cut(world)
	}
	// One who catches up late in the results should get to read them.
	if age := world.Round.PhaseAge; results && age >= ticksAfter && age < game.ResultsTicks/4 && !k.played && len(k.reel) > 0 {
		k.player, _ = replay.NewPlayer(k.reel) // reading a clip cannot fail
		k.viewer, k.played = viewer.New(viewer.Config{}), true
		k.Update(time.Time{}, 0)
	}
	if world.Round.GoesOn && world.Round.PhaseAge >= game.SlowKillTicks {
		k.Skip()
	}
}

// byRider is false of a death that a foe, the arena or its own victim brought about.
func byRider(world *game.World, death game.Event) bool {
	seat, found := world.Find(death.Other)
	return found && seat < game.MaxRiders && death.Other != death.Actor
}

// cut copies the unbroken run of ticks that ends now, if the kill is in it.
func (k *Clip) cut(now *game.World) {
	first, last, before := now.Tick, now.Tick, game.Tick(ticksBefore)
	if now.Round.GoesOn {
		before = ticksBeforeInBout
	}
	for first > max(k.pending.tick-before, 1) && k.recent[(first-1)%clipTicks].Tick == first-1 {
		first--
	}
	if first >= k.pending.tick {
		return
	}
	k.kill, k.reel = k.pending, k.reel[:0]
	for tick := first; tick <= last; tick++ {
		k.reel = append(k.reel, k.recent[tick%clipTicks])
	}
}

// Update moves the clip on, and returns its sounds and the view to hear them
// from. It returns nothing when no clip is playing.
func (k *Clip) Update(now time.Time, elapsed time.Duration) ([]cue.Cue, *smooth.View) {
	if k.player == nil {
		return nil, nil
	}
	if k.player.Ended() {
		cues := k.viewer.Close(now)
		k.Skip()
		return cues, &k.view
	}
	away := math.Abs(float64(k.player.Tick() - k.kill.tick))
	k.player.SetSpeed(slowestSpeed + (fastestSpeed-slowestSpeed)*min(away/10, 1))
	shown := k.viewer.Show(now, k.player.Update(elapsed), nil)
	k.view = *shown.View
	k.view.Camera = k.camera()
	// The end of the round has been heard once, as it happened.
	return slices.DeleteFunc(shown.Cues, func(c cue.Cue) bool { return c.Key.Kind == game.EventRoundEnd || c.Key.Kind == game.EventMatchEnd }), &k.view
}

// camera closes in on the place of the kill.
func (k *Clip) camera() smooth.Camera {
	near := min(max((k.view.Time-float64(k.kill.tick))/ticksBefore+1, 0), 1)
	height := k.view.Arena.Height.Float()
	size := smooth.Vec{Y: min(720, height) / (1.15 + (closestZoom-1.15)*near*near*(3-2*near))}
	size.X = size.Y * 16 / 9
	return smooth.Camera{
		Centre: smooth.Vec{X: float64(k.kill.At.X), Y: min(max(float64(k.kill.At.Y), size.Y*0.4), height-size.Y/2)},
		Size:   size,
	}
}
