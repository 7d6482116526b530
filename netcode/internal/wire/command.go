package wire

import "wyrmlance/game"

// command codes c as a change from the command before it, the likelier in fewer bits:
// one for no change, two or three for a tap's start or end, and the rest field by field.
func (s *stream) command(c, before game.Command) game.Command {
	same := game.Command{Steer: before.SteerEnd, SteerEnd: before.SteerEnd, Buttons: before.Buttons &^ game.Presses}
	toggled, tapped := same, same
	if toggled.Buttons ^= game.HoldFlap; before.Buttons&game.HoldFlap == 0 {
		toggled.Buttons |= game.PressFlap
	}
	tapped.Buttons |= game.PressFlap
	for _, likely := range [...]game.Command{same, toggled, tapped} {
		if s.flag(c == likely) {
			return likely
		}
	}

	got := same
	if s.flag(c.Steer != got.Steer || c.SteerEnd != got.SteerEnd) {
		// Keys put the stick at one end or the other.
		if !s.flag(c.SteerEnd == game.FullSteer || c.SteerEnd == -game.FullSteer) {
			got.SteerEnd = s.steer(c.SteerEnd)
		} else if got.SteerEnd = game.FullSteer; s.flag(c.SteerEnd < 0) {
			got.SteerEnd = -game.FullSteer
		}
		if got.Steer = got.SteerEnd; s.flag(c.Steer != c.SteerEnd) {
			got.Steer = s.steer(c.Steer)
		}
	}
	s.button(&got, c, game.PressFlap)
	s.button(&got, c, game.HoldFlap)
	const rare = game.PressFire | game.PressItem | game.PressLunge | game.HoldDive
	if s.flag(c.Buttons&rare != got.Buttons&rare) {
		s.button(&got, c, game.PressFire)
		s.button(&got, c, game.PressItem)
		s.button(&got, c, game.PressLunge)
		s.button(&got, c, game.HoldDive)
	}
	if got.Buttons&game.PressItem != 0 {
		got.Lag = min(uint8(s.bits(uint64(c.Lag), 7)), game.MaxLag)
	}
	return got
}

func (s *stream) steer(value int8) int8 {
	return min(int8(s.bits(uint64(value+game.FullSteer), 4))-game.FullSteer, game.FullSteer)
}

func (s *stream) button(got *game.Command, c game.Command, button game.Buttons) {
	got.Buttons &^= button
	if s.flag(c.Buttons&button != 0) {
		got.Buttons |= button
	}
}

// Legal returns the nearest command that survives the wire unchanged. Host and
// clients must run exactly the same one.
func Legal(c game.Command) game.Command {
	c.Steer = max(-game.FullSteer, min(c.Steer, game.FullSteer))
	c.SteerEnd = max(-game.FullSteer, min(c.SteerEnd, game.FullSteer))
	c.Buttons &= game.Presses | game.HoldFlap | game.HoldDive
	c.Lag = min(c.Lag, game.MaxLag)
	if c.Buttons&game.PressItem == 0 {
		c.Lag = 0
	}
	return c
}
