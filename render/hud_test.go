package render_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/internal/demo"
	"wyrmlance/render/smooth"
)

var awkwardNames = []string{"WWWWWWWWWWWWWWWW", "Щщщщщщщщщщщщщщщщ", "Ωμέγα", "龍の騎士", "Zoe\u0308\u0301"}

// packed returns a view in which every part of the HUD is as large as it gets.
func packed(mode game.Mode, riders int) *smooth.View {
	view := emptySky()
	view.Arena.Name, view.Arena.About = strings.Repeat("W", 60), strings.Repeat("Wide words ", 20)
	view.State.Round = game.Round{Mode: mode, Phase: game.PhasePlaying, PhaseAge: 30, Length: 72000, Leader: 1, TeamScore: [2]int16{999, 999}}
	view.State.Wave = game.Wave{Number: 29, Last: 30, Objective: game.ObjectiveDefend, Progress: 22, Goal: 24, Left: 600, Lives: 250}
	for i := range riders {
		d := seat(view, awkwardNames[i%len(awkwardNames)], float64(i*20), 400)
		d.Sim.Score, d.Sim.Kills, d.Sim.Deaths, d.Sim.Held = int16(999-i), 999, 999, game.ItemFirebomb
		if mode.HasSides() {
			d.Sim.Team = game.TeamSun + game.Team(i%2)
		}
		if i >= riders-4 {
			own(view, d)
		}
		view.Feed = append(view.Feed, smooth.Effect{Event: game.Event{Kind: game.EventDeath, Actor: d.ID, Other: 1, Amount: 44}, Age: 5})
	}
	view.Feed = append(view.Feed, smooth.Effect{Event: game.Event{Kind: game.EventWave, Amount: 29}, Age: 1})
	return view
}

func TestTheFullestHUDIsNeitherClippedNorOverlapping(t *testing.T) {
	for _, mode := range game.Modes() {
		for _, riders := range []int{1, 17, 40, 64} {
			t.Run(fmt.Sprint(mode, riders), func(t *testing.T) {
				s, view := newStudio(t), packed(mode, riders)
				view.State.Round.Winner, view.State.Round.WinnerName = 1, view.State.Names[0]
				s.hud(view, render.HUD{ShowScores: true, Link: render.LinkPoor, Ping: 9 * time.Second})
				for phase := range game.PhaseResults + 1 {
					view.State.Round.Phase = phase
					s.hud(view, render.HUD{Link: render.LinkTroubled})
				}
			})
		}
	}
}

func TestTheScoreboardHoldsEveryRider(t *testing.T) {
	s, view := newStudio(t), emptySky()
	for i := range game.MaxRiders {
		seat(view, fmt.Sprintf("Rider %d.", i), 0, 0)
	}
	s.hud(view, render.HUD{ShowScores: true})
	for i := range game.MaxRiders {
		s.mustShow(fmt.Sprintf("Rider %d.", i))
	}
}

func TestARealRoundEndsInResults(t *testing.T) {
	s := newStudio(t)
	view, _ := demo.New(arenaNamed(t, "caldera"), game.ModeMelee, 4, 1).Until(func(v *smooth.View) bool {
		return v.Confirmed.Round.Phase == game.PhaseResults && v.Confirmed.Round.PhaseAge > 40
	})
	s.hud(view, render.HUD{})
	s.mustShow(view.Confirmed.Round.WinnerName.String() + " wins")
	s.hud(view, render.HUD{HideResults: true})
	if s.canvas.Shows("wins") {
		t.Error("the results show while they are hidden")
	}
}

func TestScoresAndTheWinnerComeFromConfirmedTicks(t *testing.T) {
	s, view := newStudio(t), emptySky()
	seat(view, "Ada", 600, 300).Sim.Score = 71
	confirmed := *view.State
	view.Confirmed = &confirmed
	view.State.Dragons[0].Score = 72
	view.State.Round = game.Round{Phase: game.PhaseResults, PhaseAge: 40, Winner: 1, WinnerName: view.State.Names[0]}
	s.hud(view, render.HUD{})
	if !s.canvas.Shows("71") || s.canvas.Shows("72") || s.canvas.Shows("wins") {
		t.Errorf("a prediction is on screen: %v", s.canvas.Lines())
	}
}

