package screens

import (
	"wyrmlance/cmd/internal/theatre"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

const replayName = "replay"

// leaveReplayButton stands beside the replay's own controls.
var leaveReplayButton = widget.Box{X: 1150, Y: 600, W: 40, H: 40}

// Watch plays a replay file in place of the bots behind the title.
func (a *App) Watch(path string) error {
	r, err := theatre.OpenReplay(path, a.canvas, a.renderer, viewer.Config{Tuning: a.tuning(), Trace: a.config.Trace})
	if err != nil {
		return err
	}
	a.replay, a.attract = r, nil
	a.speaker.SetMusic(sound.MatchMusic)
	told := false
	a.open(&page{
		name: replayName, items: func() []widget.Item { return nil }, draw: a.drawLeaveReplayButton,
		first: func(in *widget.Input) {
			a.updateReplay(r, in)
			if !told && r.Damage() != nil {
				a.report(r.Damage())
				told = true
			}
			if in.Has(widget.Pause) || a.offersToLeaveReplay() && in.Clicked(leaveReplayButton) {
				in.Intents |= widget.Back
			}
		},
		closed: func() {
			r.Close(a.now)
			a.speaker.Hush()
			a.replay = nil
		},
	})
	return nil
}

func (a *App) updateReplay(r *theatre.Replay, in *widget.Input) {
	if in.Gamepad {
		label := a.devices.MenuLabel
		r.Buttons.Confirm, r.Buttons.Back, r.Buttons.Alternative = label(widget.Confirm), label(widget.Back), label(widget.Alternative)
	}
	keys := a.overlayInput()
	if cues, view := r.Update(a.now, in, &keys); r.Running() {
		a.speaker.Play(cues, view)
	} else {
		a.speaker.Hush()
	}
}

func (a *App) offersToLeaveReplay() bool { return a.pointing() && !a.replay.Debugging() }

func (a *App) drawLeaveReplayButton() {
	if a.offersToLeaveReplay() {
		a.canvas.Glass(paint.Rect(leaveReplayButton))
		a.drawCloseButton(leaveReplayButton)
	}
}
