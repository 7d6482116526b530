// Package swarm plays a match with many windowless players. Each has its own
// socket and runs the input, client, smoothing and cue code of the real game.
package swarm

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"
	"sync"
	"time"

	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/transport"
	"wyrmlance/render/smooth"
)

// blindFPS is how often a player with no picture reads the keys and the socket.
const blindFPS = 60

// Config describes a swarm.
type Config struct {
	Host     reach.Target
	STUN     string            // as in reach.JoinConfig
	OnReply  func(code string) // told each reply that a player has for the host, from any goroutine
	Password string
	Clients  int
	Duration time.Duration
	Seed     uint64
	FPS      int // zero leaves out the smoothing
	Tuning   smooth.Tuning
	Delay    netcode.InputDelay
	Link     transport.Conditions
	TraceDir string // empty: no traces
}

// Summary is what the players' clients counted, added up.
type Summary struct {
	Rollbacks, Resyncs, Repairs int
	BytesIn, BytesOut           int64
}

// Run plays until the time is up, the context ends or every player is out. It
// fails if any player could not join or was lost for good.
func Run(ctx context.Context, config Config) (Summary, error) {
	seats, err := openSeats(config)
	if err == nil {
		ctx, cancel := context.WithTimeout(ctx, config.Duration)
		defer cancel()
		play(ctx, seats, time.Second/time.Duration(cmp.Or(config.FPS, blindFPS)))
		err = verdict(seats)
	}
	var summary Summary
	for _, s := range seats {
		status := s.status()
		summary.Rollbacks += status.Rollbacks
		summary.Resyncs += status.Resyncs
		summary.Repairs += status.Repairs
		summary.BytesIn += status.BytesIn
		summary.BytesOut += status.BytesOut
		err = cmp.Or(err, s.close())
	}
	return summary, err
}

func openSeats(config Config) ([]*seat, error) {
	if config.TraceDir != "" {
		if err := os.MkdirAll(config.TraceDir, 0o755); err != nil {
			return nil, fmt.Errorf("cannot make the folder for traces: %w", err)
		}
	}
	var seats []*seat
	for index := range config.Clients {
		s, err := openSeat(config, index)
		if err != nil {
			return seats, err
		}
		seats = append(seats, s)
	}
	return seats, nil
}

// play shares the players among one goroutine for each processor. A goroutine
// for each player would spend more on waking than on playing.
func play(ctx context.Context, seats []*seat, frameTime time.Duration) {
	var workers sync.WaitGroup
	count := min(runtime.GOMAXPROCS(0), len(seats))
	for i := range count {
		workers.Go(func() { playInTurn(ctx, seats[i*len(seats)/count:(i+1)*len(seats)/count], frameTime) })
	}
	workers.Wait()
}

func playInTurn(ctx context.Context, seats []*seat, frameTime time.Duration) {
	start := time.Now()
	for playing := true; playing && ctx.Err() == nil; awaitRefresh(start, frameTime) {
		playing = false
		for _, s := range seats {
			if s.status().Stage != netcode.StageEnded {
				s.play(time.Now())
				playing = true
			}
		}
	}
}

// awaitRefresh waits as for a screen: a frame that overran waits for the next
// refresh, where a ticker would run another at once.
func awaitRefresh(start time.Time, frameTime time.Duration) {
	time.Sleep(frameTime - time.Since(start)%frameTime)
}

// verdict names the first player who is not in the match.
func verdict(seats []*seat) error {
	var first error
	failed := 0
	for index, s := range seats {
		status := s.status()
		if status.Stage == netcode.StageConnecting {
			status.Err = cmp.Or(s.guest.Status().Err, transport.ErrNoAnswer)
		}
		if status.Err != nil {
			failed++
			first = cmp.Or(first, fmt.Errorf("player %d: %w", index, status.Err))
		}
	}
	if first != nil {
		return fmt.Errorf("%d of %d players could not join or were lost; %w", failed, len(seats), first)
	}
	return nil
}