func TestTheDeathLineSaysWhoWithWhatAndByHowMuch(t *testing.T) {
	for want, death := range map[string]game.Event{
		"Unseated by Bo · lance 11 higher":      {Other: 2, Amount: 11},
		"Unseated by Bo · rail":                 {Other: 2, Detail: uint8(game.CauseRail)},
		"Unseated by Bo · pushed into the lava": {Other: 2, Detail: uint8(game.CauseLava)},
		"Taken by the lava":                     {Detail: uint8(game.CauseLava)},
		"Unseated · pistol":                     {Other: 77, Detail: uint8(game.CauseBolt)},
	} {
		s, view := newStudio(t), emptySky()
		own(view, seat(view, "Ada", 600, 300))
		seat(view, "Bo", 700, 300)
		death.Kind, death.Actor = game.EventDeath, 1
		view.Feed = []smooth.Effect{{Event: death, Age: 3}}
		s.hud(view, render.HUD{})
		s.mustShow(want)
	}
}

func TestStatusIsSpelledOut(t *testing.T) {
	s, view := newStudio(t), packed(game.ModeWaves, 2)
	view.State.Round.Length = 30 + 65*game.TicksPerSecond
	s.hud(view, render.HUD{Link: render.LinkGood, Ping: 148 * time.Millisecond})
	s.mustShow("1:05", "148 ms", "Wave 29/30", "22/24", "250", "firebomb")
	view.State.Round.Phase = game.PhaseSuddenDeath
	s.hud(view, render.HUD{Link: render.LinkTroubled, Caption: "Following Ada"})
	s.mustShow("Sudden death", "Connection trouble", "Following Ada")
}

func TestARivalOffScreenIsMarkedOnThatEdge(t *testing.T) {
	s, view := newStudio(t), emptySky()
	view.Arena.Width = 3000 * game.Unit
	own(view, seat(view, "Ada", 640, 360))
	rival := seat(view, "Bo", 2100, 360)
	far := s.hud(view, render.HUD{})
	rival.Pos.X = 2900
	if mark := changed(far, s.hud(view, render.HUD{}), far.Rect); mark.Empty() || !mark.In(image.Rect(0, 80, 10, 100)) {
		t.Errorf("a rival just beyond the left edge, across the wrap, is marked at %v", mark)
	}
}

func TestThePodiumHoldsOnlyThoseWhoWon(t *testing.T) {
	for name, c := range map[string]struct {
		round game.Round
		won   bool
		want  string
	}{
		"a winner by the tie-break": {game.Round{Winner: 4}, false, "Ada Bo Di"},
		"a winner who has left":     {game.Round{Winner: 99}, false, ""},
		"a draw":                    {game.Round{}, false, ""},
		"a side":                    {game.Round{Mode: game.ModeTeams, WinningTeam: game.TeamMoon}, false, "Bo Di"},
		"waves won":                 {game.Round{Mode: game.ModeWaves}, true, "Ada Bo Cy"},
		"waves lost":                {game.Round{Mode: game.ModeWaves}, false, ""},
	} {
		s, view, names := newStudio(t), emptySky(), []string{"Ada", "Bo", "Cy", "Di"}
		view.State.Round, view.State.Wave.Won = c.round, c.won
		view.State.Round.Phase, view.State.Round.PhaseAge = game.PhaseResults, 40
		for i, rider := range names {
			d := seat(view, rider, 0, 0).Sim
			d.Score = int16(9 - i)
			if c.round.Mode == game.ModeTeams {
				d.Team = game.TeamSun + game.Team(i%2)
			}
		}
		s.hud(view, render.HUD{})
		shown := map[string]int{}
		for _, line := range s.canvas.Lines() {
			shown[line.Text]++
		}
		// Everyone is in the table, so those on the podium are named twice.
		if got := strings.Join(slices.DeleteFunc(names, func(n string) bool { return shown[n] < 2 }), " "); got != c.want {
			t.Errorf("%s: the podium holds %q, not %q", name, got, c.want)
		}
	}
}

