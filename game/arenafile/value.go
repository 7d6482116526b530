package arenafile

import (
	"fmt"
	"math"

	"golang.org/x/text/unicode/norm"

	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

// period reads the length of a swing in ticks, which is zero if nothing swings.
func period(table *tomlfile.Value, reach game.Fixed, maxSpeed int) uint32 {
	if reach == 0 {
		table.Get("period").Float(0, MaxPeriod, 0)
		return 0
	}
	seconds := table.Need("period")
	ticks := int(math.Round(seconds.Float(1, MaxPeriod, MaxPeriod) * game.TicksPerSecond))
	// An eased swing there and back peaks at three times reach over period.
	if fewest := (3*int(reach/game.Unit) + maxSpeed - 1) / maxSpeed; ticks < fewest {
		seconds.Fail(fmt.Sprintf("is too short for a swing that long: it must be at least %g seconds", float64(fewest)/game.TicksPerSecond))
	}
	return uint32(ticks)
}

// units reads a whole number of arena units. Its fallback is the allowed value nearest to zero.
func units(v *tomlfile.Value, low, high game.Fixed) game.Fixed {
	fallback := min(max(0, low), high)
	return game.Fixed(v.Int(int(low/game.Unit), int(high/game.Unit), int(fallback/game.Unit))) * game.Unit
}

// scaled reads a fraction. Parsing, scaling by a power of two and rounding are
// exact, so every processor gets the same Fixed.
func scaled(v *tomlfile.Value, low, high float64) game.Fixed {
	return game.Fixed(math.Round(v.Float(low, high, 0) * float64(game.Unit)))
}

func pair(v *tomlfile.Value, form string) (first, second *tomlfile.Value, ok bool) {
	items := v.List(MaxBytes)
	if len(items) == 2 {
		return items[0], items[1], true
	}
	if v.Present() {
		v.Fail("needs two numbers, as in " + form)
	}
	return nil, nil, false
}

// line reads one clean line of text, with its accents composed.
func line(v *tomlfile.Value, maxRunes int) string {
	text := game.CleanText(norm.NFC.String(game.CleanText(v.Text(""), MaxBytes)), MaxBytes)
	if len([]rune(text)) > maxRunes {
		v.Fail(fmt.Sprintf("is too long: the limit is %d characters", maxRunes))
	}
	return text
}
