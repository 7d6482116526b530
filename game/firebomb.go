package game

// At returns where a bomb is some time after its launch, with Unit for one tick.
// The rules and the picture both use it, so they agree at any frame rate.
func (b *Bomb) At(ticks Fixed) Vec {
	if b.Burn > 0 {
		return b.Origin
	}
	const unit = int64(Unit)
	t := int64(ticks)
	return Vec{
		X: b.Origin.X + Fixed(int64(b.Vel.X)*t/unit),
		Y: b.Origin.Y + Fixed((2*unit*int64(b.Vel.Y)*t+int64(Gravity)*t*t)/(2*unit*unit)),
	}
}
