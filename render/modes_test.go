package render_test

import (
	"fmt"
	"image"
	"testing"

	"wyrmlance/game"
	"wyrmlance/game/awards"
	"wyrmlance/render"
	"wyrmlance/render/geom"
	"wyrmlance/render/smooth"
)

func variants(t *testing.T, names ...string) game.Variants {
	t.Helper()
	set, err := game.ParseVariants(names...)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

func TestVariantsThatChangeTheArenaShow(t *testing.T) {
	s, seen := newStudio(t), gallery{}
	for _, name := range []string{"no-help", "darkness", "slippery", "brittle", "gale", "low-gravity", "heavy"} {
		view := emptySky()
		view.Arena.Ledges, view.Ledges = make([]game.Ledge, 1), []smooth.Box{{X: 500, Y: 400, W: 200, H: 24}}
		view.State.Round.Drawn, view.State.Round.Clock = variants(t, name), 80
		seen.hang(t, name, s.world(view))
	}
}

func TestDarknessSparesWhatIsNearARiderAndTheLava(t *testing.T) {
	s, view := newStudio(t), emptySky()
	own(view, seat(view, "Ada", 1270, 300))
	day := s.world(view)
	view.State.Round.Drawn = variants(t, "darkness")
	night := s.world(view)
	for at, lit := range map[image.Point]bool{{305, 90}: true, {14, 75}: true, {160, 176}: true, {160, 90}: false} {
		if by, now := day.RGBAAt(at.X, at.Y), night.RGBAAt(at.X, at.Y); (now.R > by.R/2) != lit {
			t.Errorf("%v is %v by day and %v in the dark", at, by, now)
		}
	}
}

func TestTheCountdownNamesEveryVariant(t *testing.T) {
	s, view := newStudio(t), packed(game.ModeCrowns, 8)
	drawn := variants(t, "gale")
	view.State.Round.Phase, view.State.Round.Drawn, view.State.Round.Rules.Variants = game.PhaseCountdown, drawn, game.EveryVariant&^drawn
	s.hud(view, render.HUD{})
	for variant := range game.EveryVariant.All() {
		s.mustShow(variant.Title())
	}
	for variant := range drawn.All() {
		s.mustShow(variant.About())
	}
}

func bout(riders int) *smooth.View {
	view := emptySky()
	view.State.Round = game.Round{Mode: game.ModeCrowns, Phase: game.PhasePlaying, PhaseAge: 40, Length: 1100, Bout: 3}
	for i := range riders {
		seat(view, awkwardNames[i%len(awkwardNames)], 300+float64(i)*80, 400)
	}
	own(view, &view.Dragons[1])
	view.State.Names[0], view.State.Dragons[0].Score = game.NewName("Ada"), 3
	return view
}

func TestABoutSaysWhatIsAtStake(t *testing.T) {
	for want, change := range map[string]func(*game.Round, *game.Dragon){
		"First to 5 crowns":  func(*game.Round, *game.Dragon) {},
		"Match point":        func(r *game.Round, _ *game.Dragon) { r.Rules.Crowns = 4 },
		"Lava in 2":          func(r *game.Round, _ *game.Dragon) { r.PhaseAge = game.FloodTicks - 30 },
		"The lava is rising": func(r *game.Round, _ *game.Dragon) { r.PhaseAge = game.FloodTicks },
		"Bout over":          func(r *game.Round, _ *game.Dragon) { r.Phase, r.GoesOn = game.PhaseResults, true },
		"when a rival comes": func(r *game.Round, _ *game.Dragon) { r.WarmUp = true },
		"blow a gust":        func(_ *game.Round, d *game.Dragon) { d.Status, d.Ghost = game.StatusDead, true },
		"3 crowns behind: you start with a full pistol and a shield": func(r *game.Round, d *game.Dragon) {
			r.Phase, d.Ammo, d.Held = game.PhaseCountdown, game.MaxAmmo, game.ItemShield
		},
	} {
		s, view := newStudio(t), bout(4)
		change(&view.State.Round, view.Dragons[1].Sim)
		s.hud(view, render.HUD{})
		s.mustShow(want)
	}
}

func TestTheTallyFollowsTheDecidingKillAndOnlyTheLastBoutHasAWinner(t *testing.T) {
	s, view := newStudio(t), bout(8)
	round := &view.State.Round
	round.Phase, round.GoesOn, round.Winner, round.WinnerName, round.Rules.Crowns = game.PhaseResults, true, 1, view.State.Names[0], game.MaxCrowns
	round.PhaseAge = game.SlowKillTicks - 1
	if s.hud(view, render.HUD{}); s.canvas.Shows("takes the crown") || s.canvas.Shows("wins") {
		t.Error("the deciding kill is covered")
	}
	round.PhaseAge = game.SlowKillTicks + 5
	before := s.hud(view, render.HUD{})
	s.mustShow("Ada takes the crown", "First to 20 crowns")
	round.PhaseAge += 30
	if changed(before, s.hud(view, render.HUD{}), before.Rect).Empty() {
		t.Error("the new crown never lands")
	}
	next := *view.State
	next.Round = game.Round{Number: round.Number + 1, Mode: game.ModeCrowns, Phase: game.PhaseCountdown}
	view.State = &next
	if s.hud(view, render.HUD{}); s.canvas.Shows("takes the crown") {
		t.Error("the tally stands over the next arena until the host confirms it")
	}
	view.State, round.GoesOn = view.Confirmed, false
	s.hud(view, render.HUD{})
	s.mustShow("Ada wins", "Crowns")
}

func TestAHeistSaysWhereTheEggIs(t *testing.T) {
	s, seen := newStudio(t), gallery{}
	for want, heist := range map[string]game.Heist{
		"Egg in 2":         {Wait: 30},
		"Moon has the egg": {Bearer: 1, Side: game.TeamMoon},
		"throw":            {Bearer: 1, Side: game.TeamMoon, Toss: 2},
		"Sun scores in 3":  {Side: game.TeamSun, Nested: true, Loose: 1},
		"No item":          {Loose: 9},
	} {
		view := emptySky()
		d := own(view, seat(view, "Ada", 640, 400)).Sim
		heist.Nests, heist.Home = [2]game.Vec{{X: 200 * game.Unit, Y: 500 * game.Unit}, {X: 1000 * game.Unit, Y: 500 * game.Unit}}, game.Vec{X: 640 * game.Unit, Y: 200 * game.Unit}
		view.State.Round.Mode, view.State.Heist, d.Team, d.Laden = game.ModeHeist, heist, game.TeamMoon, heist.Bearer == 1
		if heist.Wait == 0 {
			view.State.Eggs[0].Hatch, view.Eggs = 50, []smooth.Egg{{Pos: geom.Pt(200, 500), Hatch: 50}}
		}
		seen.hang(t, want, s.world(view))
		s.hud(view, render.HUD{})
		s.mustShow(want)
	}
}

func TestAwardsAndTheEveningsScoreFitEveryResult(t *testing.T) {
	var hud render.HUD
	for i := range hud.Awards {
		hud.Awards[i] = awards.Award{Title: fmt.Sprint("Straight to the point ", i), Detail: "parried and struck back 12 times", Rider: game.DragonID(40 * i), Name: awkwardNames[0]}
	}
	for _, riders := range []int{1, 8, 16, 17, 64} {
		for winner := range game.DragonID(2) {
			s, view := newStudio(t), packed(game.ModeMelee, riders)
			view.State.Round.Phase, view.State.Round.Winner, view.State.Dragons[0].Wins = game.PhaseResults, winner, 47
			if picture := s.hud(view, hud); picture.RGBAAt(small/2, smallHeight*650/720).A > 200 {
				t.Errorf("with %d riders the board reaches the hints under it", riders)
			}
			s.mustShow("Wins", "47", hud.Awards[0].Title, hud.Awards[render.MaxAwards-1].Title, "parried and", "times")
		}
	}
}
