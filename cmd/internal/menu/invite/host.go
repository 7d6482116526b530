// Package invite is what players see of inviting and being invited: the host's
// code and addresses, and the guest's progress and reply.
package invite

import (
	"errors"
	"fmt"

	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/portmap"
	"wyrmlance/netcode/reach"
)

var errNoWayThrough = errors.New("no route to your friend: unless they have stopped waiting, your routers need a meeting server")

// Host is the invitations of a match that is hosted here.
type Host struct {
	Menus *menu.Menus
	Reach *session.Reachability
	// Locked is whether the match has a password.
	Locked bool

	copyWhenReady bool
	// As last told.
	router portmap.Stage
	reply  reach.ReplyOutcome
}

func (h *Host) servers() session.Servers {
	return h.Menus.Saved.Servers(h.Reach.Listening.Addr().IsLoopback())
}

// Update keeps the invite to the settings, and tells the host what has come of things.
func (h *Host) Update() {
	h.watchRouter()
	invites := &h.Reach.Invites
	if !invites.Started() {
		return
	}
	invites.Start(h.servers())
	status := invites.Status()
	if h.copyWhenReady && status.Code != "" {
		h.copy()
	}
	if status.Reply != h.reply && status.Reply == reach.NeedsMeetingServer {
		h.Menus.UI.Notices.Warn(errNoWayThrough)
	}
	h.reply = status.Reply
}

func (h *Host) watchRouter() {
	if h.Reach.Router == nil {
		h.router = portmap.Asking
		return
	}
	stage, notices := h.Reach.Router.Status().Stage, &h.Menus.UI.Notices
	if stage != h.router && stage != portmap.Asking {
		if h.router = stage; stage == portmap.Opened {
			notices.Tell("The router's port is open: friends anywhere join at " + Offers(h.Reach)[0].Shown(h.Menus.Saved.Settings))
		} else {
			notices.Tell("The router's port stays closed, but an invite can do without it: see Invite friends")
		}
	}
}

// start is the player's choice to invite, before which no server is asked.
func (h *Host) start() {
	h.Reach.Invites.Start(h.servers())
	h.copy()
}

// copy copies the invite as soon as there is one, or the best address if none is wanted.
func (h *Host) copy() {
	invites := &h.Reach.Invites
	code := invites.Status().Code
	h.copyWhenReady = invites.Started() && code == ""
	if !invites.Started() {
		h.copyAddress(Offers(h.Reach)[0])
	} else if code != "" {
		h.Menus.UI.Copy(code, "the invite: send it to your friends")
	}
}

func (h *Host) copyAddress(offer Offer) {
	h.Menus.UI.Copy(offer.Address, offer.Shown(h.Menus.Saved.Settings))
}

func (h *Host) withdraw() {
	h.Reach.Invites.Withdraw()
	h.copy()
}

// TakeReply lets in the friend whose reply is on the clipboard, if the input asks for that.
func (h *Host) TakeReply(in *widget.Input) {
	// A gamepad's one button copies; it has a row for this.
	if in.Has(widget.Paste) && !in.Gamepad && h.Reach.Invites.Started() {
		h.pasteReply()
	}
}

func (h *Host) pasteReply() {
	u := h.Menus.UI
	u.Paste(func(text string) {
		if err := h.Reach.Invites.Accept(text); err != nil {
			u.Notices.Warn(fmt.Errorf("cannot take the reply: %w", err))
		} else {
			u.Notices.Tell("Reply taken: calling your friend…")
		}
	})
}

// AddKeys gives a page the keys that copy the invite and paste a reply.
func (h *Host) AddKeys(p *ui.Page) {
	first := p.First
	p.Hints = func() []ui.Hint {
		switch {
		case !h.Reach.Invites.Started():
			return []ui.Hint{{Intent: widget.Copy, Action: "Copy address"}}
		case h.Menus.UI.Input.Gamepad || !h.takesReplies():
			return []ui.Hint{{Intent: widget.Copy, Action: "Copy invite"}}
		}
		return []ui.Hint{{Intent: widget.Copy, Action: "Invite"}, {Intent: widget.Paste, Action: "Reply"}}
	}
	p.First = func(in *widget.Input) {
		if h.TakeReply(in); in.Has(widget.Copy) {
			h.copy()
		} else if first != nil {
			first(in)
		}
	}
}

// takesReplies is false of a short code, which needs none.
func (h *Host) takesReplies() bool {
	status := h.Reach.Invites.Status()
	return status.Code != "" && status.Code == status.Long
}

// OfferToWithdraw follows a kick, if there is an invite that the person may hold.
func (h *Host) OfferToWithdraw(name string) {
	if !h.Reach.Invites.Started() {
		return
	}
	nav, help := h.Menus.Nav, name+" may still have it, and it needs no password. Those who are in the match stay."
	if !h.Locked {
		help = name + " may still have it. With no password, whoever can reach your address can join anyway."
	}
	nav.Open(&ui.Page{Name: "withdraw", Title: "Withdraw the invite?", Items: ui.Fixed(
		widget.Button("withdraw", "Withdraw it, and copy a new one", help, func() { nav.Back(); h.withdraw() }),
		widget.Item{ID: "keep", Label: "Keep it", Help: help, Press: nav.Back},
	)})
}
