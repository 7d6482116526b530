// Package saved keeps the player's stored data in use while the game runs.
// Whatever is wrong with it costs a notice, and never the match.
package saved

import (
	"cmp"
	"fmt"
	"slices"
	"sync/atomic"

	"wyrmlance/cmd/internal/progress"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/replay"
	"wyrmlance/render"
	"wyrmlance/render/smooth"
)

var qualities = [...]render.Quality{
	settings.QualityAuto: render.QualityAuto, settings.QualityLow: render.QualityLow,
	settings.QualityMedium: render.QualityMedium, settings.QualityHigh: render.QualityHigh,
}

// Data is the data folder, and the choices of those who play at this machine.
type Data struct {
	Store    *storage.Store
	Settings *settings.File
	Claim    *storage.Claim
	Shelf    *replay.Shelf
	Progress progress.Progress

	Riders    [netcode.MaxLocalPlayers]game.Profile // only the first is stored
	Named     bool                                  // the player has chosen a name
	Smoothing smooth.Mode                           // in use, in every scene
	Delay     netcode.InputDelay                    // likewise
	Changed   bool                                  // the settings are to be saved

	ServerChoices ServerChoices
	ArenaAtLaunch string // the stored choice, which may name a file

	ui              *ui.Context
	counter         string // under which this copy counts its figures
	progressChanged bool
	ticket          atomic.Pointer[session.Ticket]
	causes          []error // that the player has been told of
}

// Load puts the saved data into use. A name, if given, stands in for the stored one.
func Load(u *ui.Context, store *storage.Store, name string) *Data {
	d := &Data{Store: store, Shelf: store.Shelf(), ui: u}
	var faults []error
	d.Settings, faults = settings.Open(store)
	for _, fault := range faults {
		d.WarnOnce(fault)
	}
	d.Smoothing, d.ArenaAtLaunch = d.Settings.Smoothing, d.Settings.Match.Arena
	d.Delay = d.Settings.Delay
	d.nameRiders(cmp.Or(game.NewName(name).String(), d.Settings.Name))
	d.ApplySettings()
	d.ApplyControls()
	d.Changed = false

	var err error
	if d.Claim, err = store.ClaimToken(d.Riders[0].Name.String()); err != nil {
		d.WarnOnce(fmt.Errorf("cannot save in the data folder: %w", err))
	}
	d.loadProgress()
	d.loadTicket()
	return d
}

func (d *Data) nameRiders(first string) {
	for player := range d.Riders {
		d.Riders[player] = game.Profile{
			Name:   game.NewName(fmt.Sprintf("Player %d", player+1)),
			Colour: uint8((d.Settings.Colour + player) % game.Colours),
		}
	}
	d.Riders[0].Name, d.Named = game.NewName(cmp.Or(first, "Rider")), first != ""
}

// Save waits for the disk, if the settings have changed.
func (d *Data) Save() {
	if d.Changed {
		d.Changed = false
		d.WarnOnce(d.Settings.Save())
	}
}

// WarnOnce tells of an error, unless it is nil or its cause has been told of. A full
// disk fails the settings, the bests and every replay, and one notice is enough.
func (d *Data) WarnOnce(err error) {
	if err != nil && !slices.Contains(d.causes, storage.Cause(err)) {
		d.causes = append(d.causes, storage.Cause(err))
		d.ui.Notices.Warn(err)
	}
}

// DiskWorks ends a spell of trouble, so that the next is told of.
func (d *Data) DiskWorks() { d.causes = nil }

// ApplySettings puts the sound's and the picture's settings into use.
func (d *Data) ApplySettings() {
	s := d.Settings
	d.ui.Speaker.SetVolumes(float64(s.Music)/settings.FullVolume, float64(s.Effects)/settings.FullVolume)
	d.ui.Canvas.SetLargeText(s.LargeText)
	d.ui.Renderer.Options = render.Options{Shake: s.Shake, Flashes: s.Flashes, Quality: qualities[s.Quality]}
}

// ApplyControls puts the bindings into use.
func (d *Data) ApplyControls() {
	if err := d.ui.Devices.Bind(&d.Settings.Controls); err != nil {
		d.ui.Notices.Warn(err)
	}
	d.Changed = true
}

// StoreDelay keeps an input delay that the player chose. One from the flag is not stored.
func (d *Data) StoreDelay() { d.Settings.Delay, d.Changed = d.Delay, true }

// StoreSmoothing keeps a mode that the player chose. One from the flag or the overlay is not stored.
func (d *Data) StoreSmoothing() { d.Settings.Smoothing, d.Changed = d.Smoothing, true }

// SaveMismatch keeps both sides of a hash mismatch, which is a bug, for a report.
func (d *Data) SaveMismatch(ours, hosts game.State) {
	d.ui.Tasks.Go(func() func() {
		path, _, err := replay.SaveMismatch(d.Store.Path(storage.Mismatches), &ours, &hosts)
		if err == nil {
			err = fmt.Errorf("the match went out of step and was repaired; both states are saved beside %s", path)
		}
		return func() { d.ui.Notices.Warn(err) }
	})
}
