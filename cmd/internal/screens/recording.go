package screens

import (
	"errors"

	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/replay"
)

// record leaves --record to the host where there is one, which misses no tick.
func (a *App) record(m *match) {
	m.recorder.RecordFrame(m.Shown.Frame)
	if m.Host == nil {
		a.config.Record.RecordFrame(m.Shown.Frame)
	}
}

// tendRecorders also runs while the match is paused.
func (a *App) tendRecorders(m *match) {
	// In play a gamepad has no button to spare.
	if a.input.Has(widget.Keep) && (!a.input.Gamepad || m.showsResults()) {
		m.recorder.Keep()
	}
	for _, recorder := range [...]*replay.Recorder{m.recorder, a.config.Record} {
		if recorder == nil || len(recorder.Notices()) == 0 {
			continue
		}
		if notice := <-recorder.Notices(); notice.Err != nil {
			a.warn(errors.New(notice.String()))
		} else if notice.Kept {
			a.notify("This round is kept in Replays")
		}
	}
}
