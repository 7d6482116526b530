// Package regular opens files that someone has named, and only regular ones.
// A pipe can wait for ever, a device can be endless, and /dev/stdin would take
// what is typed next.
package regular

import (
	"errors"
	"io/fs"
	"os"
	"syscall"
)

// ErrNotFile is the cause for anything but a regular file or a link to one.
var ErrNotFile = errors.New("it is a folder, a pipe or a device, not a plain file")

// Open is os.Open for a regular file.
func Open(path string) (*os.File, error) {
	// Merely opening some devices sets them going.
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, &fs.PathError{Op: "open", Path: path, Err: ErrNotFile}
	}
	// The name may since have been given to a pipe, which would wait for a writer.
	file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NONBLOCK, 0)
	if err != nil {
		return nil, err
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		file.Close()
		return nil, &fs.PathError{Op: "open", Path: path, Err: ErrNotFile}
	}
	return file, nil
}
