package settings

import (
	"cmp"
	"math"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
)

// Best holds the highest figures of any one round.
type Best struct{ Score, Kills, Streak, Wave int }

// Bests holds the personal bests, indexed by game.Mode.
type Bests [len(modeNames)]Best

func bestsSheet(store *storage.Store) sheet {
	return sheet{store, "bests.toml", "# Wyrmlance personal bests.\n"}
}

// LoadBests returns the personal bests, with zeros for any that cannot be read.
func LoadBests(store *storage.Store) (bests Bests) {
	d, _ := bestsSheet(store).read() // RecordBest tells the player, when it matters
	for mode := range bests {
		d.get(bests[mode].fields(game.Mode(mode)))
	}
	return bests
}

// RecordBest keeps whichever figures of a round beat the stored ones. It
// returns the bests as they stood before, for the caller to compare. An error
// is a notice for the player.
func RecordBest(store *storage.Store, mode game.Mode, round Best) (before Best, err error) {
	all := LoadBests(store)
	before, all[mode] = all[mode], all[mode].max(round)
	// Every mode is written, in case the file has to be set aside.
	return before, bestsSheet(store).update(func(d *document) (err error) {
		for i := range all {
			old, mode := Best{}, game.Mode(i)
			d.get(old.fields(mode))
			if best := old.max(all[mode]); best != old {
				for _, field := range best.fields(mode) {
					err = cmp.Or(err, d.set(field))
				}
			}
		}
		return err
	})
}

func (b *Best) max(other Best) Best {
	return Best{max(b.Score, other.Score), max(b.Kills, other.Kills), max(b.Streak, other.Streak), max(b.Wave, other.Wave)}
}

func (b *Best) fields(mode game.Mode) []field {
	figure := func(key string, value *int) field {
		c := number(value, math.MaxInt32)
		c.allowed = ""
		return field{path: modeNames[mode] + "." + key, codec: c}
	}
	fields := []field{figure("score", &b.Score), figure("kills", &b.Kills), figure("streak", &b.Streak)}
	if mode == game.ModeWaves {
		fields = append(fields, figure("wave", &b.Wave))
	}
	return fields
}
