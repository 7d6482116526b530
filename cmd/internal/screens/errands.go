package screens

import "time"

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
