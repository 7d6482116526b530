package game

const (
	// ShieldTicks is how long a shield lasts if nothing breaks it.
	ShieldTicks = 8 * TicksPerSecond
	// A rider whose shield breaks is safe for this long, to get clear.
	reelTicks = 10
)

func (s *step) raiseShield(d *Dragon) {
	d.Shield = ShieldTicks
	s.emitBy(d, EventShield, d.Use.Count)
}

func (s *step) breakShield(d *Dragon, b blow) {
	d.Shield, d.Safe, d.Laden = 0, reelTicks, false
	s.emit(Event{Kind: EventBlock, Actor: d.ID, Other: b.by, At: d.Pos.point(), Detail: uint8(b.cause), Amount: 1})
}
