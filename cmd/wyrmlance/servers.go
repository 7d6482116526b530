package main

import (
	"fmt"
	"strings"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/saved"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/reach"
)

// publicSTUN are asked for a host's address once the player has chosen to invite,
// unless the settings or a flag name others. No other package may know them.
var publicSTUN = []string{"stun.cloudflare.com", "stun.l.google.com:19302"}

// serverFlags name the servers that help a host and a guest to reach each other.
type serverFlags struct {
	STUN string `name:"stun" group:"Internet" placeholder:"ADDR" help:"Ask this STUN server, and no other, for the public address; none asks nobody."`
	Meet string `group:"Internet" placeholder:"ADDR" help:"Use this meeting server: host:port, or an https:// URL."`
}

// Validate makes a bad address wrong usage.
func (f *serverFlags) Validate() error {
	if f.STUN = strings.ToLower(strings.TrimSpace(f.STUN)); f.STUN != "" && f.STUN != reach.NoSTUN {
		if _, err := reach.ParseSTUN(f.STUN); err != nil {
			return fmt.Errorf("--stun: %w", err)
		}
	}
	f.Meet = strings.TrimSpace(f.Meet)
	if err := new(meet.Server).UnmarshalText([]byte(f.Meet)); err != nil {
		return fmt.Errorf("--meet: %w", err)
	}
	return nil
}

func (f serverFlags) choices() saved.ServerChoices {
	return saved.ServerChoices{STUNFlag: strings.Fields(f.STUN), MeetFlag: f.Meet, DefaultSTUN: publicSTUN, DefaultMeet: cli.DefaultMeet()}
}
