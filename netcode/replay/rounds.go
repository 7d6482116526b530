package replay

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"wyrmlance/game"
)

// flushAfter bounds how long a tick stays in memory when no more come to fill
// its block, as in a pause. It is a little longer than a block takes.
const flushAfter = (blockTicks + 10) * game.TickLength

// outputFile is the part of an *os.File that a roundWriter uses.
type outputFile interface {
	io.WriteCloser
	Name() string
	Sync() error
}

func createIn(dir, prefix string) func(stem string) (outputFile, error) {
	return func(stem string) (outputFile, error) { return createNew(dir, prefix+stem, Extension) }
}

// roundWriter is the side of a Recorder that waits for the disk. It splits the
// ticks into rounds, and gives each a file.
type roundWriter struct {
	create func(stem string) (outputFile, error)
	notify func(Notice)
	shelf  *Shelf // nil if nothing is ever deleted

	rounds    roundCounter
	round     roundID // of the file, where each bout has its own
	last      game.Tick
	abandoned bool // this round's file failed; the next round tries again
	file      outputFile
	writer    *Writer
	writing   *flock.Flock // on the file's entry in the shelf's index
	// The newest round's files, and those of the round before while the new one counts down.
	paths, previous []string
	number          int // of the round in paths
}

func (w *roundWriter) run(queue <-chan *job) {
	defer w.finish()
	flushTimer := time.NewTimer(flushAfter)
	defer flushTimer.Stop()
	for {
		select {
		case <-flushTimer.C:
			if w.file != nil {
				w.check(w.writer.flush())
			}
		case j, open := <-queue:
			if !open {
				return
			}
			if j.keep {
				w.keep()
				continue
			}
			if w.write(j); w.file != nil && w.writer.pending.ticks == 1 {
				flushTimer.Reset(flushAfter)
			}
			jobPool.Put(j)
		}
	}
}

func (w *roundWriter) write(j *job) {
	world := &j.world
	if round := (roundID{world.Seed, world.Round.Number}); j.newFile || round != w.round || world.Tick <= w.last {
		w.finish()
		w.round, w.abandoned = round, false
	}
	w.last = world.Tick
	if world.Round.Phase != game.PhaseCountdown {
		w.previous = nil
	}
	if w.file != nil {
		w.check(w.writer.Add(world, &j.input))
	} else if !w.abandoned && isRecorded(world) {
		w.begin(world, &j.input)
	}
}

func isRecorded(world *game.World) bool {
	seated := func(d game.Dragon) bool { return d.Status != game.StatusEmpty }
	phase := world.Round.Phase
	return phase != game.PhaseLobby && phase != game.PhaseResults && slices.ContainsFunc(world.Dragons[:game.MaxRiders], seated)
}

func (w *roundWriter) begin(world *game.World, input *game.Input) {
	now, round := time.Now(), roundOf(world)
	number, known := w.rounds.number(round)
	if number != w.number {
		w.number, w.previous, w.paths = number, w.paths, nil
	}
	stem := roundStem(world, number, now)
	if world.Round.Mode.HasBouts() && len(w.paths) > 0 {
		name := filepath.Base(nextPart(w.paths[len(w.paths)-1]))
		stem = strings.TrimSuffix(strings.TrimPrefix(name, automaticPrefix), Extension)
	}
	file, err := w.create(stem)
	if err != nil {
		w.check(err)
		return
	}
	w.file, w.writer = file, NewWriter(file, now)
	w.writer.id = rand.Text()
	// An old round makes way only for one that plays.
	if err := w.writer.Add(world, input); err != nil {
		w.check(err)
		os.Remove(file.Name())
		return
	}
	if w.paths = append(w.paths, file.Name()); w.shelf != nil {
		entry := indexed{round: round, id: w.writer.id, name: filepath.Base(file.Name())}
		// A replay that cannot be listed is kept, which needs no notice.
		w.writing, _ = w.shelf.recent.add(entry, known || world.Round.Phase != game.PhaseCountdown)
	}
}

func (w *roundWriter) release() {
	if w.writing != nil {
		_ = w.writing.Close()
	}
	w.file, w.writer, w.writing = nil, nil, nil
}

// check abandons the round after an error. What was written still plays.
func (w *roundWriter) check(err error) {
	if err == nil {
		return
	}
	notice := Notice{Err: fmt.Errorf("recording stopped for this round: %w", withoutPath(err))}
	if w.file != nil {
		notice.Path = w.file.Name()
		w.file.Close()
	}
	w.release()
	w.abandoned = true
	w.notify(notice)
}

func (w *roundWriter) finish() {
	if w.file == nil {
		return
	}
	if w.check(cmp.Or(w.writer.Close(), w.file.Sync(), w.file.Close())); w.file != nil {
		path := w.file.Name()
		w.release()
		w.notify(Notice{Path: path})
	}
}

func (w *roundWriter) keep() {
	paths := w.paths
	if w.previous != nil {
		paths = w.previous
	}
	if paths == nil {
		w.notify(Notice{Err: errors.New("there is no recorded round to keep")})
		return
	}
	var err error
	for i, path := range paths {
		// The player may have deleted an earlier file of the round.
		if _, gone := os.Lstat(path); w.shelf != nil && err == nil && (gone == nil || i == len(paths)-1) {
			err = w.shelf.SetKept(path, true)
		}
	}
	w.notify(Notice{Path: paths[len(paths)-1], Kept: err == nil, Err: err})
}
