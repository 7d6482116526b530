package app

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/menu/setup"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
	"wyrmlance/game/awards"
	"wyrmlance/game/bot"
	"wyrmlance/netcode"
)

func TestEnterTwiceFliesCrownsInANewFolderAndMeleeInAnOldOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		old := t.TempDir()
		if err := os.WriteFile(filepath.Join(old, "settings.toml"), []byte("version = 1\ntaught = true\n"), 0o600); err != nil {
			t.Fatal(err)
		}
		for folder, want := range map[string]game.Mode{t.TempDir(): game.ModeCrowns, old: game.ModeMelee} {
			r := newRigIn(t, folder)
			r.press(ebiten.KeyEnter, ebiten.KeyEnter)
			if r.until("play", r.inPlay); r.match().Round.Mode != want {
				t.Errorf("flying %v, want %v", r.match().Round.Mode, want)
			}
		}
	})
}

func TestAMatchOfCrownsRunsByItselfToOneResultAndOneReplay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, endings := newRig(t), ""
		r.rides("Ada")
		r.Session.Viewer.Trace = trace.To(time.Now(), func(record *trace.Record) {
			if record.Is == trace.Result || record.Is == trace.Standings {
				endings += fmt.Sprint(record.Is, ":", record.Team, " ")
			}
		})
		var deeds awards.Tally
		config := r.SessionConfig()
		config.OnConfirmed = func(_ *session.Session, state *game.State) { deeds.Watch(state) }
		r.Fly(session.Play(netcode.HostConfig{
			Match: netcode.Match{Mode: game.ModeTeamCrowns, Bots: 3, Skill: game.SkillKnight, Rules: game.Rules{Crowns: 2}}, Seed: 1,
		}, config))
		round, arenas := &r.match().Round, map[string]bool{}
		for over := false; !over; {
			r.until("the bout", func() bool { return round.Phase == game.PhasePlaying })
			arenas[r.match().Shown.View.Arena.Name] = true
			r.until("its end", func() bool { return round.Phase == game.PhaseResults })
			for over = !round.GoesOn; round.GoesOn; {
				if r.press(ebiten.KeyEnter); r.traced[0] == "results" {
					t.Fatalf("bout %d has a page of results", round.Bout)
				}
			}
		}
		bouts, side := int(round.Bout)+1, round.WinningTeam.String()
		if strings.Count(endings, "result:") != bouts || !strings.HasSuffix(endings, "result:"+side+" standings:"+side+" ") || len(arenas) != bouts || bouts < 2 {
			t.Errorf("%d bouts in %v were traced as %q", bouts, arenas, endings)
		}
		r.sees("results")
		r.looks("results", "Rematch", deeds.Awards(1)[0].Title)
		if best := settings.LoadBests(r.Saved.Store, false)[game.ModeTeamCrowns]; best.Score != r.match().Confirmed().Crowns(r.own()) {
			t.Errorf("the best is %+v", best)
		}
		byKeys.menu(r)
		r.choose("Go to the lobby")
		r.sees("lobby")
		r.looks("lobby", "1 win")
		r.choose("Leave the match")
		r.openReplays(byKeys)
		if rows := r.top().Items(); len(rows) != 1 || !strings.Contains(rows[0].Value, fmt.Sprint(bouts, " bouts")) {
			t.Fatalf("the replays are %+v", rows)
		}
		r.press(ebiten.KeyEnter, ebiten.KeyEnter, ebiten.KeyEnd)
		r.looks("end of the replay", "Again", "Wins")
	})
}

func (r *rig) own() *game.Dragon {
	seat, _ := r.match().Confirmed().Find(r.match().Own[0])
	return &r.match().Confirmed().Dragons[seat]
}

func TestAnOwnSetAnArenaAndAMixAreThereOnTheNextLaunch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		r := newRigIn(t, folder)
		r.choose("Play", "Variants", "Gale", "Rail", "Save as a set")
		r.write("Friday")
		r.press(ebiten.KeyEnter)
		r.looks("variants", "Friday", "No rail")
		r.press(ebiten.KeyEscape)
		r.choose("Bots", "Legends")
		r.press(ebiten.KeyEscape)
		r.choose("Arena")
		r.press(ebiten.KeyArrowDown, ebiten.KeyArrowRight)
		arena := r.top().Menu.Focused().Label
		r.press(ebiten.KeyEnter, ebiten.KeyEscape)
		r.Close()

		r = newRigIn(t, folder)
		r.choose("Play")
		r.looks("play", "Friday", "3 mixed bots", arena)
		r.choose("Fly")
		r.until("play", r.inPlay)
		got := r.match().Host.Match()
		if got.Rules.Variants.String() != "gale, no-rail" || got.Skills() != bot.MixOf(game.SkillSquire, game.SkillLegend) || got.Arena.Name != arena {
			t.Errorf("flying %+v", got)
		}
	})
}

func TestTheModeRowPassesOverCrownsForNinePeopleAndSaysWhy(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.Saved.Settings.Match.Mode = game.ModeWaves
		editor := setup.New(&r.Title.Menus, func() int { return 9 })
		for _, want := range []game.Mode{game.ModeHeist, game.ModeMelee} {
			if editor.Items()[0].Step(1); editor.Match.Mode != want {
				t.Errorf("the row came to %v, want %v", editor.Match.Mode, want)
			}
		}
		r.frame()
		r.looks("told", "seats 8 riders, and 9 are here")
	})
}

func TestEveryLobbyFitsItsPageAndGuestsSeeTheVariants(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := online(t, netcode.HostConfig{Lobby: true, Match: netcode.Match{Bots: 15}}, title.Destination{})
		bo.sees("lobby")
		for range game.Modes() {
			ada.choose("Mode")
			ada.wait(time.Second)
			for _, r := range []*rig{ada, bo} {
				if from, to := r.top().Menu.Window(); from > 0 || to < 1 {
					t.Errorf("a lobby of %v scrolls", r.match().Round.Mode)
				}
			}
			if bo.match().Round.Mode == game.ModeCrowns {
				bo.looks("crowns", "5 crowns · 6 squires")
			}
		}
		ada.reach(byKeys, "Variants")
		ada.press(ebiten.KeyArrowRight, ebiten.KeyArrowRight, ebiten.KeyArrowRight)
		bo.reach(byKeys, "Variants")
		ada.wait(time.Second)
		ada.looks("host", "Moonlight")
		bo.looks("guest", "Moonlight", "Darkness")
		bo.choose("Variants")
		bo.looks("explained", "Dragons fall slowly")
	})
}
