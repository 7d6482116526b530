package ui

import (
	"slices"
	"time"
)

// Tasks runs slow work away from the frame loop. The zero value is ready.
type Tasks struct{ running []chan func() }

// Go starts work. The function that it returns, if any, is called on a later frame.
func (t *Tasks) Go(work func() (then func())) {
	done := make(chan func(), 1)
	t.running = append(t.running, done)
	go func() { done <- work() }()
}

func (t *Tasks) finish() {
	for i := 0; i < len(t.running); i++ {
		select {
		case then := <-t.running[i]:
			t.running = slices.Delete(t.running, i, i+1)
			i--
			if then != nil {
				then()
			}
		default:
		}
	}
}

// Wait gives the work some time to end, when there will be no later frame.
func (t *Tasks) Wait(patience time.Duration) {
	timeout := time.After(patience)
	for _, done := range t.running {
		select {
		case <-done:
		case <-timeout:
			return
		}
	}
	t.running = nil
}
