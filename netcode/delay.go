package netcode

import (
	"fmt"
	"strings"
)

// InputDelay is a player's choice of how many ticks their own commands are held back.
// Less makes their dragon answer sooner, and more shows their rivals more truly.
type InputDelay uint8

// The choices.
const (
	DelayAuto InputDelay = iota // by the round trip
	DelayNone
	DelayOneTick
	DelayTwoTicks
	// InputDelays is how many choices there are.
	InputDelays
)

var delayNames = [InputDelays]string{"auto", "0", "1", "2"}

func (d InputDelay) String() string { return delayNames[d%InputDelays] }

// MarshalText implements encoding.TextMarshaler.
func (d InputDelay) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads auto, in any letter case, or a number of ticks.
func (d *InputDelay) UnmarshalText(text []byte) error {
	for delay, name := range delayNames {
		if strings.EqualFold(strings.TrimSpace(string(text)), name) {
			*d = InputDelay(delay)
			return nil
		}
	}
	return fmt.Errorf("unknown input delay %q: use auto, 0, 1 or 2", text)
}

// SetInputDelay changes the choice of ClientConfig.Delay. The clock takes a second or two to follow.
func (c *Client) SetInputDelay(delay InputDelay) { c.config.Delay = delay }
