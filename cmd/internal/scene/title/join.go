package title

import (
	"errors"
	"fmt"
	"strings"

	"wyrmlance/cmd/internal/menu/invite"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/reach"
)

const (
	addressID       = "address"
	maxAddressRunes = 1000 // a long invite can be typed too
	maxSecretRunes  = 128
)

// Browser is what the title needs of lan.Browser.
type Browser interface {
	Matches() []lan.Match
	Close()
}

// PublicBrowser is what the title needs of meet.Browser.
type PublicBrowser interface {
	Browser
	Err() error
}

// joinPage takes an address or an invite, and lists the matches that can be found.
type joinPage struct {
	ui.Page
	title *Scene

	address   widget.Field
	spectate  bool
	untouched bool // the focus may still go to a match that turns up

	lan    Browser       // nil until the player wants to look
	public PublicBrowser // likewise, and without a meeting server
}

// OpenJoin lists the matches that can be found, and takes an address or an invite.
func (t *Scene) OpenJoin() { t.Menus.WithName(func() { t.openJoin(Destination{}) }) }

func (t *Scene) openJoin(last Destination) {
	j := &joinPage{title: t, address: widget.Field{Limit: maxAddressRunes}, spectate: last.Spectate, untouched: last.Address == ""}
	j.Page = ui.Page{Name: "join", Title: "Join", EnterLabel: "Join", Rows: ui.MaxRows, Items: j.items, First: j.first, Closed: j.close}
	// Someone who came with an address did not ask to call the whole network.
	if j.address.Set(last.Address); last.Address == "" {
		j.browse()
	} else if invite.IsCode(last.Address) {
		j.address.Suggest(last.Address) // whatever is typed or pasted next replaces it
	}
	t.join = j
	t.pages.Open(&j.Page)
}

func (j *joinPage) browse() {
	t := j.title
	j.lan = t.config.Browse()
	if server, err := meet.ParseServer(t.env.Saved.Servers(false).Meet); err == nil {
		j.public = t.config.BrowsePublic(server)
	}
}

func (j *joinPage) close() {
	j.title.join = nil
	for _, browser := range []Browser{j.lan, j.public} {
		if browser != nil {
			j.title.env.Tasks.Go(func() func() { browser.Close(); return nil })
		}
	}
}

func (j *joinPage) first(in *widget.Input) {
	j.untouched = j.untouched && !in.Has(^widget.Intent(0)) && !in.Click && len(in.Typed) == 0
	// Whatever is typed or pasted here is an address or an invite.
	if strings.TrimSpace(string(in.Typed)) != "" || in.Has(widget.Paste) {
		j.Menu.FocusOn(addressID)
		j.Problem = ""
	}
	if in.Has(widget.Paste) {
		in.Intents &^= widget.Paste
		j.title.paste()
	}
}

func (j *joinPage) join(address string, locked bool) {
	to := Destination{Address: strings.TrimSpace(address), Spectate: j.spectate}
	if j.Problem = ""; locked {
		j.title.openPassword(to)
	} else {
		j.title.Join(to)
	}
}

func (j *joinPage) items() []widget.Item {
	settings, joinTyped := j.title.env.Saved.Settings, func() { j.join(j.address.Text(), false) }
	j.address.Secret = settings.HideCodes
	items := []widget.Item{
		{
			ID: addressID, Label: "Address", Value: "or an invite: type or paste it", Field: &j.address, Press: joinTyped,
			Help: "The host finds both under Invite friends. A pasted invite joins at once.",
		},
		widget.Button("join", "Join this address", "", joinTyped),
		widget.Toggle("spectate", "Only watch", "You can take a free seat later.", &j.spectate),
		widget.Heading("On your network"),
	}
	if j.lan == nil {
		items = append(items, widget.Item{ID: "browse", Label: "Look for matches", Press: j.browse})
	} else {
		found := j.matchItems("lan", j.lan)
		if items = append(items, found...); j.untouched && found[0].Usable() {
			j.untouched = false
			j.Menu.FocusOn(found[0].ID)
		}
	}
	if j.public != nil {
		found := j.matchItems("public", j.public)
		if err := j.public.Err(); err != nil && !found[0].Usable() {
			found[0].Label = "The meeting server does not answer"
		}
		items = append(append(items, widget.Heading("Public matches")), found...)
	}
	if len(settings.Recent) > 0 {
		items = append(items, widget.Heading("Recent"))
	}
	for _, recent := range settings.Recent {
		items = append(items, widget.Item{ID: "recent " + recent, Label: recent, Press: func() { j.join(recent, false) }})
	}
	return items
}

// matchItems returns a note if there are none.
func (j *joinPage) matchItems(list string, browser Browser) (items []widget.Item) {
	for _, match := range browser.Matches() {
		address := invite.Shortest(match.Addr)
		item := widget.Item{
			ID: list + " " + address, Label: match.Name, Look: widget.Look{Locked: match.Locked},
			Value: fmt.Sprintf("%s · %d/%d riders · %d ms", match.Mode.Title(), match.Riders, match.Seats, match.Ping.Milliseconds()),
			Help:  fmt.Sprintf("At %s: %s, with %s.", address, match.Arena, ui.Counted(match.Bots, "bot")),
			Press: func() { j.join(address, match.Locked) },
		}
		if match.OtherVersion {
			item.Value, item.Help = "Another version", "One of you needs to update the game."
		}
		items = append(items, item)
	}
	if items == nil {
		return []widget.Item{{Label: "Looking for matches…"}}
	}
	return items
}

// paste joins by an invite on the clipboard, or opens an arena's text. Anything else may be
// private, so it only goes into the Join page's field, and is not looked up until the player says so.
func (t *Scene) paste() {
	page := t.pages.Top()
	t.env.Paste(func(text string) {
		switch {
		case t.pages.Top() != page: // the player has gone on meanwhile
		case page == t.home && t.routes.EditText([]byte(text)) == nil:
		case invite.IsCode(text):
			t.Join(Destination{Address: text, Spectate: t.join != nil && t.join.spectate})
		case t.join != nil:
			t.join.address.Paste(text)
		case isAddress(text):
			t.openJoin(Destination{Address: strings.TrimSpace(text)})
		default:
			page.Problem = t.env.Refuse(errNoInvite)
		}
	})
}

var errNoInvite = errors.New("the clipboard holds no invite: copy the one that your friend sent, and paste again")

// isAddress is false of a lone word, which is likelier to be anything else.
func isAddress(text string) bool {
	_, err := reach.Parse(text)
	return err == nil && strings.ContainsAny(text, ".:")
}
