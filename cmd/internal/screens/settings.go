package screens

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render"
	"wyrmlance/render/smooth"
)

var (
	qualities = []option{
		settings.QualityAuto:   {"Automatic", "Draws as many effects as this machine can keep up with."},
		settings.QualityLow:    {"Low", "The fewest effects, for a slow machine."},
		settings.QualityMedium: {"Medium", "Most effects."},
		settings.QualityHigh:   {"High", "Every effect, whatever it costs."},
	}
	renderQualities = [...]render.Quality{
		settings.QualityAuto: render.QualityAuto, settings.QualityLow: render.QualityLow,
		settings.QualityMedium: render.QualityMedium, settings.QualityHigh: render.QualityHigh,
	}
	smoothings = []option{
		smooth.Lerp:  {"Lerp", "Straight lines between ticks: the steadiest. F4 changes this while you fly."},
		smooth.Curve: {"Curve", "Curves between ticks: rounder arcs."},
		smooth.Ahead: {"Ahead", "Draws toward the next tick: quicker to answer, with more corrections."},
		smooth.Raw:   {"Raw", "The 20 ticks a second as they are, for comparison."},
	}
)

func (a *App) openSettings() {
	s := &a.settings.Settings
	a.open(&page{name: "settings", title: "Settings", items: func() []widget.Item {
		return []widget.Item{
			{Label: "Your rider", Value: a.riders[0].Name.String(), Help: "Name and colour.", Press: func() { a.openRider(0, nil) }},
			{Label: "Controls", Help: "Keys and gamepad buttons.", Press: a.openControls},
			{Label: "Personal bests", Help: "Your best round in each mode.", Press: a.openBests},
			heading("Sound"),
			a.volume("Music", &s.Music),
			a.volume("Effects", &s.Effects),
			heading("Picture"),
			then(toggle("Full screen", "F11 does the same anywhere.", &s.Fullscreen), a.applyFullscreen),
			then(toggle("Vsync", "Off answers a little sooner, but the picture may tear.", &s.Vsync), a.applySettings),
			then(choice("Detail", &s.Quality, qualities), a.applySettings),
			then(toggle("Shake", "The picture shakes on a hit.", &s.Shake), a.applySettings),
			then(toggle("Flashes", "Bright flashes on hits and explosions.", &s.Flashes), a.applySettings),
			then(choice("Smoothing", &a.smoothing, smoothings), a.applySmoothing),
			heading("Help"),
			a.promptsToggle(),
		}
	}})
}

func (a *App) promptsToggle() widget.Item {
	shown := !a.settings.Taught
	return then(toggle("First-flight prompts", "Teaches the controls in your next round.", &shown), func() {
		a.settings.Taught = !shown
		if a.match != nil {
			a.match.prompts = prompts{}
		}
	})
}

func (a *App) volume(label string, volume *int) widget.Item {
	return widget.Item{Label: label, Level: float64(*volume) / settings.FullVolume, Slide: func(level float64) {
		*volume = int(math.Round(level * settings.FullVolume))
		a.applySettings()
	}}
}

func (a *App) applySettings() {
	s := &a.settings.Settings
	a.speaker.SetVolumes(float64(s.Music)/settings.FullVolume, float64(s.Effects)/settings.FullVolume)
	a.renderer.Options = render.Options{Shake: s.Shake, Flashes: s.Flashes, Quality: renderQualities[s.Quality]}
	ebiten.SetVsyncEnabled(s.Vsync)
}

func (a *App) applyFullscreen() {
	ebiten.SetFullscreen(a.settings.Fullscreen)
	a.settingsChanged = true
}

// applySmoothing stores a mode that the player chose. One from the flag is not stored.
func (a *App) applySmoothing() {
	a.settings.Smoothing, a.settingsChanged = a.smoothing, true
	if smoother := a.smoother(); smoother != nil {
		smoother.Tuning.Mode = a.smoothing
	}
}

// smoother returns that of the match or the replay, if there is one.
func (a *App) smoother() *smooth.Smoother {
	switch {
	case a.match != nil:
		return a.match.Viewer.Smoother
	case a.replay != nil:
		return a.replay.Viewer.Smoother
	}
	return nil
}

func (a *App) tuning() smooth.Tuning {
	tuning := smooth.DefaultTuning()
	tuning.Mode = a.smoothing
	return tuning
}
