package replay

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
)

const (
	// queueTicks is how far the disk may fall behind before ticks are skipped.
	queueTicks = 20 * game.TicksPerSecond
	maxNotices = 32
	closeWait  = 3 * time.Second
)

var errSlowDisk = errors.New("the disk is too slow, so the replay skips some ticks")

// Notice is news from a Recorder, fit for a log or the screen.
type Notice struct {
	Path string
	Kept bool  // the round is kept for good; otherwise its file is finished
	Err  error // if set, neither happened
}

func (n Notice) String() string {
	switch {
	case n.Err != nil:
		return n.Err.Error()
	case n.Kept:
		return "Replay kept for good"
	}
	return "Replay saved as " + printable(n.Path)
}

// Recorder writes a file for each round that has riders; lobbies are left out.
// Only Close waits for the disk. It is safe for concurrent use, and a nil
// Recorder records nothing.
type Recorder struct {
	queue   chan *job
	notices chan Notice
	done    chan struct{}

	mu       sync.Mutex
	closed   bool
	skipping bool
	// What RecordFrame last took.
	framed bool
	epoch  uint32
	last   game.Tick
}

// job is a tick to write, or a request to keep the round.
type job struct {
	world   game.World
	input   game.Input
	newFile bool
	keep    bool
}

var jobPool = sync.Pool{New: func() any { return new(job) }}

// NewRecorder records into dir, which it makes. It fails if it cannot write
// there, unless for want of room, which may pass.
func NewRecorder(dir string) (*Recorder, error) {
	probe := filepath.Join(dir, ".wyrmlance-writable")
	defer os.Remove(probe)
	err := cmp.Or(os.MkdirAll(dir, 0o755), os.WriteFile(probe, nil, 0o600))
	if err != nil && !errors.Is(err, syscall.ENOSPC) && !errors.Is(err, syscall.EDQUOT) {
		return nil, fmt.Errorf("cannot record to %s: %w", printable(dir), withoutPath(err))
	}
	return startRecorder(&roundWriter{create: createIn(dir, "")}), nil
}

func startRecorder(s *roundWriter) *Recorder {
	r := &Recorder{
		queue: make(chan *job, queueTicks), notices: make(chan Notice, maxNotices), done: make(chan struct{}),
	}
	s.notify = r.notify
	go func() {
		defer close(r.done)
		defer close(r.notices)
		s.run(r.queue)
	}()
	return r
}

// Record copies a confirmed tick and the input that led to it. Ticks may skip.
// One that goes back, as after a rewind, begins a new file.
func (r *Recorder) Record(world *game.World, input *game.Input) {
	if r == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.record(world, input, false)
}

// RecordFrame records the ticks that a client's frame confirmed. The frame may be nil.
func (r *Recorder) RecordFrame(frame *netcode.Frame) {
	if r == nil || frame == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	for tick := frame.FirstConfirmed; tick <= frame.Confirmed; tick++ {
		fresh := !r.framed || frame.Epoch != r.epoch
		world, input := frame.World(tick), frame.Input(tick)
		if world != nil && input != nil && (fresh || tick > r.last) && r.record(world, input, fresh) {
			r.framed, r.epoch, r.last = true, frame.Epoch, tick
		}
	}
}

func (r *Recorder) record(world *game.World, input *game.Input, newFile bool) (queued bool) {
	// After a stall, wait for room for a long run, or every tick would become a
	// block. The last place in the queue is left for Keep.
	if r.closed || r.skipping && len(r.queue) > queueTicks/2 {
		return false
	}
	if r.skipping = len(r.queue) >= queueTicks-1; r.skipping {
		r.notify(Notice{Err: errSlowDisk})
		return false
	}
	j := jobPool.Get().(*job)
	j.world, j.input.Commands, j.newFile, j.keep = *world, input.Commands, newFile, false
	j.input.Changes = append(j.input.Changes[:0], input.Changes...)
	r.queue <- j
	return true
}

// Keep keeps the round being recorded for good, or the last if none is or the
// new one is still counting down. A Notice tells how that went.
func (r *Recorder) Keep() {
	if r == nil {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if !r.closed && len(r.queue) < queueTicks {
		r.queue <- &job{keep: true}
	}
}

// Notices delivers the news, and is closed when the Recorder has finished.
// Notices that nobody takes are dropped.
func (r *Recorder) Notices() <-chan Notice {
	if r == nil {
		return nil
	}
	return r.notices
}

func (r *Recorder) notify(n Notice) {
	select {
	case r.notices <- n:
	default:
	}
}

// Close finishes the file. It gives up on a disk that does not answer.
func (r *Recorder) Close() error {
	if r == nil {
		return nil
	}
	r.mu.Lock()
	if !r.closed {
		r.closed = true
		close(r.queue)
	}
	r.mu.Unlock()
	select {
	case <-r.done:
		return nil
	case <-time.After(closeWait):
		return errors.New("the disk is too slow, so the replay's end may be missing")
	}
}
