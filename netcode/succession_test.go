package netcode_test

import (
	"errors"
	"flag"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/replay"
	"wyrmlance/netcode/transport"
)

var parties = flag.Int("parties", 3, "how many parties measure the gaps of a takeover")

func withBots(seed uint64) netcode.HostConfig {
	return netcode.HostConfig{Seed: seed, Name: "Eyrie", Match: netcode.Match{Bots: 2}}
}

func dragonIDs(world *game.World) (ids []game.DragonID) {
	for _, dragon := range world.Dragons[:game.MaxRiders] {
		ids = append(ids, dragon.ID)
	}
	return ids
}

func TestMatchGoesOnWithinASecondOfItsHostLeaving(t *testing.T) {
	for seed := range uint64(4) {
		hold(t, 2+int(seed%4), withBots(seed), func(p *party) {
			heir := p.heir()
			before := heir.world
			p.host().leave()
			p.run(3 * time.Second)
			p.unbroken(time.Second)
			info := p.host().serving.Info()
			if p.host() != heir || heir.migrations != 1 || info.Name != "Eyrie" || !info.Locked || info.Bots != 2 {
				t.Errorf("after %d moves the match is %+v", heir.migrations, info)
			}
			if !slices.Equal(dragonIDs(&heir.world), dragonIDs(&before)) || heir.world.Round.Number != before.Round.Number {
				t.Error("the dragons or the round have changed")
			}
		})
	}
}

// Each party loses its host in one way and then in the other, and the old host comes back between.
func TestGapsMeetTheirTargetsOverLossyLinks(t *testing.T) {
	var left, killed []time.Duration
	for seed := range uint64(*parties) {
		holdOn(t, ordinary, 3+int(seed%6), withBots(seed), func(p *party) {
			first := p.host()
			first.leave()
			p.awaitMove()
			p.run(time.Second)
			left = append(left, p.unbroken(time.Second))
			p.join(first.token)
			p.run(4 * time.Second)
			p.host().dead = true
			p.awaitMove()
			p.run(time.Second)
			killed = append(killed, p.unbroken(4*time.Second))
			if slices.ContainsFunc(p.living(), func(m *machine) bool { return m.losses > 0 }) {
				t.Error("a guest saw a lost link in place of a takeover")
			}
		})
	}
	for how, gaps := range map[string][]time.Duration{"leaves": left, "is killed": killed} {
		slices.Sort(gaps)
		t.Logf("RESULT simulated, 2%% loss, the host %-10s least %v, median %v, most %v of %d", how, gaps[0], gaps[len(gaps)/2], gaps[len(gaps)-1], len(gaps))
	}
}

func TestMatchGoesOnFromTheNewestTickThatAnyGuestHad(t *testing.T) {
	for seed := range uint64(3) {
		hold(t, 4, withBots(seed), func(p *party) {
			// The heir misses the host's last ticks, and a change among them.
			host, heir := p.host(), p.heir()
			heir.side = 1
			host.serving.SetMatch(netcode.Match{Bots: 3})
			p.run(700 * ms)
			host.dead, heir.side = true, 0
			p.run(6 * time.Second)
			p.unbroken(4*time.Second + 700*ms)
		})
	}
}

// warmCodec has zstd make the channels that all replays share, which must belong to no bubble.
func warmCodec(t *testing.T) {
	path, _, _ := replay.SaveMismatch(t.TempDir(), &game.State{}, &game.State{})
	if file, err := replay.Open(path); err == nil {
		file.Close()
	}
}

