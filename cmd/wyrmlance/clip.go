package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/clip"
	"wyrmlance/cmd/internal/desktop"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/netcode/replay"
)

const (
	widestClip, tallestClip = 1920, 1080
	maxPipedReplay          = 64 << 20
)

type clipCommand struct {
	File      string         `arg:"" help:"A .wyrm file, or - for standard input."`
	From      *time.Duration `placeholder:"5s" xor:"from" help:"Begin this far into the replay (default: 6s before the clip's end, or the start)."`
	To        *time.Duration `placeholder:"11s" xor:"to" help:"End this far into it, 30s later at most (default: 6s later)."`
	Highlight *int           `placeholder:"N" xor:"from,to" help:"Take the six seconds of the replay's Nth best moment instead."`
	Out       string         `placeholder:"FILE.gif" help:"Write this file, or a new one in this folder (default: clips in the data folder). Only an earlier clip is replaced."`
	Size      windowSize     `default:"640x360" help:"The picture's size, up to 1920x1080."`
	FPS       int            `default:"25" enum:"10,20,25,50" help:"Frames a second: 10, 20, 25 or 50."`
	Follow    string         `placeholder:"NAME" help:"Follow the rider of this name."`
	Flashes   bool           `default:"true" negatable:"" help:"Draw sudden bright light."`
	Progress  bool           `help:"Print the percentage that is done, a line at a time, before the file's path."`
	Rider     game.DragonID  `hidden:"" help:"Follow the rider of this ID, as the game asks: names may be shared."`
}

// span fills in the ends that were not given, for a replay of some length.
func (c *clipCommand) span(length time.Duration) clip.Span {
	var s clip.Span
	if c.From != nil {
		s.From = *c.From
	} else if c.To != nil {
		s.From = max(*c.To-clip.UsualLength, 0)
	}
	if s.To = s.From + clip.UsualLength; c.To != nil {
		s.To = *c.To
	} else if s.From < length {
		s.To = min(s.To, length)
	}
	return s
}

// Validate is called by kong, so its errors are of usage.
func (c *clipCommand) Validate() error {
	if c.Size.width > widestClip || c.Size.height > tallestClip {
		return fmt.Errorf("--size is %dx%d at most", widestClip, tallestClip)
	}
	return c.span(0).Check()
}

func (c *clipCommand) Run(f *flags) (err error) {
	reel, err := c.open()
	if err != nil {
		return err
	}
	defer reel.Close()
	interrupted, release := cli.UntilStopped()
	defer release()
	length := clip.Length(reel)
	film := clip.Film{
		Reel: reel, Span: c.span(length), Follow: c.Rider, Size: image.Pt(c.Size.width, c.Size.height), Rate: c.FPS,
		Flashes: c.Flashes, Viewer: viewer.Config{Smoothing: f.Smoothing}, Progress: c.reporter(),
	}
	if c.Highlight != nil {
		if film.Span, film.Follow, err = clip.Highlight(reel, *c.Highlight); err != nil {
			return err
		}
	}
	if film.To > length {
		return errors.Join(fmt.Errorf("%v to %v is past the end of the replay, which lasts %v", film.From, film.To, length), reel.Damage())
	}
	if c.Follow != "" {
		if film.Follow, err = film.RiderNamed(c.Follow); err != nil {
			return err
		}
	}
	if err := findDisplay(); err != nil {
		return err
	}
	destination, err := clip.NewDestination(cmp.Or(c.Out, storage.Open(f.Data).Path(storage.Clips)+string(filepath.Separator)))
	if err != nil {
		return err
	}
	if f.Trace != "" {
		if film.Viewer.Trace, err = trace.Create(f.Trace); err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, film.Viewer.Trace.Close()) }()
	}

	var gif []byte
	if failure := drawUnseen(func() { gif, err = film.Draw(interrupted) }); failure != nil || err != nil {
		return cmp.Or(err, failure)
	}
	path, err := destination.Save(gif, time.Now())
	if err == nil {
		fmt.Println(path)
	}
	return err
}

type openReplay interface {
	replay.Reel
	io.Closer
	Damage() error
}

func (c *clipCommand) open() (openReplay, error) {
	if c.File != "-" {
		return replay.OpenSeries(c.File)
	}
	data, err := io.ReadAll(io.LimitReader(os.Stdin, maxPipedReplay+1))
	if err != nil {
		return nil, err
	} else if len(data) > maxPipedReplay {
		return nil, fmt.Errorf("standard input is past the limit of %d MiB: name the file instead", maxPipedReplay>>20)
	}
	return replay.Load(data)
}

func (c *clipCommand) reporter() func(share float64) {
	if !c.Progress {
		return func(float64) {}
	}
	signal.Ignore(syscall.SIGPIPE) // the clip is finished even if the game that asked for it has quit
	return func(share float64) { fmt.Printf("%.0f%%\n", 100*share) }
}

// drawUnseen runs a job in the one frame of a window that never shows.
func drawUnseen(job func()) error {
	ebiten.SetWindowVisible(false)
	ebiten.SetWindowSize(smallestSide, smallestSide)
	return desktop.Explain(ebiten.RunGameWithOptions(oneFrame(job), &ebiten.RunGameOptions{InitUnfocused: true, SkipTaskbar: true}))
}

type oneFrame func()

func (job oneFrame) Update() error {
	job()
	return ebiten.Termination
}

func (oneFrame) Draw(*ebiten.Image)                  {}
func (oneFrame) Layout(width, height int) (w, h int) { return width, height }
