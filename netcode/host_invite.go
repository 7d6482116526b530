package netcode

import "wyrmlance/netcode/transport"

// Key returns the match's key.
func (h *Host) Key() transport.Key { return h.config.Key }

// Pass returns what an invite to this match carries.
func (h *Host) Pass() transport.Pass {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.listener.Pass()
}

// RenewInvite withdraws every invite, and returns what the next one carries. Those
// who are in the match stay, and can come back after a lost link.
func (h *Host) RenewInvite() transport.Pass {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.listener.SetSecret(transport.NewSecret())
	return h.listener.Pass()
}
