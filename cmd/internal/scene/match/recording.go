package match

import (
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/netcode/replay"
)

// recording tells the player how the session's recorders fare.
type recording struct {
	env      *scene.Env
	recorder *replay.Recorder
	asked    bool // to keep a round: that is answered, even with a cause that has been told
}

func (r *recording) keep() {
	r.asked = true
	r.recorder.Keep()
}

// update also runs while the match is paused.
func (r *recording) update() {
	if notice := nextNotice(r.env.Session.Record); notice.Err != nil {
		r.env.Notices.Warn(notice.Err)
	}
	notice := nextNotice(r.recorder)
	if notice.Err == nil && notice.Path != "" {
		r.env.Saved.DiskWorks()
	}
	switch {
	case notice.Kept:
		r.asked = false
		r.env.Notices.Tell("This round is kept in Replays")
	case notice.Err != nil && r.asked:
		r.asked = false
		r.env.Notices.Warn(notice.Err)
	case notice.Err != nil:
		r.env.Saved.WarnOnce(notice.Err)
	}
}

// nextNotice returns a blank one if there is no news.
func nextNotice(recorder *replay.Recorder) replay.Notice {
	if recorder == nil || len(recorder.Notices()) == 0 {
		return replay.Notice{}
	}
	return <-recorder.Notices()
}
