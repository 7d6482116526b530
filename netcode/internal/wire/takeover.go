package wire

import (
	"slices"

	"wyrmlance/game"
)

// MaxRecap is how many ticks a Recap holds.
const MaxRecap = 128

// Lineage names an epoch, and the one that it goes on from after a takeover.
type Lineage struct {
	Epoch, Parent uint32
	Fork          game.Tick // the last tick that the two share
}

// Recap is the input of a machine's newest final ticks.
type Recap struct {
	Lineage
	Through  game.Tick
	Ticks    []RecapTick // the last is Through
	Schedule Schedule    // their changes
}

// RecapTick is one tick's commands, and the hash that they led to.
type RecapTick struct {
	Commands game.Commands
	Hash     uint32
}

// Covers reports whether a tick of an epoch is in the recap's past.
func (r *Recap) Covers(epoch uint32, tick game.Tick) bool {
	return tick <= r.Through && (epoch == r.Epoch || epoch == r.Parent && tick <= r.Fork)
}

// After returns the recap without the ticks up to one.
func (r *Recap) After(tick game.Tick) Recap {
	rest := *r
	rest.Ticks = r.Ticks[len(r.Ticks)-int(max(0, min(r.Through-tick, game.Tick(len(r.Ticks))))):]
	rest.Schedule.Changes = slices.DeleteFunc(slices.Clone(r.Schedule.Changes), func(c Scheduled) bool { return c.Tick <= tick })
	return rest
}

func (r *Recap) code(s *stream) {
	number(s, &r.Epoch, 32)
	number(s, &r.Parent, 32)
	s.tick(&r.Fork)
	s.tick(&r.Through)
	var before game.Commands
	list(s, &r.Ticks, MaxRecap, "the number of ticks", func(tick *RecapTick) {
		number(s, &tick.Hash, 32)
		for seat, c := range tick.Commands {
			before[seat] = s.command(c, before[seat])
		}
		tick.Commands = before
	})
	r.Schedule.code(s)
}

// Vote tells an heir whether a guest has lost the host, and if so what it last had from it.
type Vote struct {
	Cast  bool
	Recap Recap
}

func (m *Vote) code(s *stream) {
	if m.Cast = s.flag(m.Cast); m.Cast {
		m.Recap.code(s)
	}
}

// Claim is an heir's answer to a majority: it goes on from the Recap's last tick, in a new Epoch.
type Claim struct {
	Epoch    uint32
	Insisted bool // the heir has no majority
	Recap    Recap
}

func (m *Claim) code(s *stream) {
	number(s, &m.Epoch, 32)
	m.Insisted = s.flag(m.Insisted)
	m.Recap.code(s)
}

// Resignation stands in a handshake for a greeting: its sender hosts this match no more.
type Resignation struct{}

func (*Resignation) code(*stream) {}

// InTakeover decodes what a guest and an heir may say to each other.
func InTakeover(data []byte) (Message, error) {
	return decode(data, func(k kind) Message {
		switch k {
		case kindVote:
			return new(Vote)
		case kindClaim:
			return new(Claim)
		case kindReport:
			return new(Report)
		case kindGreeting:
			return new(Greeting)
		}
		return nil
	})
}

func (*Vote) kind() kind        { return kindVote }
func (*Claim) kind() kind       { return kindClaim }
func (*Resignation) kind() kind { return kindResignation }
