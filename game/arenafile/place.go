package arenafile

import (
	"fmt"

	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

// places reads a list of points at each of which a dragon must fit above a
// level of the lava.
func (r *reader) places(list *tomlfile.Value, fewest, most int, surface game.Fixed) []game.Vec {
	var places []game.Vec
	for _, v := range list.List(most) {
		at := r.place(v, surface)
		places = appendMirrored(r, places, at, game.Vec{X: r.WrapX(-at.X), Y: at.Y}, v, most)
	}
	if len(places) < fewest {
		list.Fail(fmt.Sprintf("needs at least %d places, as in [[200, 300], [600, 300]]", fewest))
	}
	return places
}

func (r *reader) highTide() game.Fixed { return r.Lava.Level - r.Lava.Rise }

func (r *reader) nest(v *tomlfile.Value) {
	if v.Present() {
		r.Nest = r.place(v, r.highTide())
	} else if len(r.Spawns) > 0 {
		r.Nest = r.Spawns[0]
	}
}

// nests reads Sun's and Moon's, which are not mirrored.
func (r *reader) nests(v *tomlfile.Value) {
	sun, moon, ok := pair(v, "[[x, y], [x, y]], Sun's and Moon's")
	if !ok {
		return
	}
	r.Nests = [2]game.Vec{r.place(sun, r.highTide()), r.place(moon, r.highTide())}
	const least = 4 * game.NestReach
	if way := r.Between(r.Nests[0], r.Nests[1]); max(way.X, -way.X, way.Y, -way.Y) < least {
		v.Fail(fmt.Sprintf("must be at least %d apart", least/game.Unit))
	}
}

func (r *reader) place(v *tomlfile.Value, surface game.Fixed) game.Vec {
	x, y, ok := pair(v, "[x, y]")
	if !ok {
		return game.Vec{}
	}
	at := game.Vec{X: r.WrapX(units(x, 0, r.Width)), Y: units(y, game.BodyHeight/2, r.Height)}
	where := fmt.Sprintf("has [%d, %d]", at.X/game.Unit, at.Y/game.Unit)
	if at.Y+game.BodyHeight/2 >= surface {
		v.Fail(fmt.Sprintf("%s in the lava, which reaches y = %d", where, surface/game.Unit))
	}
	for i := range r.Ledges {
		ledge := &r.Ledges[i]
		if r.touches(at, ledge.Rect) {
			v.Fail(fmt.Sprintf("%s inside the ledge on line %d; a dragon stands on it at y = %d",
				where, r.ledgeLines[i], (ledge.Y-game.BodyHeight/2)/game.Unit))
			break
		}
		if r.touches(at, sweep(ledge)) {
			v.Fail(fmt.Sprintf("%s in the path of the moving ledge on line %d", where, r.ledgeLines[i]))
			break
		}
	}
	return at
}

// touches reports whether a body centred on a point overlaps a box.
func (r *reader) touches(body game.Vec, box game.Rect) bool {
	gap := r.Between(body, game.Vec{X: box.X + box.W/2, Y: box.Y + box.H/2})
	return max(gap.X, -gap.X) < (box.W+game.BodyWidth)/2 && max(gap.Y, -gap.Y) < (box.H+game.BodyHeight)/2
}

// sweep returns the box that holds a ledge all through its swing.
func sweep(ledge *game.Ledge) game.Rect {
	box, travel := ledge.Rect, ledge.Travel
	return game.Rect{
		X: box.X + min(travel.X, 0), W: box.W + max(travel.X, -travel.X),
		Y: box.Y + min(travel.Y, 0), H: box.H + max(travel.Y, -travel.Y),
	}
}
