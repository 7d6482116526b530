package trace

import (
	"bytes"
	"cmp"
	"fmt"
	"os"
	"sync"
	"time"
)

const (
	flushEvery = 100 * time.Millisecond
	bufferSize = 64 << 10
)

var processStart = time.Now()

// Writer takes the records of one player.
type Writer struct {
	start time.Time
	sink  func(*Record)
	file  *file
}

// Create starts a trace file.
func Create(path string) (*Writer, error) {
	created, err := os.Create(path)
	if err != nil {
		return nil, fmt.Errorf("cannot write the trace: %w", err)
	}
	f := &file{file: created}
	return &Writer{start: processStart, sink: f.write, file: f}, nil
}

// To hands each record to sink instead, for the length of the call. Their
// milliseconds count from start.
func To(start time.Time, sink func(*Record)) *Writer { return &Writer{start: start, sink: sink} }

// Write stamps a record with the time and writes it. A failure waits for Close:
// a full disk must not end a match. A nil Writer writes nothing.
func (w *Writer) Write(now time.Time, record *Record) {
	if w == nil {
		return
	}
	record.MS = float64(now.Sub(w.start)) / float64(time.Millisecond)
	w.sink(record)
}

// Close writes what is left, and returns the first failure. A nil Writer may be closed.
func (w *Writer) Close() error {
	if w == nil || w.file == nil {
		return nil
	}
	return w.file.close()
}

// file flushes from a timer, so that the last records reach the disk even when
// no more follow.
type file struct {
	mutex sync.Mutex
	file  *os.File
	lines line        // not yet written
	err   error       // the first
	timer *time.Timer // nil while nothing waits
}

func (f *file) write(record *Record) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.lines = f.lines.record(record); len(f.lines) >= bufferSize {
		f.writeLines()
	}
	if f.timer == nil {
		f.timer = time.AfterFunc(flushEvery, f.flush)
	}
}

func (f *file) flush() {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.writeLines()
	f.timer = nil
}

// writeLines drops what the disk has no room for. It keeps the rest of a torn
// line, so that the trace goes on whole once there is room.
func (f *file) writeLines() {
	n, err := f.file.Write(f.lines)
	rest := f.lines[n:]
	f.lines, f.err = append(f.lines[:0], rest[:bytes.IndexByte(rest, '\n')+1]...), cmp.Or(f.err, err)
}

func (f *file) close() error {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	if f.timer != nil {
		f.timer.Stop()
	}
	f.writeLines()
	if err := cmp.Or(f.err, f.file.Close()); err != nil {
		return fmt.Errorf("cannot write the trace: %w", err)
	}
	return nil
}
