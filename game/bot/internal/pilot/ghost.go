package pilot

import "wyrmlance/game"

// haunt takes a ghost to just above the rival who has most crowns, and blows when
// they will be in the gust. That pushes them down: under a lance, or into the lava.
func haunt(s *Self) (command game.Command) {
	way, ahead, best := Point{Y: s.Chart.Floor()/2 - s.At.Y}, Point{}, -1<<30
	for other := range s.Rivals() {
		to := s.Chart.Between(s.At, other.Now)
		if worth := 300*s.World.Crowns(other.Dragon) - to.Length(); worth > best && !s.spares(other.Dragon) {
			way, ahead, best = to, other.Ahead(game.GustWindUp), worth
		}
	}
	command.Steer = int8(clamp((way.X+ahead.X)/20, game.FullSteer))
	command.SteerEnd = command.Steer
	switch down := way.Y - whole(game.BodyHeight); {
	case down < 0:
		command.Buttons = game.HoldFlap
	case down > whole(game.BodyHeight):
		command.Buttons = game.HoldDive
	}
	then := way.Plus(ahead).Minus(Point{X: whole(s.Vel.X) * game.GustWindUp})
	alert := s.whim(forLapse, lapseTicks, 100) >= 2*s.Style.Lapses
	if best > -1<<30 && alert && s.Winded == 0 && then.Y > -10 && then.Length() < whole(game.GustRadius) {
		command.Buttons |= game.PressLunge
	}
	return command
}
