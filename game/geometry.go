package game

// wholeTick is the length of a tick in the times that sweep returns.
const wholeTick = Unit

func (v Vec) plus(w Vec) Vec  { return Vec{v.X + w.X, v.Y + w.Y} }
func (v Vec) minus(w Vec) Vec { return Vec{v.X - w.X, v.Y - w.Y} }
func (v Vec) reversed() Vec   { return Vec{-v.X, -v.Y} }

// part returns as much of v as is covered by a time within the tick.
func (v Vec) part(time Fixed) Vec { return Vec{v.X * time / wholeTick, v.Y * time / wholeTick} }

// within reports whether v lies strictly inside the box from -half to half.
func (v Vec) within(half Vec) bool { return abs(v.X) < half.X && abs(v.Y) < half.Y }

// inCircle reports whether v is shorter than a radius.
func (v Vec) inCircle(radius Fixed) bool {
	return int64(v.X)*int64(v.X)+int64(v.Y)*int64(v.Y) < int64(radius)*int64(radius)
}

// steps is the length of v along the axes, which is enough to compare distances.
func (v Vec) steps() Fixed { return abs(v.X) + abs(v.Y) }

func (v Vec) point() Point { return Point{int16(v.X / Unit), int16(v.Y / Unit)} }
func (p Point) vec() Vec   { return Vec{Fixed(p.X) * Unit, Fixed(p.Y) * Unit} }

func (r Rect) half() Vec   { return Vec{r.W / 2, r.H / 2} }
func (r Rect) centre() Vec { return Vec{r.X + r.W/2, r.Y + r.H/2} }

func abs(f Fixed) Fixed { return max(f, -f) }

func sign(f Fixed) Fixed { return clamp(f, -1, 1) }

func clamp(f, low, high Fixed) Fixed { return min(max(f, low), high) }

// toward moves f to target by at most step.
func toward(f, target, step Fixed) Fixed { return f + clamp(target-f, -step, step) }

// sweep returns when a point that starts at from and moves by move during the
// tick first enters the box from -half to half. The time is rounded down.
func sweep(from, move, half Vec) (time Fixed, hit bool) {
	enterX, leaveX := sweepAxis(from.X, move.X, half.X)
	if enterX > leaveX {
		return 0, false
	}
	enterY, leaveY := sweepAxis(from.Y, move.Y, half.Y)
	time = max(enterX, enterY)
	return time, time <= min(leaveX, leaveY)
}

// sweepAxis returns an empty span if the point stays outside.
func sweepAxis(from, move, half Fixed) (enter, leave Fixed) {
	if move < 0 {
		from, move = -from, -move
	}
	if from >= half || from+move <= -half {
		return wholeTick, -1
	}
	enter, leave = 0, wholeTick
	if move > 0 && from < -half {
		enter = Fixed(int64(-half-from) * int64(wholeTick) / int64(move))
	}
	if move > 0 && from+move > half {
		leave = Fixed(int64(half-from) * int64(wholeTick) / int64(move))
	}
	return enter, leave
}
