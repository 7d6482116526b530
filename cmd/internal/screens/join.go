package screens

import (
	"fmt"
	"strings"

	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/lan"
)

const (
	joinName        = "join"
	addressLabel    = "Address"
	maxAddressRunes = 300
	maxSecretRunes  = 128
)

// Browser is what the screens need of lan.Browser.
type Browser interface {
	Matches() []lan.Match
	Close()
}

func (a *App) openJoin(last Invitation) {
	address := &widget.Field{Limit: maxAddressRunes}
	address.Set(last.Address)
	spectate, untouched := last.Spectate, last.Address == ""
	var browser Browser
	p := &page{name: joinName, title: "Join", enterLabel: "Join", rows: maxRows}
	p.closed = func() {
		if browser != nil {
			a.errand(func() func() { browser.Close(); return nil })
		}
	}
	join := func(address string, locked bool) {
		to := Invitation{Address: strings.TrimSpace(address), Spectate: spectate}
		p.problem = ""
		if locked {
			a.openPassword(to)
		} else {
			a.Join(to)
		}
	}
	p.items = func() []widget.Item {
		joinTyped := func() { join(address.Text(), false) }
		items := []widget.Item{
			{
				Label: addressLabel, Value: "type or paste it", Field: address, Press: joinTyped,
				Help: "The host finds it in their lobby, such as 192.168.1.20 or example.org:7420.",
			},
			mainButton("Join this address", "", joinTyped),
			toggle("Only watch", "You can take a free seat later.", &spectate),
			heading("On your network"),
		}
		if browser == nil {
			items = append(items, widget.Item{Label: "Look for matches", Press: func() { browser = a.config.Browse() }})
		} else if found := lanItems(browser.Matches(), join); found == nil {
			items = append(items, widget.Item{Label: "Looking for matches…"})
		} else {
			items = append(items, found...)
			if untouched {
				untouched = false
				p.menu.FocusOn(found[0].ID)
			}
		}
		return append(items, a.recentItems(join)...)
	}
	p.first = func(in *widget.Input) {
		untouched = untouched && !in.Has(^widget.Intent(0)) && !in.Click && len(in.Typed) == 0
		// Whatever is typed or pasted here is an address.
		if strings.TrimSpace(string(in.Typed)) != "" || in.Has(widget.Paste) {
			p.menu.FocusOn(addressLabel)
			p.problem = ""
		}
	}
	// Someone who gave an address on the command line did not ask to call the whole network.
	if last.Address == "" {
		browser = a.config.Browse()
	}
	a.open(p)
}

func lanItems(matches []lan.Match, join func(address string, locked bool)) (items []widget.Item) {
	for _, match := range matches {
		address := typed(match.Addr)
		item := widget.Item{
			ID: "lan " + address, Label: match.Name, Look: widget.Look{Locked: match.Locked},
			Value: fmt.Sprintf("%s · %d/%d riders · %d ms", modeName(match.Mode), match.Riders, match.Seats, match.Ping.Milliseconds()),
			Help:  fmt.Sprintf("At %s: %s, with %s.", address, match.Arena, counted(match.Bots, "bot")),
			Press: func() { join(address, match.Locked) },
		}
		if match.OtherVersion {
			item.Value, item.Help = "Another version", "One of you needs to update the game."
		}
		items = append(items, item)
	}
	return items
}

func (a *App) recentItems(join func(address string, locked bool)) (items []widget.Item) {
	if len(a.settings.Recent) > 0 {
		items = append(items, heading("Recent"))
	}
	for _, recent := range a.settings.Recent {
		items = append(items, widget.Item{Label: recent, Press: func() { join(recent, false) }})
	}
	return items
}
