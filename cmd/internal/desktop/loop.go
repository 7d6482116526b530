// Package desktop is what the game asks of the system round its window: the
// clipboard, a screen that stays awake, a console, other programs, and a fair share of the processor.
//
// One rule holds for all of them. A service that is missing or fails costs only
// that service, and a failure is told in plain words where the player can see it.
package desktop

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"syscall"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
)

const (
	// menuFrame is the shortest frame of a menu when no vsync sets the pace.
	menuFrame = time.Second / 60
	// askEvery spaces out the question whether the window is minimised, which waits for the display.
	askEvery = 100 * time.Millisecond
)

// Game is what a Loop runs.
type Game interface {
	Update() error
	Draw(screen *ebiten.Image)
	// InMenu reports whether a menu covers the scene.
	InMenu() bool
	// InUse reports whether someone is playing, though the desktop may see no key or mouse.
	InUse() bool
}

// Loop runs a Game in the window. It implements ebiten.Game and ebiten.LayoutFer.
type Loop struct {
	game             Game
	awake            wakeLock
	minimised, vsync func() bool

	hidden           bool
	askedAt, frameAt time.Time
}

// NewLoop returns a Loop for the Ebitengine window.
func NewLoop(game Game) *Loop {
	return &Loop{game: game, awake: wakeLock{hold: holdScreenAwake}, minimised: ebiten.IsWindowMinimized, vsync: ebiten.IsVsyncEnabled}
}

// Update implements ebiten.Game. It goes on while the window is minimised, as an online match does.
func (l *Loop) Update() error {
	if l.game.InMenu() && !l.vsync() {
		time.Sleep(menuFrame - time.Since(l.frameAt))
	}
	l.frameAt = time.Now()
	if l.hidden || l.frameAt.Sub(l.askedAt) >= askEvery {
		l.hidden, l.askedAt = l.minimised(), l.frameAt
	}
	err := l.game.Update()
	l.awake.update(l.frameAt, l.game.InUse() && !l.hidden)
	return err
}

// Draw implements ebiten.Game. While nothing is drawn, Ebitengine updates 60 times a second.
func (l *Loop) Draw(screen *ebiten.Image) {
	if !l.hidden {
		l.game.Draw(screen)
	}
}

// Layout implements ebiten.Game. LayoutF takes its place.
func (*Loop) Layout(width, height int) (int, int) { return width, height }

// LayoutF asks for every pixel of the window, on a high-density screen too.
func (*Loop) LayoutF(width, height float64) (float64, float64) {
	density := 1.0
	if monitor := ebiten.Monitor(); monitor != nil {
		density = monitor.DeviceScaleFactor()
	}
	return pixels(width, density), pixels(height, density)
}

// pixels rounds as Ebitengine does for the window. Any other size would be resampled to fit it.
func pixels(length, density float64) float64 { return max(math.Round(length*density), 1) }

// Explain names the cause of an error that ended Ebitengine's loop. A failure to
// read a gamepad is one: it has no option to go on without them, and no error type.
func Explain(err error) error {
	switch {
	case err == nil:
		return nil
	case !strings.HasPrefix(err.Error(), "gamepad:"):
		return fmt.Errorf("cannot draw on the display: %w", err)
	case strings.Contains(err.Error(), "Inotify") && (errors.Is(err, syscall.EMFILE) || errors.Is(err, syscall.ENOSPC)):
		return errors.New("cannot watch for gamepads, because inotify is used up: close some programs, or raise fs.inotify.max_user_instances and max_user_watches")
	}
	return fmt.Errorf("an input device failed; unplug it and start again (%w)", err)
}