func TestEightMachinesLoseTheirHostSixTimes(t *testing.T) {
	warmCodec(t)
	config := withBots(8)
	config.Lobby, config.Round = true, 12*time.Second
	hold(t, 8, config, func(p *party) {
		dirs := map[*machine]string{}
		recorders := map[*machine]*replay.Recorder{}
		for _, m := range p.machines {
			dirs[m] = t.TempDir()
			recorder, err := replay.NewRecorder(dirs[m])
			if err != nil {
				t.Fatal(err)
			}
			defer recorder.Close()
			m.onFrame, recorders[m] = recorder.RecordFrame, recorder
		}
		for i, phase := range []game.Phase{game.PhaseLobby, game.PhaseCountdown, game.PhasePlaying, game.PhasePlaying, game.PhaseResults, game.PhaseLobby} {
			if phase == game.PhaseCountdown {
				p.host().serving.StartRound()
			}
			if !p.runUntil(time.Minute, func() bool { return p.heir().world.Round.Phase == phase }) {
				t.Fatalf("phase %v never came", phase)
			}
			p.host().dead = true
			p.run(6 * time.Second)
			if p.unbroken(4 * time.Second); p.host().migrations != i+1 {
				t.Fatalf("%d moves after %d losses", p.host().migrations, i+1)
			}
		}
		witness := p.heir()
		if err := recorders[witness].Close(); err != nil {
			t.Fatal(err)
		}
		files, _ := filepath.Glob(filepath.Join(dirs[witness], "*.wyrm"))
		if len(files) != 1 {
			t.Fatalf("one round was recorded as %v", files)
		}
		file, err := replay.Open(files[0])
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		if verdict, err := file.Verify(); err != nil || !file.Whole() {
			t.Errorf("the replay: %+v, %v", verdict, err)
		}
	})
}

func TestSecondHeirStepsInWhenTheFirstDiesTakingOver(t *testing.T) {
	for after := 2400 * ms; after <= 3200*ms; after += 200 * ms {
		hold(t, 5, withBots(uint64(after)), func(p *party) {
			heir := p.heir()
			p.host().dead = true
			p.run(after)
			heir.dead = true
			p.run(7 * time.Second)
			p.unbroken(8 * time.Second)
		})
	}
}

func TestOldHostComesBackToItsSeatAndBansHold(t *testing.T) {
	hold(t, 5, withBots(4), func(p *party) {
		host, banned := p.host(), p.machines[4]
		host.serving.Ban(banned.client.Self())
		banned.dead = true
		p.run(2 * time.Second)
		seat, _ := host.world.Find(host.own)
		if !p.runUntil(2*time.Minute, func() bool { return host.world.Dragons[seat].Score != 0 }) {
			t.Fatal("the host never scored")
		}
		seats := dragonIDs(&host.world)
		host.dead = true
		p.run(10 * time.Second)
		score := p.host().world.Dragons[seat].Score
		back, refused := p.join(host.token), p.join(banned.token)
		p.run(1500 * ms)
		if d := back.world.Dragons[seat]; back.own != host.own || !slices.Equal(dragonIDs(&back.world), seats) || d.IsAway() || d.Score != score || score == 0 {
			t.Errorf("the old host had %d points, and is now %+v", score, d)
		}
		if err := refused.client.Status().Err; !errors.Is(err, reason.Banned) {
			t.Errorf("the banned guest: %v", err)
		}
	})
}

func TestHostHandsTheMatchToAChosenRiderOverLossyLinks(t *testing.T) {
	holdOn(t, ordinary, 5, withBots(5), func(p *party) {
		for _, i := range []int{4, 3, 2, 1, 0} {
			p.host().serving.Heirs().HandTo(p.machines[i].client.Self())
			p.run(5 * time.Second)
			if p.unbroken(time.Second); p.host() != p.machines[i] {
				t.Fatalf("machine %d does not host", i)
			}
		}
	})
}

func TestGuestsAreToldWhenTheHostLeavesAndNoHeirAnswers(t *testing.T) {
	hold(t, 4, withBots(6), func(p *party) {
		p.host().leave()
		p.run(60 * ms)
		for i, m := range p.machines {
			m.side = i
		}
		p.run(12 * time.Second)
		for _, m := range p.living() {
			if err := m.client.Status().Err; !errors.Is(err, netcode.ErrNoHeir) {
				t.Errorf("got %v", err)
			}
		}
	})
}

