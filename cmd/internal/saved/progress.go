package saved

import (
	"crypto/sha256"
	"encoding/hex"

	"wyrmlance/assets/sprites"
	"wyrmlance/cmd/internal/campaign"
	"wyrmlance/cmd/internal/progress"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/game"
)

// Speed is how fast an offline game runs, up to 1.
func (d *Data) Speed() float64 { return float64(d.Settings.Speed) / settings.FullSpeed }

// Slowed reports whether what is won offline now is to be marked.
func (d *Data) Slowed() bool { return d.Speed() < 1 }

func (d *Data) loadProgress() {
	var err error
	d.Progress, err = progress.Load(d.Store)
	d.WarnOnce(err)
	// No two running copies hold one token. It is a secret, so only its hash is written.
	hash := sha256.Sum256(d.Claim.Token[:])
	d.counter = hex.EncodeToString(hash[:4])
	wardrobe := campaign.WardrobeOf(&d.Progress)
	if d.Settings.Crest < wardrobe.Crests {
		d.Riders[0].Crest = uint8(d.Settings.Crest)
	}
	if d.Settings.Pattern < wardrobe.Patterns {
		d.Riders[0].Pattern = uint8(d.Settings.Pattern)
	}
}

// Record keeps a result of these rules, and reports whether it is the best at its speed.
func (d *Data) Record(result progress.Result) (improved bool) {
	result.Rules = game.RulesVersion
	before := campaign.WardrobeOf(&d.Progress)
	if improved = d.Progress.Add(result); improved {
		d.progressChanged = true
		d.SaveProgress()
	}
	if after := campaign.WardrobeOf(&d.Progress); after.Crests > before.Crests {
		d.ui.Notices.Tell("New crest for your rider: " + sprites.CrestName(uint8(after.Crests-1)))
	} else if after.Patterns > before.Patterns {
		d.ui.Notices.Tell("New pattern for your dragon: " + sprites.PatternName(uint8(after.Patterns-1)))
	}
	return improved
}

// Count adds to the lifetime figures, until the next SaveProgress in memory only.
func (d *Data) Count(figures progress.Figures) {
	if figures != (progress.Figures{}) {
		d.Progress.Count(d.counter, figures)
		d.progressChanged = true
	}
}

// SaveProgress writes any news in the background, and takes in that of other copies.
func (d *Data) SaveProgress() {
	if !d.progressChanged {
		return
	}
	d.progressChanged = false
	ours := d.Progress.Clone()
	d.ui.Tasks.Go(func() func() {
		merged, err := progress.Save(d.Store, ours)
		return func() {
			d.Progress.Merge(merged)
			d.WarnOnce(err)
		}
	})
}
