package invite

import (
	"errors"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/reach"
	"wyrmlance/render/paint"
)

// IsCode reports whether text is meant as a code, though it may be damaged or of the wrong kind.
func IsCode(text string) bool {
	target, err := reach.Parse(text)
	faults := []error{reach.ErrCut, reach.ErrMistyped, reach.ErrNewerCode, reach.ErrIsReply, meet.ErrMistyped}
	return target.IsInvite() || slices.ContainsFunc(faults, func(fault error) bool { return errors.Is(err, fault) })
}

// guest tells someone who is joining what is going on, and what to do.
type guest struct {
	*menu.Menus
	session *session.Session
	copied  string // the reply that was copied last
}

// JoiningPage stands until a session has joined. Back is for giving up.
func JoiningPage(m *menu.Menus, s *session.Session) *ui.Page {
	g, p := &guest{Menus: m, session: s}, &ui.Page{Name: "connecting", Title: "Joining"}
	began, replying := m.UI.Now, false
	p.Items = func() []widget.Item {
		status, waited := s.Route.Status(), ui.Clock(m.UI.Now.Sub(began))
		if status.Stage != reach.AwaitingHost {
			p.Title, p.Rows, p.Aside, p.Hints = "Joining", 0, nil, nil
			return []widget.Item{{Label: g.step(status.Stage)}, widget.Button("cancel", "Cancel", "", m.Nav.Back)}
		}
		if !replying {
			replying = true
			p.Menu.FocusOn("reply")
		}
		p.Title, p.Rows, p.Aside = "One more step", 7, g.drawSteps
		p.Hints = func() []ui.Hint { return []ui.Hint{{Intent: widget.Copy, Action: "Copy reply"}} }
		return []widget.Item{
			widget.Button("reply", "Copy the reply", "Then send it to the host, the way that the invite came.", g.copyReply),
			{Label: "Waiting for the host to paste it…", Value: waited},
			{ID: "cancel", Label: "Cancel", Help: "The reply works only while this page is open.", Press: m.Nav.Back},
		}
	}
	p.First = func(in *widget.Input) {
		if in.Has(widget.Copy) {
			g.copyReply()
		}
	}
	return p
}

func (g *guest) step(stage reach.Progress) string {
	switch {
	case !g.session.Target.IsInvite():
		return "Calling " + g.session.Target.String() + "…"
	case stage == reach.Looking:
		return "Looking for the match…"
	case stage == reach.Trying:
		return "Trying each way to the host…"
	}
	return "Found the host: asking for a seat…"
}

func (g *guest) copyReply() {
	if reply := g.session.Route.Status().Reply; reply != "" {
		g.copied = reply
		g.UI.Copy(reply, "the reply: send it to the host")
	}
}

func (g *guest) drawSteps(box paint.Rect) {
	reply, text := g.session.Route.Status().Reply, column{g.UI.Canvas, box}
	text.heading("Your reply")
	text.code(reply, g.Saved.Settings.HideCodes)
	switch g.copied {
	case "":
		text.say("The host's router lets you in only once it knows of you. Copy this reply, and send it to them.", palette.Text)
	case reply:
		text.say("Send it to the host. They copy it and press Ctrl+V in the game, and you are in. There is no hurry.", palette.Text)
	default:
		text.say("Your address has changed, and the reply with it: copy it and send it again.", palette.Danger)
	}
	text.note("If they have pasted it and nothing happens, your routers need a meeting server. The host names one under Settings, Internet.", palette.Muted)
}
