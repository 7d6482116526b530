package main

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"os"

	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/smooth"
)

const (
	animationWidth, animationHeight = 800, 450
	animationFrames                 = 125
	frameDelay                      = 4 // hundredths of a second
	maxAnimationBytes               = 4_000_000
	// A pixel that is this close to what already shows is left alone, which is most of the saving.
	unnoticed = 3 * 9 * 9
)

// animation writes five seconds of a match as a GIF.
func (s *studio) animation(path string) error {
	// Shake would change every pixel of a frame.
	s.renderer.Options.Shake = false
	defer func() { s.renderer.Options.Shake = true }()
	match, err := scene{arena: "caldera", riders: 6, suits: midRound}.cue(animationFrames * frameDelay * game.TicksPerSecond / 100)
	if err != nil {
		return err
	}
	frames := make([]*image.RGBA, animationFrames)
	for i := range frames {
		frames[i] = s.shoot(animationWidth, animationHeight, match.Next(frameDelay*game.TicksPerSecond/100.0), render.HUD{})
	}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, differences(frames, medianCut(frames, 255))); err != nil {
		return err
	}
	if file.Len() > maxAnimationBytes {
		return fmt.Errorf("%d bytes is more than the limit of %d", file.Len(), maxAnimationBytes)
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

func midRound(v *smooth.View) bool {
	return during(game.PhasePlaying)(v) && v.State.Round.TicksLeft() > 20*game.TicksPerSecond
}