func TestHostThatLeavesWhileNoHeirIsReachedDoesNotCloseTheMatch(t *testing.T) {
	for _, mends := range []bool{true, false} {
		hold(t, 1, withBots(6), func(p *party) {
			host := p.host()
			p.between = func(_, _ *machine) transport.Conditions { return cut }
			for i := range 3 {
				p.join(netcode.Token{byte(10 + i)})
			}
			if p.run(20 * time.Second); host.serving.Heirs().Next() != 0 {
				t.Fatal("an heir is reached")
			}
			if host.leave(); mends {
				for _, port := range p.ways {
					port.Set(p.link)
				}
				p.between = nil
				p.awaitMove()
				return
			}
			p.run(11 * time.Second)
			for _, m := range p.living() {
				if err := m.client.Status().Err; !errors.Is(err, netcode.ErrNoHeir) {
					t.Errorf("got %v", err)
				}
			}
		})
	}
}

func TestDedicatedServerNamesNoHeir(t *testing.T) {
	play(t, netcode.HostConfig{}, func(s *scene) {
		for range 3 {
			netcode.NewSuccession(s.join(lan).Client, nil, noWays{t})
		}
		if s.Run(3 * time.Second); s.Host.Heirs().HandOn(time.Now()) {
			t.Error("the server handed its match on")
		}
	})
}

type noWays struct{ t *testing.T }

func (w noWays) Open(transport.MatchID) (netcode.Door, error) {
	w.t.Error("a guest was made an heir")
	return nil, errors.ErrUnsupported
}

func (noWays) Reach(string) (netcode.Way, error) { return nil, errors.ErrUnsupported }

func TestHostPausesForAllAndCountsDown(t *testing.T) {
	hold(t, 3, withBots(9), func(p *party) {
		host := p.host()
		host.serving.SetPaused(true)
		p.run(time.Second)
		tick, late := host.world.Tick, p.join(netcode.Token{9})
		p.run(10 * time.Second)
		host.serving.SetPaused(false)
		p.run(time.Second)
		for i, m := range p.machines {
			status := m.client.Status()
			if m.world.Tick != tick || !status.Paused || status.ResumesIn.Round(time.Second) != 2*time.Second || m.migrations > 0 {
				t.Errorf("machine %d is at tick %d, not %d: %+v", i, m.world.Tick, tick, status)
			}
		}
		p.run(4 * time.Second)
		if p.unbroken(15 * time.Second); late.client.Status().Paused || host.world.Tick-tick > 45 {
			t.Errorf("the match went from tick %d to %d", tick, host.world.Tick)
		}
	})
}

func TestBoutsGoOnAcrossAMove(t *testing.T) {
	config := withBots(10)
	config.Mode = game.ModeCrowns
	hold(t, 3, config, func(p *party) {
		heir := p.heir()
		if !p.runUntil(2*time.Minute, func() bool { return heir.world.Round.GoesOn }) {
			t.Fatal("no bout ended")
		}
		before := heir.world.Round
		p.host().leave()
		p.runUntil(20*time.Second, func() bool { return heir.world.Round.Number > before.Number })
		if p.unbroken(time.Second); heir.world.Round.Number != before.Number+1 || heir.world.Round.Match() != before.Match() {
			t.Errorf("after %+v came %+v", before, heir.world.Round)
		}
	})
}

func TestRelayedGuestFindsTheHeirThroughTheRoom(t *testing.T) {
	hold(t, 4, withBots(11), func(p *party) {
		relayed := p.join(netcode.Token{9})
		relayed.byRoom = true
		p.run(2 * time.Second)
		seats := dragonIDs(&relayed.world)
		p.host().leave()
		p.run(12 * time.Second)
		if p.together(); !slices.Equal(dragonIDs(&relayed.world), seats) || relayed.migrations > 0 {
			t.Error("the guest has another seat, or had a way to the heir")
		}
	})
}
