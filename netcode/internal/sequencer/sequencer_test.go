package sequencer

import (
	"slices"
	"testing"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// lane keeps what is sent on it.
type lane struct{ messages []wire.Message }

func (l *lane) Send(data []byte) error {
	message, err := wire.FromHost(slices.Clone(data), new(wire.News))
	l.messages = append(l.messages, message)
	return err
}

// seated returns a sequencer at tick 10, and a subscriber with a rider in seat 0.
func seated() (*Sequencer, *Subscriber, *lane) {
	s, l := new(Sequencer), new(lane)
	s.Restart(game.NewWorld(arenas.All()[0], 1))
	s.Schedule(game.Change{Kind: game.ChangeJoin, ID: 1}, 1)
	run(s, 10)
	sub := &Subscriber{Reliable: l}
	s.Assign(sub, wire.Seats{{ID: 1}})
	s.SendSnapshot(sub, time.Time{})
	return s, sub, l
}

// run returns the ticks on which seat 0 flapped.
func run(s *Sequencer, ticks int) (flaps []game.Tick) {
	for range ticks {
		if s.Step().Commands[0].Buttons&game.PressFlap != 0 {
			flaps = append(flaps, s.World().Tick)
		}
		s.Publish()
	}
	return flaps
}

func TestPressRunsOnceOnItsTickOrSoonAfter(t *testing.T) {
	for meant, want := range map[uint16][]game.Tick{13: {13}, 11: {11}, 10: {11}, 8: {11}, 7: nil, 10 + wire.MaxAhead + 1: nil} {
		s, sub, _ := seated()
		report := &wire.Report{Sync: sub.sync, Newest: meant, Playing: [wire.MaxPlayers]bool{true}}
		report.Commands[0][wire.ReportTicks-1].Buttons = game.PressFlap
		s.TakeReport(sub, report, time.Time{}, 0)
		s.TakeReport(sub, report, time.Time{}, 0)
		if got := run(s, 30); !slices.Equal(got, want) {
			t.Errorf("a flap for tick %d ran on %v", meant, got)
		}
	}
}

func TestChangesRunInTheOrderOfDecision(t *testing.T) {
	s, _, _ := seated()
	s.Announce()
	s.Schedule(game.Change{Kind: game.ChangeAway}, 8)
	s.Schedule(game.Change{Kind: game.ChangeBack}, 1)
	message, err := wire.FromHost(s.Announce(), nil)
	if err != nil || len(message.(*wire.Schedule).Changes) != 2 || s.Announce() != nil {
		t.Fatalf("announced %+v: %v", message, err)
	}
	run(s, 7)
	if changes := s.Step().Changes; len(changes) != 2 || changes[1].Kind != game.ChangeBack || s.Waiting() != 0 {
		t.Errorf("tick 18 ran %+v", changes)
	}
}

func TestSnapshotAndNewsGiveASubscriberEveryTick(t *testing.T) {
	s, sub, l := seated()
	var queues wire.Queues
	queues.Load(l.messages[1].(*wire.Snapshot))
	s.Commit(0, 15, game.Command{Buttons: game.PressFlap})
	run(s, 20)
	var news wire.News
	if err := news.Read(s.News(sub, time.Time{}.Add(time.Second), 0)); err != nil {
		t.Fatal(err)
	}
	for _, bulletin := range news.Bulletins {
		if err := queues.ReadBulletin(bulletin); err != nil {
			t.Fatal(err)
		}
	}
	if queues.Ran != 30 || queues.Outcome(30).Hash != uint32(s.World().Hash()) || queues.Command(15, 0).Buttons != game.PressFlap {
		t.Errorf("the subscriber is at tick %d, with %+v for tick 15", queues.Ran, queues.Command(15, 0))
	}
}

func TestSubscriberBeyondTheFeedIsOverwhelmed(t *testing.T) {
	s, sub, _ := seated()
	for behind := 1; behind <= feedLength; behind++ {
		run(s, 1)
		if s.News(sub, time.Time{}, 0); sub.Overwhelmed != (behind == feedLength) {
			t.Fatalf("%d bulletins behind, overwhelmed: %v", behind, sub.Overwhelmed)
		}
	}
}
