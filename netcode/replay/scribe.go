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
	"time"

	"github.com/gofrs/flock"

	"wyrmlance/game"
)

// flushAfter bounds how long a tick stays in memory when no more come to fill
// its block, as in a pause. It is a little longer than a block takes.
const flushAfter = (blockTicks + 10) * game.TickLength

// destination is the part of an *os.File that a scribe uses.
type destination interface {
	io.WriteCloser
	Name() string
	Sync() error
}

func createIn(dir, prefix string) func(stem string) (destination, error) {
	return func(stem string) (destination, error) { return createNew(dir, prefix+stem, Extension) }
}

// scribe is the side of a Recorder that waits for the disk. It splits the
// ticks into rounds, and gives each a file.
type scribe struct {
	create func(stem string) (destination, error)
	notify func(Notice)
	shelf  *Shelf // nil if nothing is ever deleted

	rounds    roundCounter
	round     roundID // of the file, where each bout has its own
	last      game.Tick
	abandoned bool // this round's file failed; the next round tries again
	file      destination
	writer    *Writer
	writing   *flock.Flock // on the file's entry in the shelf's index
	path      string       // of the newest file, open or not
	// justEnded is the file before that, for as long as the new round counts down.
	justEnded string
}

func (s *scribe) run(queue <-chan *job, spare chan<- *job) {
	defer s.finish()
	overdue := time.NewTimer(flushAfter)
	defer overdue.Stop()
	for {
		select {
		case <-overdue.C:
			if s.file != nil {
				s.check(s.writer.flush())
			}
		case j, open := <-queue:
			if !open {
				return
			}
			if j.keep {
				s.keep()
				continue
			}
			if s.write(j); s.file != nil && s.writer.pending.ticks == 1 {
				overdue.Reset(flushAfter)
			}
			select {
			case spare <- j:
			default:
			}
		}
	}
}

func (s *scribe) write(j *job) {
	world := &j.world
	if round := (roundID{world.Seed, world.Round.Number}); j.newFile || round != s.round || world.Tick <= s.last {
		s.finish()
		s.round, s.abandoned = round, false
	}
	s.last = world.Tick
	if world.Round.Phase != game.PhaseCountdown {
		s.justEnded = ""
	}
	if s.file != nil {
		s.check(s.writer.Add(world, &j.input))
	} else if !s.abandoned && worthRecording(world) {
		s.begin(world, &j.input)
	}
}

func worthRecording(world *game.World) bool {
	seated := func(d game.Dragon) bool { return d.Status != game.StatusEmpty }
	phase := world.Round.Phase
	return phase != game.PhaseLobby && phase != game.PhaseResults && slices.ContainsFunc(world.Dragons[:game.MaxRiders], seated)
}

func (s *scribe) begin(world *game.World, input *game.Input) {
	now, round := time.Now(), roundOf(world)
	number, known := s.rounds.number(round)
	s.justEnded, s.path = s.path, ""
	file, err := s.create(roundStem(world, number, now))
	if err != nil {
		s.check(err)
		return
	}
	s.file, s.writer, s.path = file, NewWriter(file, now), file.Name()
	s.writer.id = rand.Text()
	// An old round makes way only for one that plays.
	if s.check(s.writer.Add(world, input)); s.file != nil && s.shelf != nil {
		entry := indexed{round: round, id: s.writer.id, name: filepath.Base(s.path)}
		// A replay that cannot be listed is kept, which needs no notice.
		s.writing, _ = s.shelf.recent.add(entry, known || world.Round.Phase != game.PhaseCountdown)
	}
}

func (s *scribe) release() {
	if s.writing != nil {
		_ = s.writing.Close()
	}
	s.file, s.writer, s.writing = nil, nil, nil
}

// check abandons the round after an error. What was written still plays.
func (s *scribe) check(err error) {
	if err == nil {
		return
	}
	if s.file != nil {
		s.file.Close()
		if !s.writer.playable {
			os.Remove(s.path)
			s.path = ""
		}
	}
	s.release()
	s.abandoned = true
	s.notify(Notice{Path: s.path, Err: fmt.Errorf("recording stopped for this round: %w", withoutPath(err))})
}

func (s *scribe) finish() {
	if s.file == nil {
		return
	}
	if s.check(cmp.Or(s.writer.Close(), s.file.Sync(), s.file.Close())); s.file != nil {
		s.release()
		s.notify(Notice{Path: s.path})
	}
}

func (s *scribe) keep() {
	var err error
	path := cmp.Or(s.justEnded, s.path)
	if path == "" {
		err = errors.New("there is no recorded round to keep")
	} else if s.shelf != nil {
		err = s.shelf.SetKept(path, true)
	}
	s.notify(Notice{Path: path, Kept: err == nil, Err: err})
}
