package clip

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"

	"wyrmlance/cmd/internal/clip/lossygif"
	"wyrmlance/cmd/internal/storage"
)

// signature is the comment by which the game knows its own clips.
const signature = "Made in Wyrmlance"

// maxPerSecond is how many clips can be named after one moment.
const maxPerSecond = 100

var errNotOurs = errors.New("it is not a clip that the game made, so it is not replaced; choose another name")

// Destination is where a clip goes: a named file, or a folder in which it gets a new name.
type Destination struct{ folder, name string }

// NewDestination takes a path that ends in a separator, or names a folder, for a folder.
// It tries the place at once, so that nobody waits for a clip that cannot be saved.
func NewDestination(path string) (Destination, error) {
	folder, name := filepath.Split(path)
	d := Destination{filepath.Clean(folder), name}
	var err error
	if info, statErr := os.Stat(path); name == "" || statErr == nil && info.IsDir() {
		d, err = Destination{folder: filepath.Clean(path)}, os.MkdirAll(path, 0o755)
	}
	if err = cmp.Or(err, d.replaceable()); err != nil {
		return d, d.failure(err)
	}
	probe, err := d.writeTemporary([]byte(signature))
	os.Remove(probe)
	return d, d.failure(err)
}

func (d Destination) path() string { return filepath.Join(d.folder, d.name) }

// failure leaves out the path of a temporary file, which means nothing to a player.
func (d Destination) failure(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot write the clip to %s: %w", d.path(), storage.Cause(err))
}

// replaceable allows a named file that is absent, empty or an earlier clip.
func (d Destination) replaceable() error {
	info, err := os.Lstat(d.path())
	switch {
	case d.name == "" || errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errNotOurs
	case info.Size() == 0:
		return nil
	}
	file, err := os.Open(d.path())
	if err != nil {
		return err
	}
	defer file.Close()
	ours := lossygif.Ending(signature)
	ending := make([]byte, len(ours))
	if _, err := file.ReadAt(ending, info.Size()-int64(len(ending))); err != nil || !bytes.Equal(ending, ours) {
		return errNotOurs
	}
	return nil
}

// writeTemporary returns the file's path even if it could not be filled.
func (d Destination) writeTemporary(data []byte) (string, error) {
	file, err := os.CreateTemp(d.folder, ".wyrmlance-clip-")
	if err != nil {
		return "", err
	}
	_ = file.Chmod(0o644) // some file systems have no modes
	_, err = file.Write(data)
	return file.Name(), cmp.Or(err, file.Sync(), file.Close())
}

// Save writes the whole clip or nothing, and returns its path.
func (d Destination) Save(gif []byte, now time.Time) (string, error) {
	temporary, err := d.writeTemporary(gif)
	defer os.Remove(temporary)
	if err = cmp.Or(err, d.replaceable()); err != nil {
		return "", d.failure(err)
	}
	path := d.path()
	if d.name == "" {
		if path, err = d.reserve(now); err != nil {
			return "", d.failure(err)
		}
	}
	if err = atomic.ReplaceFile(temporary, path); err != nil && d.name == "" {
		os.Remove(path)
	}
	return path, d.failure(err)
}

// reserve makes an empty file under a name that nothing had.
func (d Destination) reserve(now time.Time) (string, error) {
	stem := filepath.Join(d.folder, now.Format("2006-01-02_15-04-05"))
	for n, path := 2, stem+".gif"; ; n, path = n+1, fmt.Sprintf("%s_%d.gif", stem, n) {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if err == nil {
			return path, file.Close()
		} else if !errors.Is(err, fs.ErrExist) || n > maxPerSecond {
			return "", err
		}
	}
}
