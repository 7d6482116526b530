// Package clip draws a part of a replay as a GIF, through the same viewer and
// renderer as the window. The game runs it in a process of its own: see package maker.
package clip

import (
	"context"
	"errors"
	"fmt"
	"image"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/clip/lossygif"
	"wyrmlance/cmd/internal/reel"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/game/awards"
	"wyrmlance/netcode/replay"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// The lengths of a clip.
const (
	UsualLength = 6 * time.Second
	MaxLength   = 30 * time.Second
	// RunUp is played unseen before it, for the feathers in flight and the kill feed.
	RunUp = 2 * time.Second
)

const (
	// The usual clip may take usualBytes. A longer or larger one gets more, in proportion.
	usualBytes  = 5_000_000
	usualPixels = 640 * 360 * 150
	// The palette is chosen from about this many frames.
	sampledFrames = 15
	// The results wait this many ticks, so that they do not cover the kill that ends a clip.
	resultsDelay = 2 * game.TicksPerSecond
)

// ErrStopped is the end of a clip that was called off.
var ErrStopped = errors.New("the clip was stopped, and nothing is written")

// Span is a part of a replay, in time since its first tick.
type Span struct{ From, To time.Duration }

// Check says why no replay could have such a clip.
func (s Span) Check() error {
	switch {
	case s.From < 0:
		return fmt.Errorf("the clip cannot begin at %v, before the replay does", s.From)
	case s.To <= s.From:
		return fmt.Errorf("the clip must end after it begins, not run from %v to %v", s.From, s.To)
	case s.To-s.From > MaxLength:
		return fmt.Errorf("a clip lasts %v at most, and this one would last %v", MaxLength, s.To-s.From)
	}
	return nil
}

// Length returns how long a reel plays.
func Length(r replay.Reel) time.Duration {
	first, last := r.Span()
	return time.Duration(min(last-first, 1<<32)) * game.TickLength
}

// Film is a clip to be drawn. Its Span must pass Check and lie within its Reel.
type Film struct {
	Reel replay.Reel
	Span
	Follow  game.DragonID // or zero, for whoever leads
	Size    image.Point
	Rate    int // frames a second; it divides 100
	Flashes bool
	Viewer  viewer.Config
	// Progress is told the share that is done, after each frame.
	Progress func(share float64)
}

// RiderNamed finds a rider who is there as the clip ends.
func (f *Film) RiderNamed(name string) (game.DragonID, error) {
	var world game.World
	first, _ := f.Reel.Span()
	if err := f.Reel.Read(first+game.Tick(f.To/game.TickLength), &world, new(game.Input)); err != nil {
		return 0, err
	}
	var names []string
	for _, seat := range world.Standings(nil) {
		if names = append(names, world.Names[seat].String()); strings.EqualFold(names[len(names)-1], game.NewName(name).String()) {
			return world.Dragons[seat].ID, nil
		}
	}
	return 0, fmt.Errorf("no rider is called %q at %v; there are %s", name, f.To, strings.Join(names, ", "))
}

// Highlight returns the usual clip of a replay's nth best moment, and its hero.
func Highlight(r replay.Reel, nth int) (Span, game.DragonID, error) {
	var tally awards.Tally
	for world := range reel.Worlds(r) {
		tally.Watch(&world.State)
	}
	found := tally.Highlights()
	if nth < 1 || nth > len(found) {
		return Span{}, 0, fmt.Errorf("there is no highlight %d: the replay has %d", nth, len(found))
	}
	first, _ := r.Span()
	to := min(time.Duration(found[nth-1].To-first)*game.TickLength, Length(r))
	return Span{max(to-UsualLength, 0), to}, found[nth-1].Hero, nil
}

func (f *Film) frames() int {
	each := time.Second / time.Duration(f.Rate)
	return int((f.To - f.From + each - 1) / each)
}

// Draw returns the GIF. It must be called during a frame of Ebitengine's.
func (f *Film) Draw(ctx context.Context) ([]byte, error) {
	canvas := paint.NewCanvas()
	renderer, err := render.New(canvas)
	if err != nil {
		return nil, err
	}
	// A shake would change every pixel of a frame.
	renderer.Options = render.Options{Flashes: f.Flashes, Quality: render.QualityHigh}
	picture := image.NewRGBA(image.Rectangle{Max: f.Size})
	screen := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
	defer screen.Deallocate()
	frames, drawn := f.frames(), 0
	every := (frames + sampledFrames - 1) / sampledFrames
	shoot := func(view *smooth.View) *image.RGBA {
		for lacking := true; lacking; lacking = canvas.AwaitFonts() {
			renderer.DrawWorld(screen, view)
			renderer.DrawHUD(screen, view, render.HUD{HideResults: view.Confirmed.Round.PhaseAge < resultsDelay})
		}
		screen.ReadPixels(picture.Pix)
		drawn++
		f.Progress(float64(drawn) / float64(frames+(frames+every-1)/every))
		return picture
	}

	var colours lossygif.Sample
	untraced := f.Viewer
	untraced.Trace = nil
	if err := f.play(ctx, untraced, every, func(view *smooth.View) { colours.Add(shoot(view)) }); err != nil {
		return nil, err
	}
	encoder := lossygif.NewEncoder(lossygif.Config{
		Size: f.Size, Frames: frames, Delay: 100 / f.Rate, Comment: signature,
		MaxBytes: int(usualBytes * max(float64(f.Size.X*f.Size.Y)*float64(frames)/usualPixels, 1)),
	}, &colours)
	if err := f.play(ctx, f.Viewer, 1, func(view *smooth.View) { encoder.Add(shoot(view)) }); err != nil {
		return nil, err
	}
	return encoder.Finish()
}

// play shows every so many of the clip's frames. A gap in the recording is jumped, and makes it shorter.
func (f *Film) play(ctx context.Context, config viewer.Config, every int, show func(*smooth.View)) error {
	player, err := replay.NewPlayer(f.Reel)
	if err != nil {
		return err
	}
	first, _ := player.Span()
	player.Follow(f.Follow)
	player.Seek(first + game.Tick(max(f.From-RunUp, 0)/game.TickLength))
	pipeline := viewer.New(config)
	var view *smooth.View
	var at time.Duration
	advance := func(by time.Duration) {
		frame := player.Update(by)
		view = pipeline.Show(time.Now(), frame, nil).View
		at = time.Duration((float64(frame.Predicted-first) - 1 + frame.Alpha) * float64(game.TickLength)).Round(time.Microsecond)
	}
	for advance(0); at < f.From-time.Microsecond && !player.Ended(); {
		advance(min(f.From-at, game.TickLength))
	}
	if at >= f.To {
		return fmt.Errorf("the replay has a gap from before %v until %v", f.From, at)
	}
	for frame := 0; frame < f.frames() && at < f.To && player.Err() == nil; frame++ {
		if ctx.Err() != nil {
			return ErrStopped
		}
		if frame%every == 0 {
			show(view)
		}
		advance(time.Second / time.Duration(f.Rate))
	}
	return player.Err()
}
