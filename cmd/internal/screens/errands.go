package screens

import (
	"fmt"
	"time"

	"wyrmlance/cmd/internal/widget"
)

const (
	maxAnswers = 64
	// How long quitting waits for a disk or a router.
	errandPatience = 3 * time.Second
)

// errand runs slow work away from the frame loop. The function that the work
// returns, if any, is called on a later frame, where it may touch the App.
func (a *App) errand(work func() (answer func())) {
	a.errands.Go(func() {
		if answer := work(); answer != nil {
			a.answers <- answer
		}
	})
}

func (a *App) takeAnswers() {
	for len(a.answers) > 0 {
		(<-a.answers)()
	}
}

func (a *App) finishErrands() {
	done := make(chan struct{})
	go func() {
		a.errands.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-time.After(errandPatience):
	}
}

// Clipboard is the system's clipboard. Either call may take a while.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// pasteInto fills a field when the clipboard answers.
func (a *App) pasteInto(field *widget.Field) {
	a.errand(func() func() {
		text, err := a.config.Clipboard.Read()
		return func() {
			if field.Paste(text); err != nil {
				a.warn(fmt.Errorf("cannot paste: %w", err))
			}
		}
	})
}

func (a *App) copyText(text string) {
	a.errand(func() func() {
		if err := a.config.Clipboard.Write(text); err != nil {
			return func() { a.warn(fmt.Errorf("cannot copy: %w", err)) }
		}
		return func() { a.notify("Copied " + text) }
	})
}
