// Package ui is what every scene draws and listens with: pages of menus, hints,
// notices and work in the background. It knows of no match and no saved data.
package ui

import (
	"fmt"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/cue"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
	"wyrmlance/sound"
)

const cursorPatience = 2 * time.Second

// Speaker is what the scenes need of sound.Speaker.
type Speaker interface {
	Play(cues []cue.Cue, view *smooth.View)
	Blip(blip sound.Blip)
	SetMusic(music sound.Music)
	SetVolumes(music, effects float64)
	Hush()
}

// Clipboard is the system's clipboard. Either call may take a while.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// Context is the machine's input and output, and the frame in progress.
type Context struct {
	Canvas    *paint.Canvas
	Renderer  *render.Renderer
	Devices   *devices.Devices
	Speaker   Speaker
	Clipboard Clipboard
	Notices   Notices
	Tasks     Tasks

	Started, Now time.Time
	Elapsed      time.Duration // since the frame before
	Input        widget.Input
	Screen       *ebiten.Image

	pointedAt   time.Time // when the mouse last moved
	keyedAt     time.Time // when a key or button last went down, before this frame
	hintClicked bool
	shownHints  []shownHint
}

// BeginUpdate reads a frame's input, and takes the results of finished tasks.
func (u *Context) BeginUpdate(now time.Time) {
	if tapped, _ := u.Devices.Keys.Taps(); len(tapped) > 0 || u.Input.Has(^widget.Intent(0)) {
		u.keyedAt = u.Now
	}
	u.Now, u.Elapsed = now, now.Sub(u.Now)
	u.Devices.Update(now)
	u.Input = u.Devices.Menu()
	u.Input.Pointer = u.Canvas.Logical(int(u.Input.Pointer.X), int(u.Input.Pointer.Y))
	if u.Input.Moved || u.Input.Click {
		u.pointedAt = now
	}
	u.hintClicked = u.clickHint(&u.Input)
	u.Tasks.finish()
}

// BeginDraw starts a frame's picture.
func (u *Context) BeginDraw(screen *ebiten.Image) { u.Screen, u.shownHints = screen, u.shownHints[:0] }

// Seconds is the clock for animations.
func (u *Context) Seconds() float64 { return u.Now.Sub(u.Started).Seconds() }

// Pointing reports whether the mouse has been used lately.
func (u *Context) Pointing() bool { return u.Now.Sub(u.pointedAt) < cursorPatience }

// Refuse sounds a failure and logs it, and returns it as a page's Problem.
func (u *Context) Refuse(err error) string {
	u.Speaker.Blip(sound.Refuse)
	return u.Notices.Report(err)
}

// Paste gives the clipboard's text to use, on a later frame.
func (u *Context) Paste(use func(text string)) {
	u.Tasks.Go(func() func() {
		text, err := u.Clipboard.Read()
		if err != nil {
			return func() { u.Notices.Warn(fmt.Errorf("cannot paste: %w", err)) }
		}
		return func() { use(text) }
	})
}

func (u *Context) pasteInto(field *widget.Field) { u.Paste(field.Paste) }

// Copy puts text on the clipboard, and says what it has copied.
func (u *Context) Copy(text, what string) {
	u.Tasks.Go(func() func() {
		if err := u.Clipboard.Write(text); err != nil {
			return func() { u.Notices.Warn(fmt.Errorf("cannot copy: %w", err)) }
		}
		return func() { u.Notices.Tell("Copied " + what) }
	})
}
