package invite

import (
	"cmp"
	"slices"
	"strings"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/saved"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/portmap"
	"wyrmlance/netcode/reach"
	"wyrmlance/render/paint"
)

var codeStyle = paint.Label.Sized(26).In(palette.Gold)

// Item leads to the page of invitations.
func (h *Host) Item() widget.Item {
	return widget.Item{ID: "invite", Label: "Invite friends", Help: "One code lets in a friend from anywhere.", Press: h.open}
}

func (h *Host) open() {
	h.Reach.Refresh()
	p := &ui.Page{Name: "invitation", Title: "Invite friends", Rows: ui.MaxRows, Items: h.items, Aside: h.drawAdvice}
	h.AddKeys(p)
	h.Menus.Nav.Open(p)
}

func (h *Host) items() []widget.Item {
	invites, settings := &h.Reach.Invites, h.Menus.Saved.Settings
	items := []widget.Item{widget.Button("invite", "Make an invite", h.whoIsAsked(), h.start)}
	if invites.Started() {
		items[0] = widget.Button("invite", "Copy the invite", "Whoever has it gets in, without the password.", h.copy)
		if h.takesReplies() {
			items = append(items, widget.Item{
				ID: "reply", Label: "Paste a friend's reply", Help: "Copy the reply that they sent you first. Ctrl+V does this in flight too.", Press: h.pasteReply,
			})
		}
		items = append(items, widget.Item{
			ID: "withdraw", Label: "Withdraw it, and copy a new one", Help: "The old invite lets nobody in. Those who are in the match stay.", Press: h.withdraw,
		})
		if server := h.servers().Meet; server != "" {
			items = append(items, widget.Toggle("list", "List in public",
				"Shows the match and your address to everyone who uses "+server+". A password still applies.", &invites.Listed))
		}
	}
	items = append(items, h.Menus.HideToggle(), RouterToggle(settings).Then(func() { h.Reach.OpenRouter(settings.OpenRouterPort) }),
		h.Menus.InternetItem(), widget.Heading("By address"))
	for _, offer := range Offers(h.Reach) {
		items = append(items, widget.Item{
			ID: offer.Address, Label: offer.Shown(settings), Value: "Copy", Help: offer.Audience + " this address.", Press: func() { h.copyAddress(offer) },
		})
	}
	return items
}

// whoIsAsked names every server that making an invite may call.
func (h *Host) whoIsAsked() string {
	servers := h.servers()
	stun := slices.DeleteFunc(slices.Concat(servers.STUN, servers.SpareSTUN), func(s string) bool { return s == saved.None })
	names := strings.Join(stun, " or ")
	switch {
	case servers.Meet == "" && names == "":
		return "It asks no server, so it holds only the addresses below."
	case servers.Meet == "":
		return "This asks a public STUN server for your address: " + names + "."
	case names == "":
		return "This opens a room at the meeting server " + servers.Meet + "."
	}
	return "This opens a room at the meeting server " + servers.Meet + ", and may ask a public STUN server: " + names + "."
}

func (h *Host) drawAdvice(box paint.Rect) {
	invites, text := &h.Reach.Invites, column{h.Menus.UI.Canvas, box}
	switch status := invites.Status(); {
	case !invites.Started() && h.Reach.Listening.Addr().IsLoopback():
		text.heading("Who can join")
		text.say("This match listens on a loopback address, so no other machine can find it or join it.", palette.Text)
	case !invites.Started():
		text.heading("Who can join")
		text.say("Friends on your own network find this match under Join.", palette.Text)
		text.say("For friends elsewhere, make an invite and send it to them. No server is asked anything until you do.", palette.Text)
		text.say(h.whoIsAsked(), palette.Gold)
	case status.Code == "":
		text.heading("Making the invite…")
	default:
		text.heading("Your invite")
		text.code(status.Code, h.Menus.Saved.Settings.HideCodes)
		h.adviseOnInvite(&text, status)
	}
	if h.Reach.Router != nil && h.Reach.Router.Status().Stage != portmap.Opened {
		text.note(h.routerAdvice(), palette.Muted)
	}
}

func (h *Host) adviseOnInvite(text *column, status *reach.HostStatus) {
	text.say("Send it to your friends. They copy it, and press Ctrl+V on the title screen.", palette.Text)
	switch {
	case status.Reply == reach.Punching:
		text.say("Calling the friend whose reply you pasted…", palette.Gold)
	case status.Reply == reach.NeedsMeetingServer:
		text.say(ui.Sentence(errNoWayThrough.Error())+". Name one under Internet.", palette.Danger)
	case h.takesReplies() && !status.Public:
		text.say("It works only on your own network, because your public address is not known.", palette.Danger)
	case h.takesReplies():
		text.say("If a friend sends you a reply, copy it and press Ctrl+V here.", palette.Text)
	}
	if err := cmp.Or(status.MeetErr, status.STUNErr); err != nil {
		text.note(ui.Describe(err), palette.Danger)
	}
	switch {
	case !h.Reach.Invites.Listed:
	case status.ListErr != nil:
		text.note(ui.Describe(status.ListErr), palette.Danger)
	case status.Listed.IsValid():
		text.note("The match is on the public list.", palette.Good)
	default:
		text.note("Not on the public list yet…", palette.Muted)
	}
}

func (h *Host) routerAdvice() string {
	if h.Menus.Saved.Settings.HideCodes { // its own words may hold an address
		return "The router's port is not open."
	}
	return h.Reach.Router.Status().Text
}

// DrawSummary shows the best way in at the top of a box, and returns the height that it took.
func (h *Host) DrawSummary(box paint.Rect) float64 {
	settings, status, best := h.Menus.Saved.Settings, h.Reach.Invites.Status(), Offers(h.Reach)[0]
	above, way, below := best.Audience, best.Shown(settings), ""
	switch {
	case h.takesReplies() && status.Public:
		above, way = "Friends anywhere join with", "your invite"
	case h.takesReplies():
		below = "The invite works only here: see Invite friends."
	case status.Code != "" && settings.HideCodes:
		above, way = "Friends anywhere join with", hidden
	case status.Code != "":
		above = "Friends anywhere join with"
		if way, below, _ = strings.Cut(status.Code, "@"); below != "" {
			below = "@" + below
		}
	case !best.public && !h.Reach.Listening.Addr().IsLoopback():
		below = "Friends elsewhere? See Invite friends."
	}
	c := h.Menus.UI.Canvas
	c.TextIn(above, paint.Box(box.X, box.Y, box.W, 22), paint.Small)
	c.TextIn(way, paint.Box(box.X, box.Y+24, box.W, 34), codeStyle)
	if below == "" {
		return 74
	}
	c.TextIn(below, paint.Box(box.X, box.Y+60, box.W, 22), paint.Small)
	return 96
}
