package settings

import (
	"cmp"
	"math"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

// Best holds the highest figures of any one round or match of bouts. In Crowns the
// Score and the Streak count crowns, and in Heist the Score counts eggs brought home.
type Best struct{ Score, Kills, Streak, Wave int }

// Bests holds the personal bests, indexed by game.Mode.
type Bests []Best

func bestsItem(store *storage.Store, slowed bool) storedItem {
	if slowed {
		return storedItem{store, "bests-slowed.toml", "# Wyrmlance personal bests at a slower game speed.\n"}
	}
	return storedItem{store, "bests.toml", "# Wyrmlance personal bests.\n"}
}

// LoadBests returns the personal bests, with zeros for any that cannot be read.
// Those won at a slower speed are kept apart.
func LoadBests(store *storage.Store, slowed bool) Bests {
	bests := make(Bests, len(game.Modes()))
	var fields []field
	for _, mode := range game.Modes() {
		fields = append(fields, bests[mode].fields(mode)...)
	}
	_, _ = bestsItem(store, slowed).read(fields) // RecordBest tells the player, when it matters
	return bests
}

// RecordBest keeps whichever figures of a round beat the stored ones. It
// returns the bests as they stood before, for the caller to compare. An error
// is a notice for the player.
func RecordBest(store *storage.Store, slowed bool, mode game.Mode, round Best) (before Best, err error) {
	all := LoadBests(store, slowed)
	before, all[mode] = all[mode], all[mode].max(round)
	// Every mode is written, in case the file has to be set aside.
	return before, bestsItem(store, slowed).update(func(text *tomlfile.File) (err error) {
		for _, mode := range game.Modes() {
			var old Best
			decode(text, old.fields(mode))
			if best := old.max(all[mode]); best != old {
				for _, field := range best.fields(mode) {
					err = cmp.Or(err, text.Set(field.path, field.encode(), ""))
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
		return field{mode.String() + "." + key, "", number(value, math.MaxInt32)}
	}
	fields := []field{figure("score", &b.Score), figure("kills", &b.Kills), figure("streak", &b.Streak)}
	if mode == game.ModeWaves {
		fields = append(fields, figure("wave", &b.Wave))
	}
	return fields
}
