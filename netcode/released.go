package netcode

import (
	"errors"
	"slices"
	"time"

	"wyrmlance/game"
)

// Close is End with a reason in words.
func (h *Host) Close(now time.Time, reason string) { h.End(now, errors.New(reason)) }

// Kick is Remove for the member that a dragon belongs to, with a reason in words.
func (h *Host) Kick(id game.DragonID, reason string) bool {
	guests := h.Guests()
	i := slices.IndexFunc(guests, func(g Guest) bool { return g.ID == id })
	return id != 0 && i >= 0 && h.KickGuest(guests[i], reason)
}

// KickGuest is Remove with a reason in words.
func (h *Host) KickGuest(guest Guest, reason string) bool {
	return h.Remove(guest.Member, errors.New(reason))
}
