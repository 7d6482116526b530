package netcode_test

import (
	"bytes"
	"errors"
	"slices"
	"testing"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode"
	"wyrmlance/netcode/cue"
	"wyrmlance/netcode/transport"
)

// These tests are of what goes on across a change of host.

// eachLoss runs a script for a host that leaves, and for one that is killed.
func eachLoss(t *testing.T, size int, config netcode.HostConfig, script func(p *party, loseHost func())) {
	t.Helper()
	hold(t, size, config, func(p *party) { script(p, func() { p.host().leave(); p.awaitMove() }) })
	hold(t, size, config, func(p *party) { script(p, func() { p.host().dead = true; p.awaitMove() }) })
}

func TestMoveChangesNothingButTheOldHostsPresence(t *testing.T) {
	config := withBots(12)
	config.Mode, config.Bots = game.ModeTeams, 6
	eachLoss(t, 4, config, func(p *party, loseHost func()) {
		heir, hostsRider := p.heir(), p.host().own
		if !p.runUntil(time.Minute, func() bool {
			holder := func(d game.Dragon) bool { return d.Held != game.ItemNone && d.Score != 0 }
			return slices.ContainsFunc(heir.world.Dragons[:], holder)
		}) {
			t.Fatal("nobody has both an item and a score")
		}
		var changes []game.Change
		heir.onFrame = func(f *netcode.Frame) {
			for tick := f.FirstConfirmed; tick <= f.Confirmed; tick++ {
				changes = append(changes, f.Input(tick).Changes...)
			}
		}
		loseHost()
		p.run(3 * time.Second)
		// Each tick follows from the one before, so only a change could touch scores, items, sides or bots.
		p.unbroken(4 * time.Second)
		if seat, _ := heir.world.Find(hostsRider); !slices.Equal(changes, []game.Change{{Kind: game.ChangeAway, Seat: seat}}) {
			t.Errorf("the changes were %+v", changes)
		}
	})
}

// A rider over the lava lives by an even beat, and a bot by its commands.
func TestNoRiderMissesAFlapOfTheMove(t *testing.T) {
	const beat = 3
	config := withBots(13)
	config.Bots = 8
	eachLoss(t, 4, config, func(p *party, loseHost func()) {
		heir, longest, botCommands := p.heir(), game.Tick(0), 0
		guests := slices.DeleteFunc(p.living(), func(m *machine) bool { return m == p.host() })
		for _, m := range guests {
			taken := 0
			m.pilot = func() (c game.Command) {
				if taken++; taken%beat == 0 {
					c.Buttons = game.PressFlap
				}
				return c
			}
		}
		p.run(time.Second)
		flappedAt, movedAt := map[*machine]game.Tick{}, game.Tick(0)
		heir.onFrame = func(f *netcode.Frame) {
			if f.Restarted {
				movedAt = f.FirstConfirmed - 1
			}
			for tick := f.FirstConfirmed; tick <= f.Confirmed; tick++ {
				world, commands := f.World(tick), &f.Input(tick).Commands
				for _, m := range guests {
					if seat, _ := world.Find(m.own); commands[seat].Buttons&game.PressFlap != 0 || flappedAt[m] == 0 {
						flappedAt[m] = tick
					}
					longest = max(longest, tick-flappedAt[m])
				}
				for seat, dragon := range world.Dragons {
					if dragon.Role == game.RoleBot && tick > movedAt && tick <= movedAt+bot.Lead && commands[seat] != (game.Command{}) {
						botCommands++
					}
				}
			}
		}
		loseHost()
		if p.run(time.Second); longest > 2*(beat-1) || botCommands < bot.Lead {
			t.Errorf("a rider went %d ticks without a flap, and the bots had %d commands at first", longest, botCommands)
		}
	})
}

