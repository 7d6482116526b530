package cli

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"wyrmlance/netcode/transport"
)

// maxDelay is the longest simulated round trip or jitter.
const maxDelay = 10 * time.Second

// Link holds the flags of a simulated bad link.
type Link struct {
	RTT    Delay   `name:"rtt" group:"Simulated link" placeholder:"100ms" help:"Add this round trip."`
	Jitter Delay   `group:"Simulated link" placeholder:"10ms" help:"Vary each way's delay by up to this much, plus or minus."`
	Loss   Percent `group:"Simulated link" placeholder:"2%" help:"Lose this share of datagrams each way."`

	Stall     Delay `group:"Simulated link" placeholder:"300ms" help:"Hold every datagram for this long, once in --every."`
	Blackout  Delay `group:"Simulated link" placeholder:"300ms" help:"Lose every datagram for this long, likewise."`
	Swell     Delay `group:"Simulated link" placeholder:"400ms" help:"Let the queue on the way out grow to this and drain, likewise."`
	Every     Delay `group:"Simulated link" placeholder:"3s" help:"How often those three come (default: 3s)."`
	Irregular bool  `group:"Simulated link" help:"Vary when they come and how long they last."`
	Rate      Rate  `group:"Simulated link" placeholder:"4kB" help:"Carry only this much a second each way, behind a queue of a second."`
}

// Conditions returns the link that the flags describe.
func (l Link) Conditions() transport.Conditions {
	return transport.Conditions{
		RTT: time.Duration(l.RTT), Jitter: time.Duration(l.Jitter), Loss: float64(l.Loss),
		Stall: time.Duration(l.Stall), Blackout: time.Duration(l.Blackout), Swell: time.Duration(l.Swell),
		Every: time.Duration(l.Every), Irregular: l.Irregular, Rate: int(l.Rate),
	}
}

// Delay is a short time with its unit.
type Delay time.Duration

// UnmarshalText implements encoding.TextUnmarshaler.
func (d *Delay) UnmarshalText(text []byte) error {
	value, err := ParseDuration(string(text), 0, maxDelay)
	*d = Delay(value)
	return err
}

// ParseDuration reads a time with its unit, within limits.
func ParseDuration(text string, least, most time.Duration) (time.Duration, error) {
	value, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(text, " ", "")))
	if err != nil {
		return 0, fmt.Errorf("%q is not a time with its unit, such as 100ms, 30s or 3m", text)
	}
	if value < least || value > most {
		return 0, fmt.Errorf("%v is not between %v and %v", value, least, most)
	}
	return value, nil
}

// Percent is a share from 0 to 1, written as a percentage.
type Percent float64

// UnmarshalText implements encoding.TextUnmarshaler. It insists on the sign,
// because 0.5 could mean a half or half a percent.
func (p *Percent) UnmarshalText(text []byte) error {
	number, signed := strings.CutSuffix(strings.TrimSpace(string(text)), "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if inRange := value >= 0 && value <= 100; err != nil || !inRange || !signed && value != 0 {
		return fmt.Errorf("%q is not a percentage from 0%% to 100%%, such as 2%%", text)
	}
	*p = Percent(value / 100)
	return nil
}

// Rate is bytes a second, written in kB.
type Rate int

const maxKilobytes = 10_000

// UnmarshalText implements encoding.TextUnmarshaler. It insists on the unit, because lines are sold in bits.
func (r *Rate) UnmarshalText(text []byte) error {
	number, hasUnit := strings.CutSuffix(strings.TrimSuffix(strings.TrimSpace(string(text)), "/s"), "kB")
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if inRange := value >= 0.1 && value <= maxKilobytes; err != nil || !inRange || !hasUnit {
		return fmt.Errorf("%q is not a rate from 0.1kB to %dkB, such as 4kB", text, maxKilobytes)
	}
	*r = Rate(value * 1000)
	return nil
}
