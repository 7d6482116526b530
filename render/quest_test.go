package render_test

import (
	"image"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/internal/rig"
	"wyrmlance/render/paint/painttest"
	"wyrmlance/render/smooth"
)

func foe(view *smooth.View, breed game.Breed) *smooth.Dragon {
	d := seat(view, "", 640, 360)
	if d.Sim.Role, d.Sim.Breed = game.RoleEnemy, breed; breed.IsBoss() {
		d.Sim.Role = game.RoleBoss
	}
	return d
}

func TestBreedsDifferInOutlineAlone(t *testing.T) {
	view := emptySky()
	batch, err := gfx.New()
	if err != nil {
		t.Fatal(err)
	}
	breeds := game.Breeds()
	shapes := make([]*image.RGBA, len(breeds))
	for i, breed := range breeds {
		look, pose := rig.LookOf(foe(view, breed).Sim), rig.PoseOf(&smooth.Dragon{Facing: 1}, 0)
		shapes[i] = painttest.Shot(t, small, smallHeight, func(screen *ebiten.Image) {
			batch.FitAtlas(0.5)
			batch.Begin(screen, gfx.Viewport{Zoom: 1})
			rig.Draw(batch, gfx.At(geom.Pt(small/2, smallHeight*0.6)), &look, &pose)
			batch.End()
		})
		for j, other := range shapes[:i] {
			if share := outlineDifference(shapes[i], other); !(share > 0.1) {
				t.Errorf("only %.0f%% of %v's outline differs from %v's", 100*share, breed, breeds[j])
			}
		}
	}
}

func TestEachOfABossesTellsAndItsOpeningLookDifferent(t *testing.T) {
	s, seen, told := newStudio(t), gallery{}, map[game.Move]bool{}
	for _, breed := range []game.Breed{game.BreedMatron, game.BreedKing} {
		view := emptySky()
		d := foe(view, breed).Sim
		seen.hang(t, breed.String(), s.world(view))
		for d.Phase, d.Move, d.MoveAge = 2, game.MoveTell, 12; d.Place < 10; d.Place++ {
			if next := d.NextMove(); next != game.MoveTell && next != game.MoveRoam && next != game.MoveRest && !told[next] {
				told[next] = true
				seen.hang(t, "the tell of "+next.String(), s.world(view))
			}
		}
		d.Move, d.Open = game.MoveRest, 30
		seen.hang(t, breed.String()+" at rest", s.world(view))
	}
	if len(told) != 5 {
		t.Errorf("only %v were drawn", told)
	}
}

func TestTheQuestSaysHowAFoeIsBeatenAndShowsNoDeadline(t *testing.T) {
	s, view := newStudio(t), emptySky()
	own(view, seat(view, "Ada", 100, 100))
	view.State.Round.Mode = game.ModeQuest
	for _, breed := range game.Breeds() {
		view.State.Wave = game.Wave{Number: 2, Breed: breed, Lone: true, Goal: 3, Lives: 4}
		s.hud(view, render.HUD{})
		s.mustShow(breed.Title(), breed.About(), "0:20", "Wave 2")
	}
	view.Feed = []smooth.Effect{{Event: game.Event{Kind: game.EventWave, Amount: 2}}}
	s.hud(view, render.HUD{})
	view.State.Wave.Progress = 2
	if s.hud(view, render.HUD{}); s.canvas.Shows(view.State.Wave.Breed.About()) || s.canvas.Shows("2/0") {
		t.Errorf("%v", s.canvas.Lines())
	}
	if s.hud(view, render.HUD{ShowScores: true}); s.canvas.Shows("left") || s.canvas.Shows("of 0") {
		t.Errorf("%v", s.canvas.Lines())
	}
	view.State.Round.Phase, view.State.Wave.Won = game.PhaseResults, true
	s.hud(view, render.HUD{})
	s.mustShow("Stage cleared")
}
