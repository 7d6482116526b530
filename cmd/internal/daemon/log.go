package daemon

import (
	"bytes"
	"io"
	"log/slog"
	"sync/atomic"
	"time"
)

// logBacklog is how many lines may wait for a slow reader.
const logBacklog = 1024

// NewLog returns a logger that never makes the server wait. Call finish to write
// what is left.
func (c Config) NewLog(out io.Writer) (log *slog.Logger, finish func()) {
	handler := func(w io.Writer) slog.Handler {
		options := &slog.HandlerOptions{Level: c.LogLevel}
		if c.JSONLog {
			return slog.NewJSONHandler(w, options)
		}
		return slog.NewTextHandler(w, options)
	}
	queue := &logQueue{lines: make(chan []byte, logBacklog)}
	stop, done := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(done)
		queue.drain(out, slog.New(handler(out)), stop)
	}()
	return slog.New(handler(queue)), func() {
		close(stop)
		select {
		case <-done:
		case <-time.After(time.Second):
		}
	}
}

// logQueue is a writer that drops lines rather than block.
type logQueue struct {
	lines   chan []byte
	dropped atomic.Int64
}

func (q *logQueue) Write(line []byte) (int, error) {
	select {
	case q.lines <- bytes.Clone(line):
	default:
		q.dropped.Add(1)
	}
	return len(line), nil
}

func (q *logQueue) drain(out io.Writer, direct *slog.Logger, stop <-chan struct{}) {
	for {
		select {
		case line := <-q.lines:
			_, _ = out.Write(line) // There is nowhere left to report a failure.
			if dropped := q.dropped.Swap(0); dropped > 0 {
				direct.Warn("the log was not read in time", "dropped_lines", dropped)
			}
		case <-stop:
			if len(q.lines) == 0 {
				return
			}
		}
	}
}
