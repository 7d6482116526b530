package netcode

import (
	"bytes"
	"math/rand/v2"
	"slices"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

// maxBequestBacklog keeps players' own arenas from holding up the match's messages.
const maxBequestBacklog = 1 << 10

// estate is what only a host knows, as an heir holds it.
type estate struct {
	key    transport.Key
	will   *wire.Will
	roster roster.Roster
	arenas bequests
}

// bequests are a host's arenas: the one chosen, if any, and then the rotation.
type bequests [1 + MaxRotation]*game.Arena

// supplied is what one heir has been sent of it.
type supplied struct {
	deed         bool
	will, roster []byte
	arenas       bequests
}

// supply sends an heir what has changed.
func (e *Heirs) supply(p *peer) {
	h, sent := e.host, &p.kin.supplied
	update := func(last *[]byte, message wire.Message) {
		if data := wire.Encode(message); !bytes.Equal(data, *last) {
			*last = data
			p.Send(data)
		}
	}
	if !sent.deed {
		// At the limit of handovers there is no deed, and so no heir that anyone reaches.
		deed, _ := h.config.Key.SignOver(transport.PublicKey(p.kin.candidacy.Key))
		sent.deed = true
		p.Send(wire.Encode(&wire.Deed{Text: deed}))
	}
	update(&sent.will, e.will())
	update(&sent.roster, &wire.Roster{Roster: h.roster})

	current := bequests{h.director.Setup().Arena}
	copy(current[1:], h.director.Rotation)
	for place, arena := range current {
		if arena == sent.arenas[place] {
			continue
		}
		bequest := &wire.Bequest{Place: uint8(place), Arena: arena}
		if builtIn := slices.Index(arenas.All(), arena); builtIn >= 0 {
			bequest.Arena, bequest.BuiltIn = nil, uint8(1+builtIn)
		} else if arena != nil && p.conn.Stats().Backlog > maxBequestBacklog {
			continue
		}
		sent.arenas[place] = arena
		p.Send(wire.Encode(bequest))
	}
}

func (e *Heirs) will() *wire.Will {
	h := e.host
	verifiers, modes := h.listener.Verifiers(), h.director.Modes
	will := &wire.Will{
		Name: h.config.Name, Seed: h.config.Seed, Modes: modes[:min(len(modes), wire.MaxModes)], Publicity: e.publicity,
		Password: verifiers.Password, Departed: bequeathed(h.roster.Departed),
	}
	for _, invite := range verifiers.Invites {
		will.Invites = append(will.Invites, invite)
	}
	return will
}

// bequeathed returns the newest departures that a will has room for, bans before all.
func bequeathed(all []roster.Departure) []roster.Departure {
	spare := len(all) - wire.MaxBequeathed
	kept := slices.DeleteFunc(slices.Clone(all), func(d roster.Departure) bool {
		if d.Exit != roster.ExitBanned {
			spare--
		}
		return d.Exit != roster.ExitBanned && spare >= 0
	})
	return kept[max(0, len(kept)-wire.MaxBequeathed):]
}

func (e *estate) takeBequest(b *wire.Bequest) {
	if all := arenas.All(); b.BuiltIn > 0 && int(b.BuiltIn) <= len(all) {
		b.Arena = all[b.BuiltIn-1]
	}
	if int(b.Place) < len(e.arenas) {
		e.arenas[b.Place] = b.Arena
	}
}

// guessEstate stands in for an estate at a guest that was sent none, from what every guest sees.
// It has no other member's credential, and a password that nobody knows: only a new invite lets anyone in.
func guessEstate(c *Client, host MemberID) estate {
	// Those who have left had IDs too, and no ID is given out twice.
	const unseenIDs = 1 << 16
	e := estate{key: transport.NewKey(), will: &wire.Will{Name: nameIn(c.members, c.self), Seed: rand.Uint64(), Password: transport.NewKey().Public()}}
	state, r := &c.timeline.World(c.timeline.confirmed).State, &e.roster
	*r = roster.Roster{MaxPlayers: game.MaxRiders, MaxSpectators: defaultSpectators, Host: host, Seats: roster.SeatsIn(state)}
	for _, m := range c.members {
		r.Members = append(r.Members, roster.Member{ID: m.ID, Name: game.NewName(m.Name), Away: m.Away})
		r.LastMember = max(r.LastMember, m.ID+unseenIDs)
		for player, id := range m.Riders {
			if at, found := state.Find(id); id != 0 && found && at < game.MaxRiders {
				r.Seats[at].Owner, r.Seats[at].Player, r.Seats[at].Away = m.ID, player, m.Away
			}
		}
	}
	for at, seat := range r.Seats {
		if d := &state.Dragons[at]; d.Role == game.RoleBot {
			r.Seats[at] = roster.Seat{ID: seat.ID, Skill: d.Skill, Profile: seat.Profile}
		} else if seat.Owner == 0 {
			r.Seats[at] = roster.Seat{}
		}
		r.LastDragon = max(r.LastDragon, seat.ID+unseenIDs)
	}
	if self := r.Member(c.self); self != nil {
		self.Credential = roster.Credential(c.config.Token.Credential(e.key.Match()))
	}
	return e
}

// inherit makes a host that goes on from a client's last confirmed tick. The seats of
// the members who are not present are held.
func (e *estate) inherit(port transport.Port, c *Client, present []MemberID) *Host {
	match, lobby := c.Match()
	if match.Arena == nil || e.arenas[0] != nil { // or else the chosen one was still on its way
		match.Arena = e.arenas[0]
	}
	h := NewHost(port, HostConfig{
		Match: match, Lobby: lobby, Name: e.will.Name, Seed: e.will.Seed, Modes: e.will.Modes, Owner: c.config.Token, Key: e.key,
		Rotation: slices.DeleteFunc(slices.Clone(e.arenas[1:]), func(arena *game.Arena) bool { return arena == nil }),
	})
	verifiers := transport.Verifiers{Password: e.will.Password}
	for _, invite := range e.will.Invites {
		verifiers.Invites = append(verifiers.Invites, invite)
	}
	h.listener.Inherit(verifiers)
	h.heirs.publicity = e.will.Publicity

	world := c.timeline.World(c.timeline.confirmed)
	h.roster = e.roster
	h.roster.Inherit(&world.State, c.self, present, e.will.Departed)
	h.beginEpoch(*world)
	h.keepTime(c.now)
	h.schedule(nil)
	return h
}
