package app

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/campaign"
	"wyrmlance/cmd/internal/progress"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode/transport"
)

// holdsWhatABotWould has a champion's hands on the keys for the next frame.
func (r *rig) holdsWhatABotWould(pilots *bot.Pilots, buttons bool) {
	s := r.match()
	world := game.World{State: *s.Shown.View.State, Arena: s.Shown.View.Arena}
	seat, seated := world.Find(s.Own[0])
	if !seated {
		return
	}
	var commands game.Commands
	world.Dragons[seat].Role, world.Dragons[seat].Skill = game.RoleBot, game.SkillChampion
	pilots.Decide(&world, &commands)
	c := commands[seat]
	for key, held := range map[ebiten.Key]bool{ebiten.KeyArrowLeft: c.Steer < -1, ebiten.KeyArrowRight: c.Steer > 1, ebiten.KeyArrowDown: c.Buttons&game.HoldDive != 0} {
		if held {
			r.next.Held = append(r.next.Held, key)
		}
	}
	for key, press := range map[ebiten.Key]game.Buttons{ebiten.KeySpace: game.PressFlap, ebiten.KeyX: game.PressFire, ebiten.KeyZ: game.PressLunge} {
		if buttons && c.Buttons&press != 0 {
			r.next.Pressed, r.next.Held = append(r.next.Pressed, key), append(r.next.Held, key)
		}
	}
}

// winsTheStage flies every machine's rider, and tries again until they have won.
func (r *rig) winsTheStage() {
	r.t.Helper()
	pilots := bot.NewPilots(1)
	for range 10 {
		r.until("play", r.inPlay)
		for frame := 0; r.inPlay() && frame < int(10*time.Minute/frameTime); frame++ {
			for _, peer := range *r.peers {
				peer.holdsWhatABotWould(pilots, frame%2 == 0)
			}
			r.frame()
		}
		if r.sees("results"); r.match().Confirmed().Wave.Won {
			return
		}
		r.press(ebiten.KeyEnter)
	}
	r.t.Fatal("the stage was lost ten times")
}

func (r *rig) hasWon(stages int) {
	for _, leg := range campaign.Legs(r.Now)[:stages] {
		r.Saved.Record(progress.Result{Course: leg.Course(game.DifficultyNormal), Medal: progress.Bronze, Ticks: 2000})
	}
}

func TestAWonStageOpensTheNextAndAPatternThatOthersSee(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		data, legs := t.TempDir(), campaign.Legs(time.Now())
		r := newRigIn(t, data)
		r.rides("Ada")
		r.choose("Alone", "The quest")
		r.looks("new map", "Fly: "+legs[0].Name, "None yet")
		if r.press(ebiten.KeyArrowRight); !r.focused("Fly: Endless") {
			t.Fatalf("with no stage won, the map goes on to %q", r.traced)
		}
		r.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
		r.winsTheStage()
		r.looks("won", "Next: "+legs[1].Name, legs[0].Outro)
		r.press(ebiten.KeyEnter)
		r.until("the next stage", func() bool { return r.match().Shown.View.Arena.Name == legs[1].Name })
		r.press(ebiten.KeyEscape)
		r.choose("Leave the match")
		r.looks("map", "Fly: "+legs[1].Name)
		r.press(ebiten.KeyArrowLeft)
		r.looks("first stage", "Won in")
		r.press(ebiten.KeyEscape)
		r.choose("Your rider", "Pattern", "Crest")
		r.looks("outfit", "1 more point")
		r.press(ebiten.KeyEscape)

		ada := newRigIn(t, data)
		ada.rides("Ada")
		ada.choose("Host", "Open the lobby")
		bo := ada.joins("Bo", title.Destination{})
		seat, _ := bo.match().Confirmed().Find(ada.match().Own[0])
		if d := &bo.match().Confirmed().Dragons[seat]; d.Pattern != 1 || d.Crest != 0 {
			t.Errorf("on the next launch Bo sees pattern %d and crest %d", d.Pattern, d.Crest)
		}
	})
}

func TestTwoMachinesWinAStageTogetherAt150ms(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, legs := newRig(t), campaign.Legs(time.Now())
		ada.rides("Ada")
		ada.choose("Alone", "The quest", "Host it for friends", "Open the lobby")
		bo := ada.joins("Bo", title.Destination{})
		bo.match().Link.Set(transport.Conditions{RTT: 150 * time.Millisecond})
		ada.looks("host", "Stage", legs[0].Name, "Difficulty")
		bo.looks("guest", "Quest: "+legs[0].Name, "Easy")
		ada.choose("Start the round")
		ada.winsTheStage()
		bo.sees("lobby")
		bo.looks("next", "Quest: "+legs[1].Name)
		if won, _ := campaign.StagesWon(&bo.Saved.Progress); won != 1 || bo.match().Status().Repairs != 0 {
			t.Errorf("Bo has won %d stages, with %d repairs", won, bo.match().Status().Repairs)
		}
	})
}

func TestADailyRunKeepsItsWaveUnderItsDay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.Saved.Settings.Difficulty, r.Saved.Settings.Speed = game.DifficultyHard, 90
		r.choose("Alone", "The quest")
		r.press(ebiten.KeyArrowLeft, ebiten.KeyEnter)
		r.sees("match")
		for range 20 { // until the lives are gone
			if r.traced[0] != "results" {
				r.wait(30 * time.Second)
			}
		}
		r.looks("lost", "Try again")
		r.press(ebiten.KeyEscape)
		r.choose("Leave the match")
		r.looks("today", "Fly: Daily run", "Wave ", "slowed")
		time.Sleep(24 * time.Hour)
		r.frame()
		r.scene.Enter()
		if r.looks("tomorrow"); r.Canvas.Shows("slowed") || !strings.HasPrefix(string(r.Saved.Progress.Results[0].Course), "daily/20000101/hard") {
			t.Errorf("the results are %v", r.Saved.Progress.Results)
		}
	})
}

func TestTheLastStageLeadsToTheEnding(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		_, stages := campaign.StagesWon(&r.Saved.Progress)
		r.hasWon(stages - 1)
		r.choose("Alone", "The quest")
		r.looks("last stage", "Fly: "+campaign.Legs(r.Now)[stages-1].Name)
		r.press(ebiten.KeyEnter)
		r.sees("match")
		r.hasWon(stages)
		r.press(ebiten.KeyEscape)
		r.choose("Leave the match")
		r.looks("ending", "The quest is won")
		r.press(ebiten.KeyEnter, ebiten.KeyEscape)
		r.choose("Progress")
		r.looks("progress", "7 of 7", "8 of 8")
	})
}