func TestPictureWaitsWherePlayGoesOnAndNoSoundPlaysTwice(t *testing.T) {
	hold(t, 4, withBots(14), func(p *party) {
		host := p.host()
		p.run(2 * time.Second)
		for _, m := range p.living()[1:] {
			var tracker cue.Tracker
			heard, heldAt := map[game.Key]bool{}, game.Tick(0)
			m.onFrame = func(f *netcode.Frame) {
				cues, _ := tracker.Update(f, cue.Local{})
				for _, c := range cues {
					if heard[c.Key] && c.Op == cue.Play && !c.Key.Kind.IsContact() {
						t.Errorf("%v was heard twice", c.Key)
					}
					if m.migrations == 0 {
						heard[c.Key] = true
					}
				}
				if _, holding := m.succession.Holding(); holding && (f.Predicted != f.Confirmed || f.Alpha != 0) {
					t.Fatalf("the picture waits at tick %d, and play will go on from %d", f.Predicted, f.Confirmed)
				} else if holding {
					heldAt = f.Predicted
				} else if m.migrations > 0 && f.Restarted && f.FirstNew != heldAt+1 {
					t.Errorf("the picture waited at tick %d, and goes on at %d", heldAt, f.FirstNew)
				}
			}
		}
		host.dead = true
		p.awaitMove()
		p.run(3 * time.Second)
	})
}

func TestHeirHasTheArenasAndModesOfTheLastHost(t *testing.T) {
	own, chosen := *arenas.All()[0], *arenas.All()[1]
	own.Name, chosen.Name = "Own", "Chosen"
	config := withBots(15)
	config.Modes, config.Rotation = []game.Mode{game.ModeMelee, game.ModeTeams}, []*game.Arena{arenas.All()[2], arenas.All()[3]}
	hold(t, 3, config, func(p *party) {
		p.host().serving.SetRotation([]*game.Arena{arenas.All()[2], &own})
		p.run(time.Second)
		for _, want := range []struct {
			arena string
			mode  game.Mode
		}{{"Own", game.ModeTeams}, {"Chosen", game.ModeMelee}} {
			p.host().leave()
			p.awaitMove()
			host := p.host()
			host.serving.StartRound()
			match := host.serving.Match()
			match.Arena = &chosen
			host.serving.SetMatch(match)
			if p.run(2 * time.Second); host.world.Arena.Name != want.arena || host.world.Round.Mode != want.mode {
				t.Errorf("got %v in %s, want %v", host.world.Round.Mode, host.world.Arena.Name, want)
			}
		}
	})
}

func TestPasswordAndInviteGoOnWorkingAndNoHeirLearnsThem(t *testing.T) {
	hold(t, 3, withBots(16), func(p *party) {
		pass, will := p.host().serving.Pass(), p.host().serving.Heirs().Will()
		if bytes.Contains(will, []byte(password)) || bytes.Contains(will, pass.Secret[:]) {
			t.Error("the will holds a secret")
		}
		for range 2 {
			p.host().leave()
			p.awaitMove()
			p.run(2 * time.Second)
		}
		invited, knowing, guessing := p.joinWith(netcode.ClientConfig{Pass: pass}), p.join(netcode.Token{9}), p.joinWith(netcode.ClientConfig{Password: "open"})
		p.run(2 * time.Second)
		if err := guessing.client.Status().Err; invited.own == 0 || knowing.own == 0 || !errors.Is(err, transport.ErrPassword) {
			t.Errorf("by invite: %v; by password: %v; by a wrong one: %v", invited.client.Status().Err, knowing.client.Status().Err, err)
		}
	})
}

func TestPauseOutlastsItsHost(t *testing.T) {
	eachLoss(t, 3, withBots(17), func(p *party, loseHost func()) {
		p.host().serving.SetPaused(true)
		p.run(time.Second)
		tick := p.heir().world.Tick
		loseHost()
		p.run(5 * time.Second)
		for _, m := range p.living() {
			if m.world.Tick != tick || !m.client.Status().Paused {
				t.Errorf("the match went from tick %d to %d", tick, m.world.Tick)
			}
		}
		p.host().serving.SetPaused(false)
		p.run(4 * time.Second)
		p.unbroken(15 * time.Second)
	})
}
