package reach

import (
	"context"
	"sync"
	"time"
)

// offerTo drops the value if the channel is full.
func offerTo[T any](c chan<- T, value T) {
	select {
	case c <- value:
	default:
	}
}

func signal(c chan<- struct{}) { offerTo(c, struct{}{}) }

// background runs work until stop is called, which waits for it.
func background(work func(ctx context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var done sync.WaitGroup
	done.Go(func() { work(ctx) })
	return func() {
		cancel()
		done.Wait()
	}
}

// guarded is a value that one goroutine sets and others read.
type guarded[T any] struct {
	mu    sync.Mutex
	value T
}

func (g *guarded[T]) get() T {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.value
}

func (g *guarded[T]) set(value T) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.value = value
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}
