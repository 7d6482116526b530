package render_test

import (
	"image"
	"math"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/rig"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
	"wyrmlance/render/smooth"
)

func TestADragonOnTheWrapShowsOnBothSides(t *testing.T) {
	s, view := newStudio(t), emptySky()
	empty := s.world(view)
	seat(view, "Edge", 1275, 300)
	picture := s.world(view)
	for part, want := range map[image.Rectangle]bool{image.Rect(0, 0, 20, 180): true, image.Rect(20, 0, 300, 180): false, image.Rect(300, 0, 320, 180): true} {
		if got := !changed(empty, picture, part).Empty(); got != want {
			t.Errorf("drawn in %v: %v", part, got)
		}
	}
}

func TestTheLanceIsDrawnWhereTheRulesJudgeIt(t *testing.T) {
	s, view := newStudio(t), emptySky()
	view.Camera.Size = geom.Pt(small, smallHeight)
	s.Options.Quality = render.QualityLow // which has no glow round the dragon
	empty := s.world(view)
	d := seat(view, "Lancer", 640, 360)
	want := smallHeight/2 + (d.Sim.LanceY() - d.Sim.Pos.Y).Float()
	for _, pose := range []smooth.Dragon{{}, {Wing: 0.25}, {Wing: 0.6}, {Dive: 1}, {Ground: 1}, {Ground: 1, Skid: 1}} {
		d.Wing, d.Dive, d.Ground, d.Skid = pose.Wing, pose.Dive, pose.Ground, pose.Skid
		point := changed(empty, s.world(view), image.Rect(small/2+51, 0, small, smallHeight))
		if got := float64(point.Min.Y+point.Max.Y) / 2; math.Abs(got-want) > 1 {
			t.Errorf("in pose %+v the point is at %v, not %v", pose, got, want)
		}
	}
}

func TestTheLanceEndsWhereTheRulesEndIt(t *testing.T) {
	for name, c := range map[string]struct {
		sim  game.Dragon
		pose smooth.Dragon
	}{
		"lance": {pose: smooth.Dragon{Facing: 1}}, "leftward": {pose: smooth.Dragon{Facing: -1}}, "dash": {pose: smooth.Dragon{Facing: 1, Lunge: 0.6}},
		"pike": {game.Dragon{Pike: 9}, smooth.Dragon{Facing: 1}}, "open pike": {game.Dragon{Pike: 9, Open: 9}, smooth.Dragon{Facing: 1, Open: 1}},
	} {
		s, view := newStudio(t), emptySky()
		view.Camera.Size, s.Options.Quality = geom.Pt(small, smallHeight), render.QualityLow
		empty := s.world(view)
		d := seat(view, "Lancer", 640, 360)
		d.Sim.Pike, d.Sim.Open, d.Facing, d.Lunge, d.Open = c.sim.Pike, c.sim.Open, c.pose.Facing, c.pose.Lunge, c.pose.Open
		y := smallHeight/2 + int(d.Sim.LanceY().Float())
		row := changed(empty, s.world(view), image.Rect(0, y-1, small, y+1))
		end := map[float64]int{1: row.Max.X - small/2, -1: small/2 - row.Min.X}[d.Facing]
		if math.Abs(float64(end)-d.Sim.Reach().Float()) > 3 {
			t.Errorf("%s is drawn to %d, and reaches %v", name, end, d.Sim.Reach().Float())
		}
	}
}

