package replay

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"wyrmlance/game"
)

const (
	stampLayout   = "2006-01-02_150405"
	maxSlugLength = 24
	maxNamesakes  = 1000
)

var unsafeInName = regexp.MustCompile(`[^a-z0-9]+`)

// roundID is the same for all that counts as one round, though it may take several files.
type roundID struct {
	seed   uint64
	number uint32
}

func roundOf(world *game.World) roundID { return roundID{world.Seed, world.Round.Match()} }

// roundCounter numbers the rounds that are recorded, where Round.Number also counts lobbies.
type roundCounter struct {
	recent  []roundID // a rewind may return to one of these
	earlier int
}

// number returns a round's number, from 1, and whether it had one before.
func (c *roundCounter) number(round roundID) (number int, known bool) {
	if at := slices.Index(c.recent, round); at >= 0 {
		return c.earlier + at + 1, true
	}
	if c.recent = append(c.recent, round); len(c.recent) > RecentRounds {
		c.recent, c.earlier = c.recent[1:], c.earlier+1
	}
	return c.earlier + len(c.recent), false
}

// roundStem names a round. The arena's name comes from the host, so only its
// plain letters and digits reach the file system.
func roundStem(world *game.World, number int, now time.Time) string {
	slug := unsafeInName.ReplaceAllString(strings.ToLower(world.Arena.Name), "-")
	slug = strings.Trim(slug[:min(len(slug), maxSlugLength)], "-")
	if slug == "" {
		slug = "arena"
	}
	return fmt.Sprintf("%s_%s_round%d", now.Format(stampLayout), slug, number)
}

// createNew makes a file that did not exist, even if other processes are
// trying the same name.
func createNew(dir, stem, extension string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return nil, err
	}
	for n, name := 2, stem; ; n++ {
		file, err := os.OpenFile(filepath.Join(dir, name+extension), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if !errors.Is(err, fs.ErrExist) || n > maxNamesakes {
			return file, err
		}
		name = fmt.Sprintf("%s_%d", stem, n)
	}
}
