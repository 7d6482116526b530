package wire

import "wyrmlance/game"

// command codes c as a change from the command before it. Most ticks change
// nothing and cost one bit; a flap costs five.
func (s *stream) command(c, before game.Command) game.Command {
	got := before.Continued()
	got.Buttons |= before.Buttons & game.HoldFlap
	if !s.flag(c != got) {
		return got
	}
	if s.flag(c.Steer != got.Steer || c.SteerEnd != got.SteerEnd) {
		got.Steer = s.steer(c.Steer)
		got.SteerEnd = got.Steer
		if s.flag(c.SteerEnd != c.Steer) {
			got.SteerEnd = s.steer(c.SteerEnd)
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
