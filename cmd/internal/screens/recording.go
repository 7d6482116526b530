package screens

import (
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
		m.keepRound()
	}
	if notice := nextNotice(a.config.Record); notice.Err != nil {
		a.warn(notice.Err)
	}
	switch notice := nextNotice(m.recorder); {
	case notice.Kept:
		m.askedToKeep = false
		a.notify("This round is kept in Replays")
	case notice.Err != nil && m.askedToKeep:
		m.askedToKeep = false
		a.warn(notice.Err)
	case notice.Err != nil:
		a.warnOfDisk(notice.Err)
	}
}

func (m *match) keepRound() {
	m.askedToKeep = true
	m.recorder.Keep()
}

// nextNotice returns a blank one if there is no news.
func nextNotice(recorder *replay.Recorder) replay.Notice {
	if recorder == nil || len(recorder.Notices()) == 0 {
		return replay.Notice{}
	}
	return <-recorder.Notices()
}
