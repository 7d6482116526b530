package history

import (
	"fmt"
	"math"
	"strings"

	"wyrmlance/game"
	"wyrmlance/render/geom"
)

// Visible is the least error, in units, that is worth a mention.
const Visible = 0.5

// Surprise returns how far an object is from where it was believed to be, in
// units. It is infinite if only one of the two accounts has the object in play.
func (r *Record) Surprise(id game.ObjectID) float64 {
	believed, wasThere := r.where(GhostBelieved, id)
	latest, isThere := r.where(GhostSimulated, id)
	switch {
	case wasThere != isThere:
		return math.Inf(1)
	case !isThere:
		return 0
	}
	return geom.RingOf(r.Latest.Arena).Between(believed.Pos, latest.Pos).Len()
}

// Miss returns how far one account of an object is from the truth, or zero if either lacks it.
func (r *Record) Miss(ghost Ghost, id game.ObjectID) float64 {
	account, inAccount := r.where(ghost, id)
	if truth, inTruth := r.where(GhostSimulated, id); inAccount && inTruth {
		return geom.RingOf(r.Latest.Arena).Between(account.Pos, truth.Pos).Len()
	}
	return 0
}

// Explain says in words how the client was wrong about an object at a tick, and why.
func (h *History) Explain(r *Record, id game.ObjectID) string {
	if !r.Confirmed {
		return "The host has not confirmed this tick yet."
	}
	outcome, cause := describeOutcome(r, id), h.describeCause(r, id)
	switch drawn := r.Miss(GhostDrawn, id); {
	case outcome == "" && cause == "" && drawn >= Visible:
		return fmt.Sprintf("The prediction was exact. The picture was still %.1f off, decaying from an earlier error.", drawn)
	case outcome == "" && cause == "":
		return "The prediction was exact."
	case outcome == "":
		return cause + "\nThat had not moved it yet."
	case cause == "":
		return outcome + "\nIts own commands were right: another's were not."
	}
	return outcome + "\n" + cause
}

func describeOutcome(r *Record, id game.ObjectID) string {
	believed, wasThere := r.where(GhostBelieved, id)
	latest, isThere := r.where(GhostSimulated, id)
	switch dragon := id.Kind == game.ObjectDragon; {
	case wasThere == isThere:
	case dragon && isThere:
		return "Believed out of play, but it was alive."
	case dragon:
		return "Believed alive, but it was out of play."
	case isThere:
		return "It existed, unknown to this client."
	default:
		return "It did not exist."
	}
	way := geom.RingOf(r.Latest.Arena).Between(believed.Pos, latest.Pos)
	var parts []string
	if way.Y != 0 {
		parts = append(parts, fmt.Sprintf("%.1f %s", math.Abs(way.Y), choose(way.Y < 0, "higher", "lower")))
	}
	if way.X != 0 {
		parts = append(parts, fmt.Sprintf("%.1f %s", math.Abs(way.X), choose(way.X < 0, "to the left", "to the right")))
	}
	if len(parts) == 0 || !isThere {
		return ""
	}
	return "It was " + strings.Join(parts, ", ") + "."
}

func (h *History) describeCause(r *Record, id game.ObjectID) string {
	seat, seated := r.Believed.Find(id.Owner)
	if !seated {
		return ""
	}
	m, found := h.Mistake(r, seat)
	if !found {
		return ""
	}
	return fmt.Sprintf("Tick %d was guessed as “%s” but was “%s”. Known by %d.",
		m.Tick, describeCommand(m.Guess), describeCommand(m.True), m.Learned)
}

var buttonNames = []struct {
	button game.Buttons
	name   string
}{
	{game.PressFlap, "flap"}, {game.HoldFlap, "flap held"}, {game.PressFire, "fire"}, {game.PressItem, "item"}, {game.HoldDive, "dive"},
	{game.PressLunge, "lunge"},
}

func describeCommand(c game.Command) string {
	var parts []string
	if c.Steer != c.SteerEnd {
		parts = append(parts, describeSteer(c.Steer)+" then "+describeSteer(c.SteerEnd))
	} else if c.Steer != 0 {
		parts = append(parts, describeSteer(c.Steer))
	}
	if c.Buttons&game.PressFlap != 0 {
		c.Buttons &^= game.HoldFlap
	}
	for _, b := range buttonNames {
		if c.Buttons&b.button != 0 {
			parts = append(parts, b.name)
		}
	}
	if len(parts) == 0 {
		return "nothing"
	}
	return strings.Join(parts, ", ")
}

func describeSteer(steer int8) string {
	side, amount := choose(steer < 0, "left", "right"), max(int(steer), -int(steer))
	switch amount {
	case 0:
		return "centre"
	case game.FullSteer:
		return side
	}
	return fmt.Sprintf("%d/%d %s", amount, game.FullSteer, side)
}

func choose(first bool, a, b string) string {
	if first {
		return a
	}
	return b
}
