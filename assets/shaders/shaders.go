// Package shaders holds the Kage sources. They take everything from their
// vertices and have no uniforms, so that draws can be batched and allocate nothing.
package shaders

import _ "embed" // for the sources

// The sources.
var (
	//go:embed flat.kage
	Flat []byte
	//go:embed sprite.kage
	Sprite []byte
	//go:embed lava.kage
	Lava []byte
	//go:embed glow.kage
	Glow []byte
	//go:embed clouds.kage
	Clouds []byte
)
