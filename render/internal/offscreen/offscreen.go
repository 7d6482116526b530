// Package offscreen runs drawing code with no visible window, for tests and for
// the pictures in the documentation.
package offscreen

import (
	"bufio"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"github.com/hajimehoshi/ebiten/v2"
)

// ErrNoDisplay means that there is no Xvfb to draw on.
var ErrNoDisplay = errors.New("no private display: Xvfb is not installed")

const insideVariable = "WYRMLANCE_OFFSCREEN"

var jobs = make(chan func())

// Run calls work while a game loop serves Frame, and returns work's exit status.
// It starts the program again on an Xvfb of its own, because Ebitengine picks
// its display before main begins.
func Run(work func() int) (int, error) {
	if os.Getenv(insideVariable) == "" {
		return restartOnXvfb()
	}
	status := make(chan int, 1)
	go func() {
		status <- work()
		close(jobs)
	}()
	ebiten.SetWindowSize(64, 64)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(loop{}); err != nil {
		return 1, err
	}
	return <-status, nil
}

func restartOnXvfb() (int, error) {
	if _, err := exec.LookPath("Xvfb"); err != nil {
		return 1, ErrNoDisplay
	}
	server := exec.Command("Xvfb", "-displayfd", "1", "-screen", "0", "320x240x24", "-nolisten", "tcp", "-terminate")
	out, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		return 1, fmt.Errorf("starting Xvfb: %w", err)
	}
	defer func() {
		_ = server.Process.Signal(syscall.SIGTERM) // It may have gone with its last client.
		_ = server.Wait()
	}()
	display, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		return 1, fmt.Errorf("no display number from Xvfb: %w", err)
	}
	self := exec.Command(os.Args[0], os.Args[1:]...)
	self.Env = append(os.Environ(), insideVariable+"=1", "DISPLAY=:"+strings.TrimSpace(display))
	self.Stdout, self.Stderr = os.Stdout, os.Stderr
	if err := self.Run(); self.ProcessState == nil {
		return 1, err
	}
	return self.ProcessState.ExitCode(), nil
}

type loop struct{}

func (loop) Update() error {
	job, open := <-jobs
	if !open {
		return ebiten.Termination
	}
	job()
	return nil
}

func (loop) Draw(*ebiten.Image)         {}
func (loop) Layout(_, _ int) (w, h int) { return 64, 64 }

// Frame runs job on the caller's goroutine, during a frame of its own.
func Frame(job func()) {
	begun, done := make(chan struct{}), make(chan struct{})
	jobs <- func() {
		close(begun)
		<-done
	}
	<-begun
	defer close(done)
	job()
}

// Picture returns what draw puts on an empty screen of the given size.
func Picture(width, height int, draw func(screen *ebiten.Image)) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	Frame(func() {
		screen := ebiten.NewImageWithOptions(picture.Rect, &ebiten.NewImageOptions{Unmanaged: true})
		defer screen.Deallocate()
		draw(screen)
		screen.ReadPixels(picture.Pix)
	})
	return picture
}
