package replay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"
)

const (
	// An index entry is an empty file, so no kill or full disk can leave half of
	// one. Its name holds a version and the fields of an indexed.
	indexFormat = "v1 %d %d %d %d %s %s"
	// A copy that is suspended while it holds the lock must not hang the others.
	lockPatience = 2 * time.Second
)

var errBusy = errors.New("another copy of the game is holding the replays")

// recentIndex lists what a Shelf recorded itself, and holds the rule for
// deleting: a replay goes unasked only if it is listed here, is still the file
// that was listed, is not kept, and its round is neither being written nor among
// the last RecentRounds. No name or date in the replays' folder has a say.
type recentIndex struct{ dir, replays string }

// indexed is an entry of the index. A recorder holds its lock while it writes the replay.
type indexed struct {
	serial int // in order of recording, whatever the clock said
	group  int // the serial of its round's first file
	round  roundID
	id     string // also in the replay's header
	name   string
}

func (x recentIndex) entryPath(e indexed) string {
	return filepath.Join(x.dir, fmt.Sprintf(indexFormat, e.serial, e.group, e.round.seed, e.round.number, e.id, e.name))
}

func (x recentIndex) replayPath(e indexed) string { return filepath.Join(x.replays, e.name) }

// entries returns the newest first. With an index that cannot be read, everything is kept.
func (x recentIndex) entries() (entries []indexed, err error) {
	files, err := os.ReadDir(x.dir)
	for _, file := range files {
		var e indexed
		if _, err := fmt.Sscanf(file.Name(), indexFormat, &e.serial, &e.group, &e.round.seed, &e.round.number, &e.id, &e.name); err == nil {
			entries = append(entries, e)
		}
	}
	slices.SortFunc(entries, func(a, b indexed) int { return cmp.Compare(b.serial, a.serial) })
	return entries, err
}

// locked keeps other processes from pruning or keeping while change runs.
func (x recentIndex) locked(change func() error) error {
	if err := os.MkdirAll(x.dir, 0o755); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(x.dir, "lock"))
	defer lock.Close()
	if _, err := lock.TryLockContext(ctx, 2*time.Millisecond); errors.Is(err, context.DeadlineExceeded) {
		return errBusy
	} else if err != nil {
		return err
	}
	return change()
}

// add lists a replay that is being written, until the returned lock is closed.
// If resumed, the round may already have files: a rewind, a lost link and a
// further bout each begin one.
func (x recentIndex) add(e indexed, resumed bool) (writing *flock.Flock, err error) {
	err = x.locked(func() error {
		entries, err := x.entries()
		if err != nil {
			return err
		}
		if e.serial = 1; len(entries) > 0 {
			e.serial += entries[0].serial
		}
		e.group = e.serial
		// Two matches with one --seed have the same roundIDs, so that alone is not enough.
		if at := slices.IndexFunc(entries, func(o indexed) bool { return o.round == e.round }); at >= 0 && (resumed || x.isWriting(entries[at])) {
			if e.group = entries[at].group; hasKeptMarker(x.replayPath(entries[at])) {
				if err := setKeptMarker(x.replayPath(e), true); err != nil {
					return err
				}
			}
		}
		lock := flock.New(x.entryPath(e))
		if held, err := lock.TryLock(); !held {
			return cmp.Or(err, errBusy)
		}
		writing = lock
		x.prune()
		return nil
	})
	return writing, err
}

func (x recentIndex) isWriting(e indexed) bool {
	lock := flock.New(x.entryPath(e), flock.SetFlag(os.O_RDONLY))
	defer lock.Close()
	free, _ := lock.TryRLock()
	return !free
}

// expires reports whether an entry's replay is one to delete in its turn. It is
// stale if the replay is gone, or another file has taken its name.
func (x recentIndex) expires(e indexed) (expires, stale bool) {
	path := x.replayPath(e)
	if _, err := os.Lstat(path); err != nil || hasKeptMarker(path) {
		return false, errors.Is(err, fs.ErrNotExist)
	}
	id, err := recordingID(path)
	_, unreadable := errors.AsType[*fs.PathError](err)
	return id == e.id, id != e.id && !unreadable
}

// prune needs the lock. What it cannot delete waits for the next time.
func (x recentIndex) prune() {
	entries, _ := x.entries()
	stays := map[int]bool{}
	var old []indexed
	for _, e := range entries {
		switch expires, stale := x.expires(e); {
		case stale:
			os.Remove(x.entryPath(e))
		case expires && (len(stays) < RecentRounds || stays[e.group] || x.isWriting(e)):
			stays[e.group] = true
		case expires:
			old = append(old, e)
		}
	}
	for _, e := range old {
		// The entry goes first: left by a kill, it would doom a copy that is brought back.
		if !stays[e.group] && os.Remove(x.entryPath(e)) == nil && os.Remove(x.replayPath(e)) != nil {
			_ = os.WriteFile(x.entryPath(e), nil, 0o600)
		}
	}
}

// find returns the entry of a replay, and those of all its round's files.
func (x recentIndex) find(path string) (entry indexed, round []indexed) {
	entries, _ := x.entries()
	at := slices.IndexFunc(entries, func(e indexed) bool { return e.name == filepath.Base(path) })
	if at < 0 {
		return entry, nil
	}
	entry = entries[at]
	return entry, slices.DeleteFunc(entries, func(e indexed) bool { return e.group != entry.group })
}
