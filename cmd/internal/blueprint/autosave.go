package blueprint

import (
	"encoding/base64"
	"fmt"
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game/tomlfile"
)

const (
	autosaveVersion = 1
	// maxAutosaveBytes holds the largest arena with every character escaped, and the file that it came from.
	maxAutosaveBytes = 1 << 20
)

const autosaveFile = `# Work in the arena editor that has not been saved. The editor offers it when it opens.
version = %d
file = %s
# What that file held, to tell whether it has been changed since.
opened = "%s"
text = """
%s"""
`

// work is all that an autosave holds. The zero value stands for none.
type work struct{ path, base, text string }

// autosave keeps a document's unsaved work on the disk.
type autosave struct {
	asked   work                 // last; for the document's own goroutine
	waiting atomic.Pointer[work] // to be written

	mu   sync.Mutex // held while writing
	slot *storage.Autosave
}

// Autosave returns what must be done to bring the autosave up to date, or nil.
// That waits for the disk, and may run on any goroutine, at any later time.
func (d *Document) Autosave() (write func() error) {
	var now work
	if d.Unsaved() {
		now = work{d.Path, string(d.base), d.plan.text}
	}
	if now == d.autosave.asked {
		return nil
	}
	d.autosave.asked = now
	d.autosave.waiting.Store(&now)
	return d.Flush
}

// Flush writes the newest work that Autosave has seen, if that is still to do. It is safe on any goroutine.
func (d *Document) Flush() (err error) {
	a := &d.autosave
	a.mu.Lock()
	defer a.mu.Unlock()
	w := a.waiting.Swap(nil)
	switch {
	case w == nil, *w == work{} && a.slot == nil:
	case *w == work{}:
		err = a.slot.Remove()
	case a.slot == nil:
		if a.slot, err = d.store.NewAutosave(); err != nil {
			break
		}
		fallthrough
	default:
		err = a.slot.Write(w.encode())
	}
	if err != nil {
		a.waiting.CompareAndSwap(nil, w)
		return fmt.Errorf("unsaved work cannot be kept: %w", err)
	}
	return nil
}

// Keep waits until unsaved work is on the disk.
func (d *Document) Keep() error {
	d.Autosave()
	return d.Flush()
}

// Discard gives up the unsaved work, so that Close keeps none.
func (d *Document) Discard() { d.baseText = d.plan.text }

// Close keeps the unsaved work for a later document to recover, and ends this one.
func (d *Document) Close() error {
	err := d.Keep()
	a := &d.autosave
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.waiting.Store(nil); a.slot != nil {
		a.slot.Release()
		a.slot = nil
	}
	return err
}

func (w work) encode() []byte {
	lines := strings.Split(w.text, "\n")
	for i, line := range lines {
		quoted := tomlfile.Quote(line)
		lines[i] = quoted[1 : len(quoted)-1]
	}
	return fmt.Appendf(nil, autosaveFile, autosaveVersion, tomlfile.Quote(w.path), base64.StdEncoding.EncodeToString([]byte(w.base)), strings.Join(lines, "\n"))
}

func decode(data []byte) (w work, err error) {
	file, err := tomlfile.Parse(data, maxAutosaveBytes)
	if err != nil {
		return w, err
	}
	if file.Need("version").Int(1, math.MaxInt32, 1) > autosaveVersion {
		return w, fmt.Errorf("it needs a newer release: this one reads version %d", autosaveVersion)
	}
	opened := file.Get("opened")
	base, err := base64.StdEncoding.DecodeString(opened.Text(""))
	if err != nil {
		opened.Fail("must be base64")
	}
	return work{file.Get("file").Text(""), string(base), file.Need("text").Text("")}, file.Err()
}

// Leftover is unsaved work that no running editor has open. It has a Plan or a Problem.
type Leftover struct {
	Key, Path string // in the data folder; of the arena's own file, if it has one
	At        time.Time
	Plan      *Plan
	Problem   error
}

// Leftovers lists the unsaved work, newest first.
func Leftovers(store *storage.Store) (found []Leftover) {
	for _, file := range store.Autosaves() {
		l := Leftover{Key: file.Key, At: file.At}
		d, err := recovered(store, file.Key)
		if l.Problem = err; err == nil {
			l.Path, l.Plan = d.Path, d.plan
		}
		found = append(found, l)
	}
	return found
}

// Recover takes up a leftover, which no other editor can then.
func Recover(store *storage.Store, key string) (*Document, error) {
	slot, err := store.TakeAutosave(key)
	if err != nil {
		return nil, err
	}
	d, err := recovered(store, key)
	if err != nil {
		slot.Release()
		return nil, err
	}
	d.autosave.slot = slot
	return d, nil
}

func recovered(store *storage.Store, key string) (d *Document, err error) {
	var w work
	data, err := store.Load(key)
	if err == nil {
		w, err = decode(data)
	}
	if err == nil {
		d, err = Pasted(store, []byte(w.text))
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", store.Path(key), err)
	}
	if d.Path, d.autosave.asked = w.path, w; w.base != "" {
		d.base = []byte(w.base)
		d.baseText, _ = tomlfile.Clean(d.base) // it was read once; if not, the work merely stays unsaved
	}
	return d, nil
}
