// Package menu holds the pages and rows that more than one scene shows. They
// can open and close pages, and cannot reach the scene under them.
package menu

import (
	"math"
	"strconv"

	"wyrmlance/cmd/internal/saved"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/render/smooth"
)

// Menus opens its pages in one scene.
type Menus struct {
	Nav   ui.Navigator
	UI    *ui.Context
	Saved *saved.Data
	// Worn, if set, reports whether someone other than a local player has a colour.
	Worn func(colour uint8, except int) bool
}

var qualities = []widget.Option{
	settings.QualityAuto:   {Name: "Automatic", Help: "Draws as many effects as this machine can keep up with."},
	settings.QualityLow:    {Name: "Low", Help: "The fewest effects, for a slow machine."},
	settings.QualityMedium: {Name: "Medium", Help: "Most effects."},
	settings.QualityHigh:   {Name: "High", Help: "Every effect, whatever it costs."},
}

var delays = []widget.Option{
	netcode.DelayAuto:     {Name: "Automatic", Help: "Keys wait a little on a slow link, so that jousts end as you saw them."},
	netcode.DelayNone:     {Name: "None", Help: "Your dragon answers soonest. Online, you lose more jousts that looked won."},
	netcode.DelayOneTick:  {Name: "Short", Help: "Keys always wait 50 ms. Suits a ping of about 100 ms."},
	netcode.DelayTwoTicks: {Name: "Long", Help: "Keys always wait 100 ms. Rivals are shown most truly."},
}

// Smoothings is how the smoothing modes are shown.
var Smoothings = []widget.Option{
	smooth.Lerp:  {Name: "Lerp", Help: "Straight lines between ticks: the steadiest. F4 changes this while you fly."},
	smooth.Curve: {Name: "Curve", Help: "Curves between ticks: rounder arcs."},
	smooth.Ahead: {Name: "Ahead", Help: "Draws toward the next tick: quicker to answer, with more corrections."},
	smooth.Raw:   {Name: "Raw", Help: "The 20 ticks a second as they are, for comparison."},
}

// OpenSettings opens the settings, which take effect at once.
func (m *Menus) OpenSettings() {
	d, s := m.Saved, m.Saved.Settings
	m.Nav.Open(&ui.Page{Name: "settings", Title: "Settings", Items: func() []widget.Item {
		prompts := !s.Taught
		return []widget.Item{
			{ID: "rider", Label: "Your rider", Value: d.Riders[0].Name.String(), Help: "Name and colour.", Press: func() { m.OpenRider(0, nil) }},
			{ID: "controls", Label: "Controls", Help: "Keys and gamepad buttons.", Press: m.openControls},
			m.InternetItem(),
			widget.Choice("delay", "Input delay", &d.Delay, delays).Then(d.StoreDelay),
			{ID: "bests", Label: "Personal bests", Help: "Your best round in each mode.", Press: m.openBests},
			widget.Heading("Sound"),
			m.volume("music", "Music", &s.Music),
			m.volume("effects", "Effects", &s.Effects),
			widget.Heading("Picture"),
			widget.Toggle("fullscreen", "Full screen", "F11 does the same anywhere.", &s.Fullscreen),
			widget.Toggle("large-text", "Large text", "Small print is a quarter larger, wherever there is room.", &s.LargeText).Then(d.ApplySettings),
			widget.Toggle("vsync", "Vsync", "Off answers a little sooner, but the picture may tear.", &s.Vsync),
			widget.Choice("quality", "Detail", &s.Quality, qualities).Then(d.ApplySettings),
			widget.Toggle("shake", "Shake", "The picture shakes on a hit.", &s.Shake).Then(d.ApplySettings),
			widget.Toggle("flashes", "Flashes", "Bright flashes on hits and explosions.", &s.Flashes).Then(d.ApplySettings),
			widget.Choice("smoothing", "Smoothing", &d.Smoothing, Smoothings).Then(d.StoreSmoothing),
			widget.Heading("Help"),
			m.SpeedItem(),
			widget.Toggle("prompts", "First-flight prompts", "Teaches the controls in your next round.", &prompts).Then(func() { s.Taught = !prompts }),
		}
	}})
}

// SpeedItem slows offline games down.
func (m *Menus) SpeedItem() widget.Item {
	speed, speeds := &m.Saved.Settings.Speed, []int{settings.SlowestSpeed, 60, 70, 80, 90, settings.FullSpeed}
	return widget.Item{
		ID: "speed", Label: "Game speed", Value: strconv.Itoa(*speed) + "%", Help: "Offline only. Medals and bests won below 100% are marked as slowed.",
		Step: func(by int) { *speed = widget.StepThrough(speeds, *speed, by) },
	}
}

func (m *Menus) volume(id, label string, volume *int) widget.Item {
	return widget.Item{ID: id, Label: label, Level: float64(*volume) / settings.FullVolume, Slide: func(level float64) {
		*volume = int(math.Round(level * settings.FullVolume))
		m.Saved.ApplySettings()
	}}
}
