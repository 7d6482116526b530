package sound

import "wyrmlance/assets/sounds"

// clips holds the takes of each sound.
type clips [sounds.Sounds][][]float32

// The commonest sounds have several takes, so that the ear does not learn them.
var extraTakes = [sounds.Sounds]int{sounds.Flap: 3, sounds.Bump: 1, sounds.Spark: 2, sounds.Type: 2}

func renderClips() *clips {
	var c clips
	for sound := range sounds.Sounds {
		for take := range 1 + extraTakes[sound] {
			c[sound] = append(c[sound], sounds.Render(sound, take))
		}
	}
	return &c
}
