package wire

import (
	"bytes"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/klauspost/compress/s2"
	"pgregory.net/rapid"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/reason"
)

var anyCommand = rapid.Custom(func(t *rapid.T) game.Command {
	if rapid.Bool().Draw(t, "idle") {
		return game.Command{}
	}
	return game.Command{
		Steer: rapid.Int8().Draw(t, "steer"), SteerEnd: rapid.Int8Range(-4, 4).Draw(t, "end"),
		Buttons: game.Buttons(rapid.Uint8().Draw(t, "buttons")), Lag: rapid.Uint8().Draw(t, "lag"),
	}
})

func runTick(q *Queues, outcome Outcome) {
	for seat := range game.Seat(game.MaxDragons) {
		if q.Final[seat] == q.Ran {
			q.Push(seat, game.Command{})
		}
	}
	q.Run(outcome)
}

func TestBulletinsAndSnapshotsCopyTheQueues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		host, client := new(Queues), new(Queues)
		var published Cursor
		for range 40 {
			for range rapid.IntRange(0, 6).Draw(t, "commands") {
				seat := rapid.SampledFrom([]game.Seat{0, 1, 17, 63, 64, 79}).Draw(t, "seat")
				if host.Final[seat] < host.Ran+MaxAhead {
					host.Push(seat, anyCommand.Draw(t, "command"))
				}
			}
			if rapid.Bool().Draw(t, "tick") {
				runTick(host, Outcome{rapid.Uint32().Draw(t, "hash"), rapid.Uint16().Draw(t, "changes")})
			}
			if bulletin := host.AppendBulletin(nil, &published); len(bulletin) > 0 {
				if err := client.ReadBulletin(bulletin); err != nil {
					t.Fatal(err)
				}
			}
			if client.Cursor != published || client.Outcome(client.Ran) != host.Outcome(host.Ran) {
				t.Fatalf("the client is at %v, and was told %v", client.Cursor, published)
			}
			var snapshot Snapshot
			snapshot.World.Tick = host.Ran
			host.Save(&snapshot, &published)
			joiner := new(Queues)
			joiner.Load(&snapshot)
			for seat := range game.Seat(game.MaxDragons) {
				for tick := published.Ran; tick <= published.Final[seat]; tick++ {
					if want := host.Command(tick, seat); client.Command(tick, seat) != want || joiner.Command(tick, seat) != want {
						t.Fatalf("seat %d differs at tick %d", seat, tick)
					}
				}
			}
		}
	})
}

func TestLargestBulletinFitsItsLimit(t *testing.T) {
	q := new(Queues)
	for seat := range game.Seat(game.MaxDragons) {
		for i := range int8(MaxAhead) {
			q.Push(seat, game.Command{Steer: 4, SteerEnd: -i % 2, Buttons: game.Presses, Lag: game.MaxLag})
		}
	}
	q.Run(Outcome{Changes: 1})
	if size := len(q.AppendBulletin(nil, &Cursor{})); size > maxBulletinBytes || size < 700 {
		t.Errorf("it takes %d bytes", size)
	}
}

func TestExpandFindsTheNearestValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		near := rapid.Int64Range(0, 1<<48).Draw(t, "near")
		value := near + rapid.Int64Range(-1<<15, 1<<15-1).Draw(t, "offset")
		if got := Expand(uint16(value), near); got != value {
			t.Fatalf("got %d, want %d", got, value)
		}
	})
}

func clientSamples() []Message {
	players := Players{Count: 2, Name: game.NewName("Ash"), Profiles: [4]game.Profile{{Name: game.NewName("Жар"), Colour: 11}, {Team: game.TeamMoon, Ready: true}}}
	report := &Report{Sync: 63, Next: 65535, Missing: 9, Loss: 31, Drafted: true, Drafts: [4]game.Command{2: {SteerEnd: 4}}, Stamp: 7, Delay: 2, Newest: 300, Playing: [4]bool{2: true}}
	report.Commands[2][3] = game.Command{Steer: -2, SteerEnd: -4, Buttons: game.PressItem | game.HoldDive, Lag: 33}
	return []Message{
		report, &players, &Greeting{KCPOnly: true, Players: players},
		&Resync{Mismatch: true, Tick: 1 << 40}, &Chat{Text: "good game"},
		&Candidacy{Key: [32]byte{31: 1}, Code: "CODE"}, &Approach{Heir: 3, Reached: true, RTT: 80 * time.Millisecond, Reply: "REPLY"},
	}
}