func TestFireBreathIsDrawnWhereItBurns(t *testing.T) {
	s, view := newStudio(t), emptySky()
	view.Camera = smooth.Camera{Centre: geom.Pt(740, 360), Size: geom.Pt(small, smallHeight)}
	seat(view, "Drake", 640, 360).Sim.Breath = 12
	picture, flame := s.world(view), image.Rectangle{}
	for i := 0; i < len(picture.Pix); i += 4 {
		if x, y := i/4%small, i/4/small; picture.Pix[i] > 245 && x > 120 {
			flame = flame.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	if reach, spread := float64(flame.Max.X-60), float64(flame.Dy())/2; math.Abs(reach-game.BreathReach.Float()) > 12 || math.Abs(spread-game.BreathSpread.Float()) > 10 {
		t.Errorf("the flame reaches %v and spreads %v", reach, spread)
	}
}

func TestEveryStateOfADragonLooksDifferent(t *testing.T) {
	changes := map[string]func(*smooth.Dragon){
		"glide": func(*smooth.Dragon) {}, "wind-up": func(d *smooth.Dragon) { d.Wing = 0.2 }, "downstroke": func(d *smooth.Dragon) { d.Wing = 0.6 },
		"dive": func(d *smooth.Dragon) { d.Dive = 1 }, "stand": func(d *smooth.Dragon) { d.Ground = 1 }, "skid": func(d *smooth.Dragon) { d.Ground, d.Skid = 1, 1 },
		"turn": func(d *smooth.Dragon) { d.Facing = 0.2 }, "aim": func(d *smooth.Dragon) { d.Aim = 0.3 }, "recoil": func(d *smooth.Dragon) { d.Aim = 0.5 },
		"stagger": func(d *smooth.Dragon) { d.Stagger = 1 }, "dazed": func(d *smooth.Dragon) { d.Sim.Dazed = 9 },
		"own": func(d *smooth.Dragon) { d.Own = true }, "safe": func(d *smooth.Dragon) { d.Sim.Safe = 9 },
		"jet": func(d *smooth.Dragon) { d.Sim.Jet = 9 }, "shield": func(d *smooth.Dragon) { d.Sim.Shield = 99 }, "grabbed": func(d *smooth.Dragon) { d.Sim.Stance = game.StanceGrabbed },
		"lunge's wind-up": func(d *smooth.Dragon) { d.Lunge = 0.2 }, "dash": func(d *smooth.Dragon) { d.Lunge = 0.6 }, "open": func(d *smooth.Dragon) { d.Open = 1 },
		"pike": func(d *smooth.Dragon) { d.Sim.Pike = 99 }, "breath": func(d *smooth.Dragon) { d.Sim.Breath = 9 }, "spurs": func(d *smooth.Dragon) { d.Sim.Spurs = 99 },
		"laden": func(d *smooth.Dragon) { d.Sim.Laden = true }, "adrift": func(d *smooth.Dragon) { d.Sim.Adrift = 9 },
		"sun": func(d *smooth.Dragon) { d.Sim.Team = game.TeamSun }, "moon": func(d *smooth.Dragon) { d.Sim.Team = game.TeamMoon },
		"hunter": func(d *smooth.Dragon) { d.Sim.Role = game.RoleHunter }, "boss": func(d *smooth.Dragon) { d.Sim.Role = game.RoleBoss },
	}
	for rank := range game.SkillChampion + 1 {
		changes[rank.String()] = func(d *smooth.Dragon) { d.Sim.Role, d.Sim.Skill = game.RoleEnemy, rank }
	}
	for crest := uint8(2); crest < game.Crests; crest++ { // The first is also the usual one of this colour.
		changes[sprites.CrestName(crest)+" crest"] = func(d *smooth.Dragon) { d.Sim.Crest = crest }
	}
	for pattern := uint8(1); pattern < game.Patterns; pattern++ {
		changes[sprites.PatternName(pattern)] = func(d *smooth.Dragon) { d.Sim.Pattern = pattern }
	}
	for item := game.ItemJetpack; item < game.ItemKinds; item++ {
		changes["tell of "+item.String()] = func(d *smooth.Dragon) { d.Using, d.Use = item, 0.3 }
	}
	s, seen := newStudio(t), gallery{}
	for name, change := range changes {
		view := emptySky()
		change(seat(view, "Model", 640, 600))
		seen.hang(t, name, s.world(view))
	}
}

func TestSidesDifferInOutlineAlone(t *testing.T) {
	s := newStudio(t)
	shape := func(team game.Team) *image.RGBA {
		return painttest.Shot(t, small, smallHeight, func(screen *ebiten.Image) { s.DrawRider(screen, paint.Box(0, 0, 1280, 720), 0, team, 0) })
	}
	if share := outlineDifference(shape(game.TeamSun), shape(game.TeamMoon)); !(share > 0.1) {
		t.Errorf("only %.0f%% of the outlines differs", 100*share)
	}
}

// outlineDifference returns the share of what either picture covers that only one does.
func outlineDifference(first, second *image.RGBA) float64 {
	var either, one float64
	for i := 3; i < len(first.Pix); i += 4 {
		a, b := first.Pix[i] > 127, second.Pix[i] > 127
		if a || b {
			either++
		}
		if a != b {
			one++
		}
	}
	return one / either
}

func TestOnlyALanceThatWouldWinIsRed(t *testing.T) {
	level := game.LevelLances.Float()
	for name, c := range map[string]struct {
		above  float64
		change func(*game.Dragon)
		red    bool
	}{
		"higher":      {level + 3, func(*game.Dragon) {}, true},
		"level":       {level - 3, func(*game.Dragon) {}, false},
		"lower":       {-30, func(*game.Dragon) {}, false},
		"safe":        {30, func(d *game.Dragon) { d.Safe = 9 }, false},
		"open":        {30, func(d *game.Dragon) { d.Open = 9 }, false},
		"facing away": {30, func(d *game.Dragon) { d.Facing = -1 }, false},
		"level pike":  {0, func(d *game.Dragon) { d.Pike = 9 }, true},
		"friend":      {30, func(d *game.Dragon) { d.Team = game.TeamSun }, false},
	} {
		s, view := newStudio(t), emptySky()
		view.Camera.Size, view.State.Round.Mode = geom.Pt(small, smallHeight), game.ModeTeams
		own(view, seat(view, "Me", 760, 360+c.above)).Sim.Team = game.TeamSun
		rival := seat(view, "Rival", 640, 360)
		rival.Sim.Team = game.TeamMoon
		c.change(rival.Sim)
		rival.Facing = float64(rival.Sim.Facing)
		shaft := s.world(view).RGBAAt(small/2+26*int(rival.Facing), smallHeight/2+int(rig.LanceY))
		if red := int(shaft.R) > int(shaft.G)*3/2; red != c.red {
			t.Errorf("%s: the lance is %v", name, shaft)
		}
	}
}
