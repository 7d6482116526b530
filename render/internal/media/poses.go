package main

import (
	"fmt"
	"image"
	"slices"

	"github.com/fogleman/gg"
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/internal/offscreen"
	"wyrmlance/render/internal/rig"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

type figure struct {
	name string
	sim  game.Dragon
	pose smooth.Dragon
}

// outfits has every crest and every pattern.
func outfits() (all []figure) {
	for i := range uint8(game.Crests) {
		d := game.Dragon{Colour: i % game.Colours, Crest: i, Pattern: i % game.Patterns}
		all = append(all, figure{name: sprites.CrestName(d.Crest) + ", " + sprites.PatternName(d.Pattern), sim: d})
	}
	return all
}

func figures() []figure {
	var all []figure
	for _, phase := range []float64{0, 0.2, 0.5, 0.75} {
		all = append(all, figure{name: fmt.Sprintf("flap %.2f", phase), pose: smooth.Dragon{Wing: phase}})
	}
	all = append(all, []figure{
		{name: "charge", pose: smooth.Dragon{Vel: smooth.Vec{X: 22}}},
		{name: "dive", pose: smooth.Dragon{Dive: 1, Vel: smooth.Vec{Y: 26}}},
		{name: "stand", pose: smooth.Dragon{Ground: 1}},
		{name: "walk", pose: smooth.Dragon{Ground: 1, Stride: 14, Vel: smooth.Vec{X: 10}}},
		{name: "skid", pose: smooth.Dragon{Ground: 1, Skid: 1}},
		{name: "turn", pose: smooth.Dragon{Facing: 0.3}},
		{name: "aim", pose: smooth.Dragon{Aim: 0.35}},
		{name: "recoil", pose: smooth.Dragon{Aim: 0.5}},
		{name: "wind-up", pose: smooth.Dragon{Lunge: 0.3}},
		{name: "lunge", pose: smooth.Dragon{Lunge: 0.6}},
		{name: "open", pose: smooth.Dragon{Open: 1}},
		{name: "stagger", pose: smooth.Dragon{Stagger: 1}},
	}...)
	for i := range all {
		all[i].sim.Colour = uint8(max(i-3, 0))
	}
	for _, breed := range game.Breeds()[1:] {
		foe := figure{name: breed.String(), sim: game.Dragon{Role: game.RoleEnemy, Breed: breed, Skill: game.SkillKnight}}
		if breed.IsBoss() {
			foe.sim.Role = game.RoleBoss
		}
		all = append(all, foe)
	}
	return append(all, []figure{
		{name: "Sun", sim: game.Dragon{Team: game.TeamSun, Colour: 10}},
		{name: "Moon", sim: game.Dragon{Team: game.TeamMoon, Colour: 11}},
		{name: "squire", sim: game.Dragon{Role: game.RoleEnemy}},
		{name: "knight", sim: game.Dragon{Role: game.RoleEnemy, Skill: game.SkillKnight}},
		{name: "champion", sim: game.Dragon{Role: game.RoleEnemy, Skill: game.SkillChampion}},
		{name: "hunter", sim: game.Dragon{Role: game.RoleHunter}},
		{name: "boss", sim: game.Dragon{Role: game.RoleBoss}},
	}...)
}

// poses draws a sheet of every pose, outfit and kind of dragon, under the logo.
func (s *studio) poses(path string) error {
	const across, width, height, size = 8, 156, 180, 1.35
	all := slices.Concat(outfits(), figures())
	st, err := gfx.New()
	if err != nil {
		return err
	}
	return gg.SavePNG(path, offscreen.Picture(paint.Width, 180+(len(all)+across-1)/across*height, func(screen *ebiten.Image) {
		screen.Fill(palette.Slate)
		top := screen.SubImage(image.Rect(0, 0, paint.Width, paint.Height)).(*ebiten.Image)
		s.renderer.DrawLogo(top, paint.Box(40, 16, 640, 150))
		st.FitAtlas(size)
		st.Begin(screen, gfx.Viewport{Zoom: 1})
		s.canvas.Begin(screen)
		above := s.canvas.Bounds().Y // The canvas centres its 720 rows in a taller sheet.
		for item := game.ItemJetpack; item < game.ItemKinds; item++ {
			at := gfx.At(geom.Pt(660+62*float64(item), 84)).Scaled(1.2)
			st.Put(sprites.Badge, at, gfx.Plain(palette.Item(item)))
			st.Put(sprites.Item(item), at, gfx.Plain(palette.Item(item)))
			s.canvas.Text(item.String(), at.Origin.X, above+134, paint.Small.Sized(13).Aligned(paint.Centre))
		}
		for i, f := range all {
			at := geom.Pt(88+float64(i%across*width), 250+float64(i/across*height))
			if f.pose.Facing == 0 {
				f.pose.Facing = 1
			}
			look, pose := rig.LookOf(&f.sim), rig.PoseOf(&f.pose, 0)
			rig.Draw(st, gfx.At(at).Scaled(size/max(look.Size()*0.9, 1)), &look, &pose)
			s.canvas.Text(f.name, at.X, above+at.Y+72, paint.Small.Aligned(paint.Centre))
		}
		st.End()
		s.canvas.End()
	}))
}
