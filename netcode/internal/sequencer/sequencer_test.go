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
	for meant, want := range map[uint16][]game.Tick{13: {13}, 11: {11}, 10: {11}, 8: {11}, 1: {11}, 10 + wire.MaxAhead + 1: nil} {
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
	s.TakeReport(sub, &wire.Report{Sync: sub.sync, Next: uint16(sub.acked)}, time.Time{}, 0)
	s.Commit(0, 15, game.Command{Buttons: game.PressFlap})
	run(s, 20)
	var news wire.News
	if err := news.Read(s.News(sub, wire.Advice{})); err != nil {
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
		if s.News(sub, wire.Advice{}); sub.Overwhelmed != (behind == feedLength) {
			t.Fatalf("%d bulletins behind, overwhelmed: %v", behind, sub.Overwhelmed)
		}
	}
}

func TestNewsIsRepeatedByLossAndResentOnlyWhenMissed(t *testing.T) {
	for loss, want := range map[uint8]int{0: 1, 2: 2, 10: 3, 31: 5} {
		s, sub, l := seated()
		report := wire.Report{Sync: sub.sync, Next: uint16(sub.acked), Loss: loss}
		s.TakeReport(sub, &report, time.Time{}, 0)
		var news wire.News
		for range 40 { // two seconds with no acknowledgement
			run(s, 1)
			if err := news.Read(s.News(sub, wire.Advice{})); err != nil {
				t.Fatal(err)
			}
		}
		if len(news.Bulletins) != want || len(l.messages) != 2 || s.News(sub, wire.Advice{}) != nil {
			t.Errorf("at %d%%: %d bulletins in a datagram, %d messages, or a datagram with no news", loss, len(news.Bulletins), len(l.messages))
		}
		report.Missing = 3
		for range 2 {
			s.TakeReport(sub, &report, time.Time{}, 0)
			run(s, 1)
			s.News(sub, wire.Advice{})
		}
		if len(l.messages) != 3 || len(l.messages[2].(*wire.News).Bulletins) != 3 {
			t.Errorf("three missing bulletins were answered with %+v", l.messages[2:])
		}
	}
}

func TestGapRidesTheNextFewDatagramsToo(t *testing.T) {
	s, sub, _ := seated()
	report := wire.Report{Sync: sub.sync, Next: uint16(sub.acked), Loss: 10}
	var news wire.News
	repeats := 0
	for tick := range 20 {
		if tick == 8 {
			report.Missing = 2
		}
		s.TakeReport(sub, &report, time.Time{}, 0)
		run(s, 1)
		if err := news.Read(s.News(sub, wire.Advice{})); err != nil {
			t.Fatal(err)
		}
		if tick >= 8 && news.First == report.Next {
			repeats++
		}
	}
	if repeats != 3 {
		t.Errorf("%d datagrams had the gap, want the 3 that 10%% loss needs", repeats)
	}
}
