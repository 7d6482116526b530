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
	d.Shield, d.Safe = 0, reelTicks
	s.emit(Event{Kind: EventBlock, Actor: d.ID, Other: b.by, At: d.Pos.point(), Detail: uint8(b.cause), Amount: 1})
}

// turnBolt sends a bolt back as the shield bearer's own, at no cost to the shield.
func (s *step) turnBolt(bolt *Bolt, bearer Seat, shooter DragonID) {
	bolt.Dir, bolt.Age, bolt.Turned = -bolt.Dir, 1, uint8(bearer)+1
	s.emit(Event{Kind: EventBlock, Actor: s.Dragons[bearer].ID, Other: shooter, At: bolt.Pos.point(), Detail: uint8(CauseBolt)})
}
