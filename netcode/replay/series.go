package replay

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"wyrmlance/game"
)

// A file has one arena, so a match of bouts takes several: NAME.wyrm, NAME_part2.wyrm
// and so on. The names alone join them, wherever they are copied to.
var partSuffix = regexp.MustCompile(`_part([1-9][0-9]{0,3})$`)

// maxParts is how many files are played as one.
const maxParts = 500

// nextPart returns the path of the file that would follow one.
func nextPart(path string) string {
	extension := filepath.Ext(path)
	stem, number := strings.TrimSuffix(path, extension), 1
	if found := partSuffix.FindStringSubmatch(stem); found != nil {
		stem = strings.TrimSuffix(stem, found[0])
		number, _ = strconv.Atoi(found[1])
	}
	return fmt.Sprintf("%s_part%d%s", stem, number+1, extension)
}

// partsFrom returns a path and those of the parts that follow it.
func partsFrom(path string) []string {
	paths := []string{path}
	for len(paths) < maxParts {
		path = nextPart(path)
		if _, err := os.Lstat(path); err != nil {
			break
		}
		paths = append(paths, path)
	}
	return paths
}

// Series is a Reel of a file and the parts that follow it, of which it keeps one open.
type Series struct {
	parts  []part // by their first ticks, rising
	file   *File
	path   string // of file
	damage error
}

type part struct {
	path        string
	first, last game.Tick
}

// OpenSeries is Open for a whole match. A later part that cannot be read ends it early: see Damage.
func OpenSeries(path string) (*Series, error) {
	s, err := openSeries(path)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", printable(path), withoutPath(err))
	}
	return s, nil
}

func openSeries(path string) (*Series, error) {
	s := &Series{}
	for _, path := range partsFrom(path) {
		err := s.turnTo(path)
		switch {
		case err != nil && s.parts == nil:
			return nil, err
		case errors.Is(err, errCutShort): // its recorder has only just begun, or was killed then
			return s, nil
		case err != nil:
			s.damage = err
			return s, nil
		}
		first, last := s.file.Span()
		for len(s.parts) > 0 && s.parts[len(s.parts)-1].first >= first {
			s.parts = s.parts[:len(s.parts)-1] // a rewind took it back
		}
		s.parts = append(s.parts, part{path, first, last})
		if s.damage = s.file.Damage(); s.damage != nil {
			break
		}
	}
	return s, nil
}

func (s *Series) turnTo(path string) error {
	if path == s.path {
		return nil
	}
	file, err := open(path)
	if err == nil && file.arena == nil {
		file.Close()
		err = ErrSavedState
	}
	switch {
	case err != nil && s.file == nil:
		return err
	case err != nil:
		return fmt.Errorf("%s: %w", printable(filepath.Base(path)), withoutPath(err))
	case s.file != nil:
		s.file.Close()
	}
	s.file, s.path = file, path
	return nil
}

// Span implements Reel.
func (s *Series) Span() (first, last game.Tick) {
	return s.parts[0].first, s.parts[len(s.parts)-1].last
}

// Read implements Reel.
func (s *Series) Read(tick game.Tick, world *game.World, input *game.Input) error {
	at := 0
	for at+1 < len(s.parts) && (tick > s.parts[at].last || tick >= s.parts[at+1].first) {
		at++
	}
	if err := s.turnTo(s.parts[at].path); err != nil {
		return err
	}
	return s.file.Read(tick, world, input)
}

// Damage returns why the series ends before its files do, or nil.
func (s *Series) Damage() error { return s.damage }

// Close releases the open file.
func (s *Series) Close() error { return s.file.Close() }
