//go:build unix

package regular_test

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"wyrmlance/assets/arenas"
	"wyrmlance/game/regular"
	"wyrmlance/game/tomlfile"
	"wyrmlance/netcode/replay"
)

func TestEveryReaderOfNamedFilesRefusesPipesDevicesAndFolders(t *testing.T) {
	dir := t.TempDir()
	pipe, link := filepath.Join(dir, "pipe"), filepath.Join(dir, "link")
	if err := errors.Join(syscall.Mkfifo(pipe, 0o600), os.Symlink(pipe, link)); err != nil {
		t.Fatal(err)
	}
	for reader, read := range map[string]func(string) error{
		"config": func(path string) error { _, err := tomlfile.ReadFile(path, 100); return err },
		"arena":  func(path string) error { _, err := arenas.Load(path); return err },
		"replay": func(path string) error { _, err := replay.Open(path); return err },
	} {
		for _, path := range []string{os.DevNull, dir, pipe, link} {
			if err := read(path); !errors.Is(err, regular.ErrNotFile) {
				t.Fatalf("%s from %s: %v", reader, path, err)
			}
		}
	}
}

func TestLinkToAFileIsReadAndAMissingFileIsMissing(t *testing.T) {
	dir := t.TempDir()
	path, link := filepath.Join(dir, "file"), filepath.Join(dir, "link")
	if err := errors.Join(os.WriteFile(path, []byte("text"), 0o600), os.Symlink(path, link)); err != nil {
		t.Fatal(err)
	}
	file, err := regular.Open(link)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	if text, err := io.ReadAll(file); string(text) != "text" {
		t.Errorf("read %q, %v", text, err)
	}
	if _, err := regular.Open(path + "2"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gave %v", err)
	}
}
