package arenafile

import (
	"fmt"
	"math"

	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

// Text returns the normal form of an arena that Parse made, with mirrored parts
// written out. Parsing it gives an equal arena. It has the oldest version that can
// hold it, so that as many releases as possible read it.
func Text(a *game.Arena) []byte {
	needs, hasNests := 1, a.Nests != [2]game.Vec{}
	if hasNests || len(a.Waves) > 0 {
		needs = 2
	}
	text := fmt.Appendf(nil, "version = %d\nname = %s\nabout = %s\ntheme = %s\n",
		needs, tomlfile.Quote(a.Name), tomlfile.Quote(a.About), tomlfile.Quote(a.Theme))
	text = fmt.Appendf(text, "width = %d\nheight = %d\nriders = [%d, %d]\nnest = %s\n",
		a.Width/game.Unit, a.Height/game.Unit, a.MinRiders, a.MaxRiders, point(a.Nest))
	if hasNests {
		text = fmt.Appendf(text, "nests = [%s, %s]\n", point(a.Nests[0]), point(a.Nests[1]))
	}
	text = appendPlaces(text, "spawns", a.Spawns)
	text = appendPlaces(text, "items", a.Spots)

	text = fmt.Appendf(text, "\n[lava]\nlevel = %d\n", a.Lava.Level/game.Unit)
	if a.Lava.Period != 0 {
		text = fmt.Appendf(text, "rise = %d\nperiod = %g\n", a.Lava.Rise/game.Unit, seconds(a.Lava.Period))
	}
	for _, ledge := range a.Ledges {
		text = appendRect(text, "ledge", ledge.Rect)
		if ledge.Period != 0 {
			text = fmt.Appendf(text, "travel = %s\nperiod = %g\n", point(ledge.Travel), seconds(ledge.Period))
		}
		if ledge.Crumbles {
			text = append(text, "crumbles = true\n"...)
		}
	}
	for _, draught := range a.Draughts {
		text = appendRect(text, "draught", draught.Rect)
		text = fmt.Appendf(text, "push = [%g, %g]\n", fraction(draught.Push.X), fraction(draught.Push.Y))
	}
	return appendWaves(text, a.Waves)
}

func appendPlaces(text []byte, key string, places []game.Vec) []byte {
	const inARow = 4
	text = fmt.Appendf(text, "%s = [", key)
	for i, at := range places {
		if i%inARow == 0 {
			text = append(text, "\n "...)
		}
		text = fmt.Appendf(text, " %s,", point(at))
	}
	return append(text, "\n]\n"...)
}

func appendRect(text []byte, table string, box game.Rect) []byte {
	return fmt.Appendf(text, "\n[[%s]]\nx = %d\ny = %d\nwidth = %d\nheight = %d\n",
		table, box.X/game.Unit, box.Y/game.Unit, box.W/game.Unit, box.H/game.Unit)
}

func point(v game.Vec) string { return fmt.Sprintf("[%d, %d]", v.X/game.Unit, v.Y/game.Unit) }

func seconds(ticks uint32) float64 { return float64(ticks) / game.TicksPerSecond }

// fraction keeps three decimals, which is enough to give the same Fixed back.
func fraction(f game.Fixed) float64 { return math.Round(f.Float()*1000) / 1000 }