func hostSamples() []Message {
	arena := arenas.All()[0]
	schedule := Schedule{Changes: []Scheduled{
		{1, game.Change{Kind: game.ChangeRound, Mode: game.ModeWaves, Length: 600, Arena: arena}},
		{1, game.Change{Kind: game.ChangeJoin, Seat: 63, ID: 9, Role: game.RoleBot, Skill: game.SkillChampion}},
		{2, game.Change{Kind: game.ChangeProfile, Seat: 63, Profile: game.Profile{Name: game.NewName("Ash")}}},
		{3, game.Change{Kind: game.ChangeLeave, Seat: 5}},
	}}
	snapshot := &Snapshot{Sync: 1, Epoch: 77, World: game.NewWorld(arena, 5), Next: 9, Schedule: schedule}
	snapshot.World.Step(&game.Input{Changes: []game.Change{schedule.Changes[1].Change}})
	new(Queues).Save(snapshot, &Cursor{Final: [game.MaxDragons]game.Tick{3: MaxAhead}})
	return []Message{
		snapshot, &schedule, &Evidence{State: snapshot.World.State},
		&News{Sync: 2, Timed: true, Transit: 500, Advice: Advice{1, TroubleHosts}, Ran: 65535, Hints: []Hint{{65535 + MaxAhead, 63, game.Command{Steer: -1, Buttons: game.PressFlap}}}, First: 8, Bulletins: [][]byte{{1}, bytes.Repeat([]byte{2}, 300)}},
		&Seats{1: {ID: 4, Seat: 63, From: 12}}, &Setup{Mode: game.ModeTeams, Length: 20, Bots: 64, Mix: 6, Rotate: true},
		&Members{Self: 2, Changed: []Member{{2, game.NewName("Ash"), [4]game.DragonID{1: 7}, true}}, Left: []roster.MemberID{1}},
		&Chat{Member: 2, From: 3, Name: game.NewName("Ash"), Text: "hi"}, &Refusal{reason.Reason{Code: reason.Full, Count: 3, Limit: 4}},
		&Order{Match: [16]byte{1}, Host: 1, Heirs: []Heir{{2, "CODE", false}, {3, "", true}}}, &Approach{Heir: 3, Reply: "REPLY"},
		&Deed{Text: []byte{1, 2}}, &Bequest{Place: 1, Arena: arena}, &Bequest{Place: 64, BuiltIn: 2}, &Pause{Left: 3000},
		&Will{
			Name: "Eyrie", Seed: 1 << 60, Modes: []game.Mode{game.ModeTeams}, Publicity: Publicity{"meet.test", "stun.test", [32]byte{2}, true},
			Password: [32]byte{3}, Invites: [][32]byte{{4}}, Departed: []roster.Departure{{ID: 5, Name: game.NewName("Ash"), Exit: roster.ExitBanned, LostAt: 9}},
		},
		&Roster{roster.Roster{
			MaxPlayers: 4, Host: 1, LastMember: 2, LastDragon: 7, Seats: roster.Seats{{ID: 7, Owner: 1}, {ID: 6, Skill: game.SkillChampion}},
			Members: []roster.Member{{ID: 1, Name: game.NewName("Ash")}, {ID: 2, Away: true, Lost: true, LostAt: 5, Deposed: true}},
		}},
	}
}

func fromHost(data []byte) (Message, error) { return FromHost(data, new(News)) }

func TestNewsTravelsWithoutAllocating(t *testing.T) {
	sent := &News{Sync: 1, Bulletins: [][]byte{{1}, {2, 3}}}
	var data []byte
	var got News
	allocations := testing.AllocsPerRun(10, func() {
		data = sent.AppendMessage(data[:0])
		_, _ = FromHost(data, &got) // The comparison below finds any failure.
	})
	if allocations > 0 || !bytes.Equal(data, Encode(sent)) || !reflect.DeepEqual(&got, sent) {
		t.Errorf("%v allocations; read %+v", allocations, got)
	}
}

