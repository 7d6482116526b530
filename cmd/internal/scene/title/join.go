package title

import (
	"fmt"
	"strings"

	"wyrmlance/cmd/internal/menu/invite"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/lan"
)

const (
	addressID       = "address"
	maxAddressRunes = 300
	maxSecretRunes  = 128
)

// Browser is what the title needs of lan.Browser.
type Browser interface {
	Matches() []lan.Match
	Close()
}

// OpenJoin lists the matches on the LAN, and takes an address.
func (t *Scene) OpenJoin() { t.Menus.WithName(func() { t.openJoin(Destination{}) }) }

func (t *Scene) openJoin(last Destination) {
	address := &widget.Field{Limit: maxAddressRunes}
	address.Set(last.Address)
	spectate, untouched := last.Spectate, last.Address == ""
	var browser Browser
	p := &ui.Page{Name: "join", Title: "Join", EnterLabel: "Join", Rows: ui.MaxRows}
	p.Closed = func() {
		if browser != nil {
			t.env.Tasks.Go(func() func() { browser.Close(); return nil })
		}
	}
	join := func(address string, locked bool) {
		to := Destination{Address: strings.TrimSpace(address), Spectate: spectate}
		p.Problem = ""
		if locked {
			t.openPassword(to)
		} else {
			t.Join(to)
		}
	}
	p.Items = func() []widget.Item {
		joinTyped := func() { join(address.Text(), false) }
		items := []widget.Item{
			{
				ID: addressID, Label: "Address", Value: "type or paste it", Field: address, Press: joinTyped,
				Help: "The host finds it in their lobby, such as 192.168.1.20 or example.org:7420.",
			},
			widget.Button("join", "Join this address", "", joinTyped),
			widget.Toggle("spectate", "Only watch", "You can take a free seat later.", &spectate),
			widget.Heading("On your network"),
		}
		if browser == nil {
			items = append(items, widget.Item{ID: "browse", Label: "Look for matches", Press: func() { browser = t.config.Browse() }})
		} else if found := lanItems(browser.Matches(), join); found == nil {
			items = append(items, widget.Item{Label: "Looking for matches…"})
		} else {
			items = append(items, found...)
			if untouched {
				untouched = false
				p.Menu.FocusOn(found[0].ID)
			}
		}
		return append(items, t.recentItems(join)...)
	}
	p.First = func(in *widget.Input) {
		untouched = untouched && !in.Has(^widget.Intent(0)) && !in.Click && len(in.Typed) == 0
		// Whatever is typed or pasted here is an address.
		if strings.TrimSpace(string(in.Typed)) != "" || in.Has(widget.Paste) {
			p.Menu.FocusOn(addressID)
			p.Problem = ""
		}
	}
	// Someone who gave an address on the command line did not ask to call the whole network.
	if last.Address == "" {
		browser = t.config.Browse()
	}
	t.join = p
	t.pages.Open(p)
}

func lanItems(matches []lan.Match, join func(address string, locked bool)) (items []widget.Item) {
	for _, match := range matches {
		address := invite.Shortest(match.Addr)
		item := widget.Item{
			ID: "lan " + address, Label: match.Name, Look: widget.Look{Locked: match.Locked},
			Value: fmt.Sprintf("%s · %d/%d riders · %d ms", match.Mode.Title(), match.Riders, match.Seats, match.Ping.Milliseconds()),
			Help:  fmt.Sprintf("At %s: %s, with %s.", address, match.Arena, ui.Counted(match.Bots, "bot")),
			Press: func() { join(address, match.Locked) },
		}
		if match.OtherVersion {
			item.Value, item.Help = "Another version", "One of you needs to update the game."
		}
		items = append(items, item)
	}
	return items
}

func (t *Scene) recentItems(join func(address string, locked bool)) (items []widget.Item) {
	if len(t.env.Saved.Settings.Recent) > 0 {
		items = append(items, widget.Heading("Recent"))
	}
	for _, recent := range t.env.Saved.Settings.Recent {
		items = append(items, widget.Item{ID: "recent " + recent, Label: recent, Press: func() { join(recent, false) }})
	}
	return items
}
