package main

import (
	"errors"
	"fmt"
	"image"
	"strconv"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/sprites"
	"wyrmlance/cmd/internal/desktop"
	"wyrmlance/render/paint"
)

// The limits of a window's width and height.
const (
	smallestSide = 64
	largestSide  = 8192
)

// desktopBars is about the height of a title bar and a task bar together.
const desktopBars = 100

// windowSize is zero when no flag gives it.
type windowSize struct{ width, height int }

// UnmarshalText implements encoding.TextUnmarshaler.
func (s *windowSize) UnmarshalText(text []byte) error {
	width, height, _ := strings.Cut(strings.ToLower(string(text)), "x")
	s.width, _ = strconv.Atoi(strings.TrimSpace(width))
	s.height, _ = strconv.Atoi(strings.TrimSpace(height))
	if min(s.width, s.height) < smallestSide || max(s.width, s.height) > largestSide {
		return fmt.Errorf("%q is not a size such as 1280x720, with sides from %d to %d", text, smallestSide, largestSide)
	}
	return nil
}

func findDisplay() error {
	if ebiten.Monitor() == nil {
		return errors.New("no display was found: the game needs a desktop (on Linux, X11 or XWayland); wyrmlance-server hosts without one")
	}
	return nil
}

func showWindow(game desktop.Game, size windowSize) error {
	cramped := false
	if size == (windowSize{}) {
		width, height := ebiten.Monitor().Size()
		shrink := min(float64(width)/paint.Width, float64(height)/paint.Height, 1)
		size = windowSize{max(int(paint.Width*shrink), smallestSide), max(int(paint.Height*shrink), smallestSide)}
		cramped = height < size.height+desktopBars
	} else {
		ebiten.SetFullscreen(false)
	}
	ebiten.SetWindowTitle("Wyrmlance")
	ebiten.SetWindowIcon([]image.Image{sprites.Icon(32), sprites.Icon(64)})
	ebiten.SetWindowSize(size.width, size.height)
	ebiten.SetWindowSizeLimits(smallestSide, smallestSide, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	if cramped {
		ebiten.MaximizeWindow() // only the window manager knows how much room its bars leave
	}
	// The simulation keeps its own 20 Hz clock; input and smoothing want every frame.
	ebiten.SetTPS(ebiten.SyncWithFPS)
	ebiten.SetScreenClearedEveryFrame(false)
	return desktop.Explain(runGame(desktop.NewLoop(game), &ebiten.RunGameOptions{X11ClassName: "wyrmlance", X11InstanceName: "wyrmlance"}))
}

// runGame is replaced in the tests, whose screens have no vsync to set the pace.
var runGame = ebiten.RunGameWithOptions
