package netcode_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reason"
)

// standing is what an absence must not change.
type standing struct {
	round  uint32
	lives  uint8
	sides  [2]int16
	riders [game.MaxRiders]struct {
		id     game.DragonID
		team   game.Team
		score  int16
		deaths uint16
	}
}

func standingIn(w *game.World) standing {
	s := standing{round: w.Round.Number, lives: w.Wave.Lives, sides: w.Round.TeamScore}
	for seat := range s.riders {
		d, r := &w.Dragons[seat], &s.riders[seat]
		r.id, r.team, r.score, r.deaths = d.ID, d.Team, d.Score, d.Deaths
	}
	return s
}

// The match goes on meanwhile, so scores and lives may change, but only on a tick
// with a cause of its own. Seats and sides may not change at all.
func TestBriefAbsenceChangesNoSideLifeOrScore(t *testing.T) {
	for _, mode := range game.Modes() {
		for seed := range uint64(6) {
			random := rand.New(rand.NewPCG(seed, uint64(mode)))
			match := netcode.Match{Mode: mode, Bots: random.IntN(6), Round: time.Hour}
			play(t, netcode.HostConfig{Seed: seed, Match: match, Lobby: true}, func(s *scene) {
				players := s.seat(2+random.IntN(3), ordinary)
				s.Host.StartRound()
				s.awaitPhase(5*time.Second, game.PhasePlaying)
				s.Run(time.Duration(random.IntN(3000)) * ms)

				last, absences := s.world, 0
				s.onTick = func(w *game.World, in *game.Input) {
					before, after := standingIn(&last), standingIn(w)
					for _, change := range in.Changes {
						if change.Kind == game.ChangeAway {
							absences++
						}
					}
					for seat, rider := range after.riders {
						if was := before.riders[seat]; was.id != rider.id || was.team != rider.team {
							t.Errorf("%v, seed %d: %+v became %+v", mode, seed, was, rider)
						}
					}
					if before != after && !eventful(w) {
						t.Errorf("%v, seed %d: with nothing to cause it, %v became %v", mode, seed, before, after)
					}
					last = *w
				}
				absent := players[:1+random.IntN(len(players))]
				for _, p := range absent {
					if p.Stalled = random.IntN(2) == 0; !p.Stalled {
						p.Link.Set(cut)
					}
				}
				s.Run(2 * time.Second)
				for _, p := range absent {
					p.Stalled = false
					p.Link.Set(ordinary)
				}
				s.Run(2 * time.Second)
				for _, p := range players {
					if absences != len(absent) || s.dragon(p).IsAway() {
						t.Fatalf("%v, seed %d: %d of %d went away, and one is %v", mode, seed, absences, len(absent), s.dragon(p).Status)
					}
				}
			})
		}
	}
}

// eventful reports whether a tick had anything that earns or costs a point or a life.
func eventful(w *game.World) bool {
	for _, event := range w.Events() {
		switch event.Kind {
		case game.EventDeath, game.EventEgg, game.EventWound, game.EventWave, game.EventWaveDone, game.EventPickup,
			game.EventGoal:
			return true
		}
	}
	return false
}

func TestNewcomerGetsTheSeatThatHasBeenAwayLongest(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 1, MaxPlayers: 3, Owner: tokenHolder.Token}, func(s *scene) {
		owner, others := s.await(s.joinWith(tokenHolder, lan))[0], s.seat(2, ordinary)
		later, sooner := others[0], others[1]
		for _, p := range []*player{owner, sooner, later} {
			p.Stalled = true
			s.Run(time.Second)
		}
		s.Run(5 * time.Second)
		early := s.join(ordinary)
		s.Run(6 * time.Second)
		if err := early.Client.Status().Err; !errors.Is(err, reason.Full) {
			t.Errorf("within the grace a newcomer got %v", err)
		}
		if info := s.Host.Info(); info.Riders != 1 {
			t.Errorf("the match is listed with %d of %d riders", info.Riders, info.Seats)
		}

		s.seat(1, ordinary)
		held := later.id()
		if s.dragon(sooner) != nil || s.dragon(later) == nil || s.dragon(owner) == nil {
			t.Fatalf("the match has %+v", s.Host.Guests())
		}
		later.Stalled = false
		s.Run(3 * time.Second)
		sooner.Stalled = false
		s.Run(3 * time.Second)
		if err := sooner.Client.Status().Err; !errors.Is(err, reason.Full) || later.id() != held || later.stage() != netcode.StagePlaying {
			t.Errorf("one got %v, and the other %+v", err, later.Client.Status())
		}
	})
}

func TestLobbyWaitsForABriefAbsenceButNotForALongOne(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 2, Lobby: true}, func(s *scene) {
		players := s.seat(2, ordinary)
		players[0].getReady()
		players[1].Stalled = true
		s.Run(4 * time.Second)
		s.awaitPhase(0, game.PhaseLobby)
		s.awaitPhase(8*time.Second, game.PhaseCountdown)
	})
}

func TestRiderComesBackToTheirNameColourAndReadiness(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 3, Lobby: true}, func(s *scene) {
		players := s.seat(3, lan)
		p := players[2]
		p.getReady()
		s.Run(time.Second)
		s.leave(players[0])
		profile := func() string {
			seat, _ := s.world.Find(p.id())
			return fmt.Sprint(s.world.Names[seat], " in colour ", s.dragon(p).Colour, ", ready: ", s.dragon(p).Ready)
		}
		before := profile()
		p.Stalled = true
		s.Run(7 * time.Second)
		p.Stalled = false
		s.Run(3 * time.Second)
		if len(p.heard(netcode.NoticeJoined)) != 2 || profile() != before {
			t.Errorf("%s came back as %s", before, profile())
		}
	})
}

func TestARidersCrestAndPatternReachTheSharedState(t *testing.T) {
	play(t, netcode.HostConfig{Seed: 3}, func(s *scene) {
		p := s.seat(2, lan)[1]
		p.Client.SetPlayers([]game.Profile{{Name: game.NewName("Ada"), Crest: game.Crests - 1, Pattern: game.Patterns - 1}})
		s.Run(2 * time.Second)
		if d := s.dragon(p); d.Crest != game.Crests-1 || d.Pattern != game.Patterns-1 {
			t.Errorf("the host's state has crest %d and pattern %d", d.Crest, d.Pattern)
		}
	})
}
