package match

import (
	"slices"

	"wyrmlance/cmd/internal/menu"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/sound"
)

// arrivals tells of people who come and go. Bots do so unannounced.
type arrivals struct {
	menus   *menu.Menus
	session *session.Session

	// As on the frame before.
	members []netcode.Member
	seats   [game.MaxRiders]occupant
}

type occupant struct {
	id        game.DragonID
	companion string // the name, unless this is a member's first rider or a bot
}

func (a *arrivals) update() {
	members := a.session.Client.Members()
	a.updateCompanions(members)
	if a.members != nil && !slices.Equal(a.members, members) {
		a.compare()
	}
	a.members = members
}

func (a *arrivals) compare() {
	for _, old := range a.members {
		if a.session.Member(old.ID).ID == 0 {
			a.tell(old.Name+" has left", sound.Left)
		}
	}
	for _, m := range a.session.Others() {
		at := slices.IndexFunc(a.members, func(old netcode.Member) bool { return old.ID == m.ID })
		switch {
		case at >= 0 && watches(a.members[at]) == watches(m):
		case watches(m):
			a.tell(m.Name+" is watching", sound.Chat)
		default:
			a.tell(m.Name+" has joined", sound.Joined)
		}
	}
}

// updateCompanions follows the further riders at each machine.
func (a *arrivals) updateCompanions(members []netcode.Member) {
	state := a.session.Confirmed()
	for seat, before := range a.seats {
		id := state.Dragons[seat].ID
		if id == before.id {
			continue
		}
		if a.seats[seat] = (occupant{id: id}); before.companion != "" {
			a.tell(before.companion+" has left", sound.Left)
		}
		if id != 0 && slices.ContainsFunc(members, func(m netcode.Member) bool { return slices.Contains(m.Riders[1:], id) }) {
			if a.seats[seat].companion = state.Names[seat].String(); a.members != nil {
				a.menus.Welcome(state.Names[seat], slices.Index(a.session.Own[:], id))
			}
		}
	}
}

func (a *arrivals) tell(text string, blip sound.Blip) {
	a.menus.UI.Notices.Tell(text)
	a.menus.UI.Speaker.Blip(blip)
}

func watches(m netcode.Member) bool { return m.Riders[0] == 0 }
