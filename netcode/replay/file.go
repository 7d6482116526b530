package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"sort"
	"time"

	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/game/regular"
	"wyrmlance/netcode/replay/internal/chunk"
)

// File is an open replay or saved state. It keeps an index and one block in
// memory, however long the round. It is not safe for concurrent use.
type File struct {
	closer  io.Closer
	chunks  chunk.Reader
	header  header
	layouts layouts
	arena   *game.Arena
	index   []span
	whole   bool
	damage  error
	loaded  block
}

// span is a block's entry in the index.
type span struct {
	first, last game.Tick
	offset      int64
}

// Open reads a file's header and checks the rest. A file with a torn end, or
// with damage after its first block, opens: see Whole and Damage.
func Open(path string) (*File, error) {
	f, err := open(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", printable(path), withoutPath(err))
	}
	return f, nil
}

// Load is Open for a replay in memory.
func Load(data []byte) (*File, error) {
	f, err := newFile(bytes.NewReader(data))
	if err == nil {
		f.closer = io.NopCloser(nil)
	}
	return f, err
}

func open(path string) (*File, error) {
	disk, err := regular.Open(path)
	if errors.Is(err, regular.ErrNotFile) {
		return nil, fmt.Errorf("%w: %w", ErrNotReplay, regular.ErrNotFile)
	}
	if err != nil {
		return nil, err
	}
	f, err := newFile(disk)
	if err != nil {
		disk.Close()
		return nil, err
	}
	f.closer = disk
	return f, nil
}

// recordingID reads no more than the header.
func recordingID(path string) (string, error) {
	disk, err := regular.Open(path)
	if err != nil {
		return "", err
	}
	defer disk.Close()
	h, _, err := readHeader(&chunk.Reader{From: disk})
	return h.ID, err
}

func printable(path string) string { return game.CleanText(path, 1024) }

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func newFile(from io.ReaderAt) (*File, error) {
	f := &File{chunks: chunk.Reader{From: from}}
	h, offset, err := readHeader(&f.chunks)
	if err != nil {
		return nil, err
	}
	f.header = h
	if f.layouts, err = h.layouts(); err != nil {
		return nil, damagedHeader(err)
	}
	if h.Arena != "" {
		if f.arena, err = arenafile.Parse([]byte(h.Arena)); err != nil {
			return nil, damagedHeader(fmt.Errorf("its arena: %w", err))
		}
	}
	err = f.scan(offset)
	switch torn := errors.Is(err, chunk.ErrTorn); {
	case len(f.index) == 0 && (torn || err == nil):
		return nil, errCutShort
	case len(f.index) == 0:
		return nil, fmt.Errorf("the replay is damaged at its first tick: %w", err)
	case err != nil && !torn:
		f.damage = &DamageError{f.index[len(f.index)-1].last + 1, err}
	}
	return f, nil
}

// scan builds the index. The file stores none, since a killed recorder could not write it.
func (f *File) scan(offset int64) error {
	for last := game.Tick(-1); ; {
		head, err := f.chunks.Read(offset)
		if err != nil {
			return err
		}
		switch first := game.Tick(head.First); {
		case head.Kind == kindEnd:
			f.whole = true
			return nil
		case head.Kind != kindBlock: // left for later releases to add
		case first <= last || first > maxTick:
			return errors.New("its ticks are out of order")
		case head.Ticks == 0 || head.Ticks > maxBlockTicks:
			return fmt.Errorf("a block must hold 1 to %d ticks", maxBlockTicks)
		case len(f.index) == maxBlocks:
			return fmt.Errorf("it is past the limit of %d blocks", maxBlocks)
		default:
			last = first + game.Tick(head.Ticks) - 1
			f.index = append(f.index, span{first, last, offset})
		}
		offset += chunk.HeadSize + int64(head.Size)
	}
}

// Close releases the file.
func (f *File) Close() error { return f.closer.Close() }

// Arena returns the arena of the round. It is nil for a saved state.
func (f *File) Arena() *game.Arena { return f.arena }

// Recorded returns when the recording began.
func (f *File) Recorded() time.Time { return f.header.Recorded }

// Whole reports whether the recorder finished the file.
func (f *File) Whole() bool { return f.whole }

// Damage returns a *DamageError if Open found damage, and otherwise nil.
func (f *File) Damage() error { return f.damage }

// Span returns the first and the last tick that can be read.
func (f *File) Span() (first, last game.Tick) {
	return f.index[0].first, f.index[len(f.index)-1].last
}

// Read fills a world and its input from a tick: the next that is held if the
// recording skips it, or the last. An error is a *DamageError.
func (f *File) Read(tick game.Tick, world *game.World, input *game.Input) error {
	at := f.index[sort.Search(len(f.index)-1, func(i int) bool { return f.index[i].last >= tick })]
	tick = min(max(tick, at.first), at.last)
	if !f.loaded.holds(tick) {
		if err := f.load(at); err != nil {
			return &DamageError{at.first, err}
		}
	}
	world.Arena = f.arena
	if err := f.loaded.read(tick, world, input); err != nil {
		return &DamageError{tick, err}
	}
	return nil
}

func (f *File) load(at span) error {
	_, payload, err := f.chunks.Unpack(at.offset)
	if err != nil {
		return err
	}
	return f.loaded.decode(f.layouts, at.first, int(at.last-at.first+1), payload)
}
