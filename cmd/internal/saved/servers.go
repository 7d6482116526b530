package saved

import (
	"cmp"
	"strings"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/netcode/reach"
)

// None in place of a server's address means that there is none, whatever the default.
const None = reach.NoSTUN

// ServerChoices are the servers that stand above and below the settings.
type ServerChoices struct {
	STUNFlag []string // one at most
	MeetFlag string
	// Only the game's main knows these, so that no test can reach them.
	DefaultSTUN []string
	DefaultMeet string
}

// Flagged reports whether a flag names a server, which for a host is the choice to invite.
func (c ServerChoices) Flagged() bool { return len(c.STUNFlag) > 0 || c.MeetFlag != "" }

// Servers returns whom to ask: a flag's choice, or else the settings', or else the
// default. A host on loopback asks only those whom a flag names.
func (d *Data) Servers(loopback bool) session.Servers {
	c, s := &d.ServerChoices, d.Settings
	stun, meet := s.STUN, cmp.Or(c.MeetFlag, s.MeetingServer, c.DefaultMeet)
	if len(stun) == 0 {
		stun = c.DefaultSTUN
	}
	if loopback {
		stun, meet = nil, c.MeetFlag
	}
	if strings.EqualFold(meet, None) {
		meet = ""
	}
	switch {
	case len(c.STUNFlag) > 0:
		return session.Servers{Meet: meet, STUN: c.STUNFlag}
	case c.MeetFlag != "":
		return session.Servers{Meet: meet}
	case meet != "":
		return session.Servers{Meet: meet, SpareSTUN: stun}
	}
	return session.Servers{STUN: stun}
}

// JoinConfig names no STUN server but a flag's: a guest asks the one that the invite names.
func (d *Data) JoinConfig() reach.JoinConfig {
	return reach.JoinConfig{STUN: strings.Join(d.ServerChoices.STUNFlag, ""), Meet: d.Servers(false).Meet}
}
