package game

const (
	maxWarp  = 800 * Unit
	warpRise = 80 * Unit // so that it is also a way out of the lava's grab
)

// WarpTarget returns where a warp would put a dragon now: half the arena ahead
// and a little higher, clear of rock.
func (w *World) WarpTarget(d *Dragon) Vec {
	ahead := d.Pos.X + Fixed(d.Facing)*min(w.Arena.Width/2, maxWarp)
	return w.clearOfRock(Vec{ahead, d.Pos.Y - warpRise}, d.half(), d.Pos)
}

func (s *step) warp(seat Seat) {
	d := &s.Dragons[seat]
	from := d.Pos
	s.put(seat, s.WarpTarget(d))
	s.from[seat], s.moved[seat] = d.Pos, Vec{}
	d.Stance, d.Perch, d.Grip, d.Vel.Y = StanceFlying, 0, 0, min(d.Vel.Y, 0)
	s.emit(Event{Kind: EventWarp, Actor: d.ID, Count: d.Use.Count, At: from.point(), To: d.Pos.point()})
}