func TestNewsWriterWritesEachPeersOwnHints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		hints := rapid.SliceOfN(rapid.Custom(func(t *rapid.T) Hint {
			return Hint{game.Tick(rapid.IntRange(3, MaxAhead).Draw(t, "tick")), game.Seat(rapid.IntRange(0, 63).Draw(t, "seat")), Legal(anyCommand.Draw(t, "command"))}
		}), 1, 5).Draw(t, "hints")
		var w NewsWriter
		for range 8 {
			if rapid.Bool().Draw(t, "changed") {
				hints[0].Command = Legal(anyCommand.Draw(t, "command"))
			}
			news := News{
				Timed: rapid.Bool().Draw(t, "timed"), Ran: game.Tick(rapid.IntRange(0, 2).Draw(t, "ran")),
				Hints: hints[:rapid.IntRange(0, len(hints)).Draw(t, "room")], Bulletins: [][]byte{{1, 2}},
			}
			if got, want := w.Append(nil, &news), news.Append(nil); !bytes.Equal(got, want) {
				t.Fatalf("wrote %x for %x", got, want)
			}
		}
	})
}

func TestMessagesSurviveTheWireAndCutOnesAreRefused(t *testing.T) {
	check := func(samples []Message, decode func([]byte) (Message, error)) {
		for _, sent := range samples {
			data := Encode(sent)
			if got, err := decode(data); err != nil || !reflect.DeepEqual(got, sent) {
				t.Errorf("a %T changed on the way: %v", sent, err)
			}
			for size := range data {
				if _, err := decode(data[:size]); err == nil {
					t.Fatalf("a %T cut to %d of %d bytes was accepted", sent, size, len(data))
				}
			}
		}
	}
	check(clientSamples(), FromClient)
	check(hostSamples(), fromHost)
}

func TestClientCannotSpeakAsAHost(t *testing.T) {
	if _, err := FromClient(Encode(hostSamples()[0])); err == nil {
		t.Error("a host took a snapshot from a client")
	}
}

func TestSmallMessageCannotUnpackToALargeOne(t *testing.T) {
	s := writer([]byte{byte(kindEvidence)})
	s.blob(s2.Encode(nil, make([]byte, 10<<20)), 1<<20, "")
	if _, err := fromHost(s.data); err == nil || !strings.Contains(err.Error(), "limit") {
		t.Errorf("got %v", err)
	}
}

// fuzzMessages demands that whatever decodes also encodes, and to the same thing.
func fuzzMessages(f *testing.F, samples []Message, decode func([]byte) (Message, error)) {
	for _, m := range samples {
		f.Add(Encode(m))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		m, err := decode(data)
		if err != nil {
			return
		}
		if again, err := decode(Encode(m)); err != nil || !bytes.Equal(Encode(again), Encode(m)) {
			t.Fatalf("a %T does not survive a second trip: %v", m, err)
		}
	})
}

func FuzzFromClient(f *testing.F) { fuzzMessages(f, clientSamples(), FromClient) }
func FuzzFromHost(f *testing.F)   { fuzzMessages(f, hostSamples(), fromHost) }

func FuzzNewsIntoQueues(f *testing.F) {
	q := new(Queues)
	q.Push(2, game.Command{Steer: 1, Buttons: game.PressItem, Lag: 3})
	runTick(q, Outcome{Hash: 1})
	f.Add((&News{Bulletins: [][]byte{q.AppendBulletin(nil, &Cursor{})}}).Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		var news News
		if news.Read(data) != nil {
			return
		}
		q.Reset(0)
		for _, bulletin := range news.Bulletins {
			if q.ReadBulletin(bulletin) != nil {
				return
			}
			for seat, final := range q.Final {
				if final < q.Ran || final > q.Ran+MaxAhead {
					t.Fatalf("seat %d is final to tick %d at tick %d", seat, final, q.Ran)
				}
			}
		}
	})
}

func FuzzReadInfo(f *testing.F) {
	f.Add(Info{Name: "Den", Arena: "Caldera", Riders: 3, Seats: 64, Locked: true}.Append(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		if info, err := ReadInfo(data); err == nil && (info.Name != game.CleanText(info.Name, MaxInfoRunes) || info.Seats > game.MaxRiders) {
			t.Fatalf("accepted %+v", info)
		}
	})
}