func TestTheClockGivesWayToThePlayer(t *testing.T) {
	s, view := newStudio(t), emptySky()
	d := own(view, seat(view, "Ada", 640, 400))
	ground := image.Pt(148, 10)
	alone := s.hud(view, render.HUD{}).RGBAAt(ground.X, ground.Y).A
	d.Pos.Y = 30
	if behind := s.hud(view, render.HUD{}).RGBAAt(ground.X, ground.Y).A; behind >= alone/2 {
		t.Errorf("its ground has an alpha of %d with the player behind it, and %d without", behind, alone)
	}
}

func TestAFoeThatHasLeftIsStillNamedAsTheKiller(t *testing.T) {
	var boss game.DragonID
	demo.New(arenaNamed(t, "caldera"), game.ModeWaves, 4, 1).Until(func(v *smooth.View) bool {
		if i := slices.IndexFunc(v.Dragons, func(d smooth.Dragon) bool { return d.Sim.Role == game.RoleBoss }); i >= 0 {
			boss = v.Dragons[i].ID
		}
		return boss != 0
	})
	s, view := newStudio(t), emptySky()
	own(view, seat(view, "Ada", 600, 300))
	view.Feed = []smooth.Effect{{Event: game.Event{Kind: game.EventDeath, Actor: 1, Other: boss, Amount: 12}, Age: 30}}
	s.hud(view, render.HUD{})
	s.mustShow("Unseated by The Wyrm · lance 12 higher")
}

func TestNoFigureIsCut(t *testing.T) {
	for _, mode := range game.Modes() {
		for _, riders := range []int{3, 64} {
			s, view := newStudio(t), packed(mode, riders)
			view.State.Round.Length, view.State.Round.TeamScore = 100*3600*game.TicksPerSecond, [2]int16{32001, 32002}
			for i := range riders {
				d := &view.State.Dragons[i]
				d.Score, d.Kills, d.Deaths = 32000, 65001, 65002
			}
			s.hud(view, render.HUD{ShowScores: true})
			s.mustShow("32000", "65001", "65002")
			s.hud(view, render.HUD{})
			s.mustShow("32000")
			if mode.Timed() {
				s.mustShow("99:59:59")
			}
			if mode.HasSides() {
				s.mustShow("32001", "32002")
			}
		}
	}
}

func TestSuddenDeathIsLabelledForAsLongAsItLasts(t *testing.T) {
	s, view := newStudio(t), packed(game.ModeMelee, 2)
	view.State.Round.Phase, view.State.Round.PhaseAge = game.PhaseSuddenDeath, 200
	for _, hud := range []render.HUD{{}, {ShowScores: true}} {
		s.hud(view, hud)
		s.mustShow("Sudden death")
	}
}

func TestAWonWaveSaysHowManyLivesItGave(t *testing.T) {
	s, before := newStudio(t), 0
	view, found := demo.New(arenaNamed(t, "caldera"), game.ModeWaves, 4, 1).Until(func(v *smooth.View) bool {
		won := slices.ContainsFunc(v.State.Events(), func(e game.Event) bool { return e.Kind == game.EventWaveDone && e.Detail == 1 })
		if !won {
			before = int(v.State.Wave.Lives)
		}
		return won
	})
	if !found {
		t.Fatal("no wave was won")
	}
	s.hud(view, render.HUD{})
	s.mustShow(fmt.Sprintf("%d more lives", int(view.State.Wave.Lives)-before))
}

func TestTheBoardCountsNoWaveBeforeTheFirst(t *testing.T) {
	s, view := newStudio(t), packed(game.ModeWaves, 2)
	view.State.Wave = game.Wave{}
	if s.hud(view, render.HUD{ShowScores: true}); s.canvas.Shows("Wave 0") {
		t.Error("the board speaks of wave 0, with no lives")
	}
}
