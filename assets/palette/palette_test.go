package palette_test

import (
	"math"
	"testing"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/game/arenafile"
)

// eyes turn linear RGB into what is seen with each kind of cone missing (Machado, Oliveira and Fernandes, 2009).
var eyes = map[string][3][3]float64{
	"full colour":  {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}},
	"protanopia":   {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}},
	"deuteranopia": {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}},
	"tritanopia":   {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}},
}

const gamma = 2.2

func seen(eye [3][3]float64, c palette.Colour) (linear [3]float64) {
	for i, row := range eye {
		for j, channel := range [...]uint8{c.R, c.G, c.B} {
			linear[i] += row[j] * math.Pow(float64(channel)/255, gamma)
		}
		linear[i] = min(max(linear[i], 0), 1)
	}
	return linear
}

// apart is a distance in screen values, where black to pure red is 1.
func apart(a, b [3]float64) (distance float64) {
	for i := range a {
		distance = math.Hypot(distance, math.Pow(a[i], 1/gamma)-math.Pow(b[i], 1/gamma))
	}
	return distance
}

func TestColoursThatMustDifferDoSoForTheColourBlind(t *testing.T) {
	var riders [game.Colours]palette.Colour
	for i := range riders {
		riders[i] = palette.Rider(uint8(i))
	}
	for _, set := range []struct {
		name    string
		least   float64
		colours []palette.Colour
	}{
		{"sides", 0.7, []palette.Colour{palette.Team(game.TeamSun), palette.Team(game.TeamMoon)}},
		{"a default match", 0.33, riders[:6]},
		{"a full bout", 0.25, riders[:8]},
		{"all riders", 0.19, riders[:]},
		{"lances", 0.7, []palette.Colour{palette.Text, palette.Menace}},
	} {
		for name, eye := range eyes {
			for i, a := range set.colours {
				for _, b := range set.colours[:i] {
					if d := apart(seen(eye, a), seen(eye, b)); d < set.least {
						t.Errorf("%s: %v and %v are %.2f apart with %s", set.name, a, b, d, name)
					}
				}
			}
		}
	}
}

func TestRidersAndLedgeTopsStandOutFromEverySky(t *testing.T) {
	brightness := func(c palette.Colour) float64 {
		linear := seen(eyes["full colour"], c)
		return 0.2126*linear[0] + 0.7152*linear[1] + 0.0722*linear[2] + 0.05
	}
	for _, name := range arenafile.Themes() {
		theme := palette.ThemeNamed(name)
		colours := []palette.Colour{theme.Turf, palette.Team(game.TeamSun), palette.Team(game.TeamMoon)}
		for i := range uint8(game.Colours) {
			colours = append(colours, palette.Rider(i))
		}
		for _, colour := range colours {
			if contrast := brightness(colour) / brightness(theme.Sky); contrast < 2.5 {
				t.Errorf("%v has a contrast of %.1f with the sky of %s", colour, contrast, name)
			}
		}
	}
}
