package replay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"wyrmlance/assets/arenas"
	"wyrmlance/game"
	"wyrmlance/netcode/replay/internal/chunk"
	"wyrmlance/netcode/replay/internal/table"
)

func TestEveryTickComesBackInAnyOrder(t *testing.T) {
	tape := newTape(8).record(t, 100)
	tape.join(9)
	f := openBytes(t, tape.record(t, 200).finish(t))
	wantVerdict(t, f, Verdict{Ticks: 300})
	if !f.Whole() || f.Arena().Name != tape.world.Arena.Name {
		t.Errorf("whole %v, arena %q", f.Whole(), f.Arena().Name)
	}
	world, input := new(game.World), new(game.Input)
	for tick, hash := range tape.hashes {
		if check(t, f.Read(tick, world, input)); world.Hash() != hash {
			t.Fatalf("tick %d differs", tick)
		}
	}
}

// A field added to a Command or a Change must be added to its row as well.
func TestInputsAreStoredWhole(t *testing.T) {
	arena := arenas.All()[0]
	change := game.Change{
		Kind: 1, Seat: 2, ID: 1 << 31, Role: 3, Skill: 4, Mode: 5, Length: 1 << 20, Arena: arena,
		Rules: game.Rules{Variants: 1<<63 | 8, Crowns: 9, Difficulty: 10, Seed: 1<<31 | 11}, NextBout: true,
		Profile: game.Profile{Name: game.NewName("Ågot"), Colour: 6, Team: 7, Ready: true, Crest: 10, Pattern: 11},
	}
	command := game.Command{Steer: -1, SteerEnd: 2, Buttons: 3, Lag: 4}
	for _, value := range []reflect.Value{reflect.ValueOf(change), reflect.ValueOf(change.Profile), reflect.ValueOf(change.Rules), reflect.ValueOf(command)} {
		for field, held := range value.Fields() {
			if held.IsZero() {
				t.Errorf("%s is not covered", field.Name)
			}
		}
	}
	if got := decodeChange(appendChange(nil, 0, &change), arena); got != change {
		t.Errorf("got %+v", got)
	}
	var b block
	b.add(new(game.State), &game.Input{Commands: game.Commands{game.MaxDragons - 1: command}})
	fields := commandFields()
	for i, want := range []int64{int64(command.Steer), int64(command.SteerEnd), int64(command.Buttons), int64(command.Lag)} {
		if field := fields[len(fields)-4+i]; field.Value(b.commands) != want {
			t.Errorf("%s holds %d, want %d", field.Name, field.Value(b.commands), want)
		}
	}
}

func TestAFileCutAnywhereVerifiesUpToItsLastBlock(t *testing.T) {
	data := newTape(2).record(t, 200).finish(t)
	index := openBytes(t, data).index
	rapid.Check(t, func(t *rapid.T) {
		cut := rapid.IntRange(int(index[1].offset), len(data)-1).Draw(t, "cut")
		f, err := newFile(bytes.NewReader(data[:cut]))
		if err != nil {
			t.Fatal(err)
		}
		torn := slices.IndexFunc(index, func(s span) bool { return s.offset > int64(cut) })
		verdict, err := f.Verify()
		if err != nil || f.Whole() || torn > 0 && game.Tick(verdict.Ticks) != index[torn-2].last {
			t.Fatalf("%+v, %v, whole %v", verdict, err, f.Whole())
		}
	})
}

func TestZerosLeftByAPowerCutAreATornEnd(t *testing.T) {
	data := newTape(2).record(t, 121).Bytes()
	wantVerdict(t, openBytes(t, append(data, make([]byte, 4096)...)), Verdict{Ticks: 121})
}

func TestAnyFlippedBitIsNoticedAndWhatIsBeforeItPlays(t *testing.T) {
	tape := newTape(2).record(t, 200)
	data := tape.finish(t)
	index := openBytes(t, data).index
	rapid.Check(t, func(t *rapid.T) {
		at, damaged := rapid.IntRange(0, len(data)-1).Draw(t, "at"), slices.Clone(data)
		damaged[at] ^= 1 << rapid.IntRange(0, 7).Draw(t, "bit")
		f, err := newFile(bytes.NewReader(damaged))
		if (err != nil) != (int64(at) < index[1].offset) {
			t.Fatalf("opening: %v", err)
		}
		if err != nil {
			return
		}
		verdict, err := f.Verify()
		damage, ok := errors.AsType[*DamageError](err)
		hit := index[slices.IndexFunc(index, func(s span) bool { return s.last == 200 || index[slices.Index(index, s)+1].offset > int64(at) })]
		if !ok || damage.Tick < hit.first || damage.Tick > hit.last+1 || game.Tick(verdict.Ticks) != damage.Tick-1 {
			t.Fatalf("%+v, %v; hit %+v", verdict, err, hit)
		}
	})
}

func TestVerifyNamesTheTickThatTheRulesDoNotReach(t *testing.T) {
	tape := newTape(2).record(t, 99)
	tape.world.Dragons[1].Score += 5
	_, err := openBytes(t, tape.record(t, 20).finish(t)).Verify()
	if err == nil || !strings.Contains(err.Error(), "tick 100") || !strings.Contains(err.Error(), "Dragons[1].Score") {
		t.Fatal(err)
	}
}

func TestGapsAreCountedAndSkipped(t *testing.T) {
	tape := newTape(2).record(t, 30)
	tape.skip(50)
	wantVerdict(t, openBytes(t, tape.record(t, 30).finish(t)), Verdict{Ticks: 60, Gaps: 1})
}

// reheaded returns a replay with its header altered.
func reheaded(t *testing.T, data []byte, alter func(*header)) []byte {
	h, next, err := readHeader(&chunk.Reader{From: bytes.NewReader(data)})
	check(t, err)
	alter(&h)
	start, err := h.appendTo(nil)
	check(t, err)
	return append(start, data[next:]...)
}

func TestOtherRulesPlayButDoNotVerify(t *testing.T) {
	data := newTape(2).record(t, 70).finish(t)
	for name, alter := range map[string]func(*header){
		"version": func(h *header) { h.Rules++ },
		"tuning":  func(h *header) { h.Probe = "0" },
		"fields": func(h *header) {
			h.State[slices.IndexFunc(h.State, func(f table.Family) bool { return f.Name == "Dragons[].Ammo" })].Name = "Dragons[].Arrows"
		},
	} {
		verdict, err := openBytes(t, reheaded(t, data, alter)).Verify()
		if !errors.Is(err, ErrOtherRules) || verdict.Ticks != 70 {
			t.Errorf("%s: %+v, %v", name, verdict, err)
		}
	}
}

func TestWhatIsNoReplayIsNamed(t *testing.T) {
	good := newTape(1).record(t, 5).finish(t)
	newer := slices.Clone(good)
	binary.LittleEndian.PutUint16(newer[len(signature):], formatVersion+1)
	dir := t.TempDir()
	for want, data := range map[string][]byte{
		"is empty":               nil,
		"not a Wyrmlance replay": []byte("name = \"caldera\"\n"),
		"as if it were text":     bytes.ReplaceAll(good, []byte("\n"), []byte("\r\n")),
		"cut off":                good[:40],
		"newer release":          newer,
		"its arena":              reheaded(t, good, func(h *header) { h.Arena = "\x1b[2J" }),
	} {
		path := filepath.Join(dir, "some.wyrm")
		check(t, os.WriteFile(path, data, 0o644))
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) || strings.ContainsAny(err.Error(), "\x1b\n") {
			t.Errorf("want %q, got %q", want, err)
		}
	}
	if _, err := Open(dir); !errors.Is(err, ErrNotReplay) {
		t.Errorf("a folder: %v", err)
	}
	if _, err := Open(filepath.Join(dir, "absent")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("no file: %v", err)
	}
}

func TestASmallFileCannotTakeMuchMemory(t *testing.T) {
	start := newTape(1).record(t, 1).Bytes()
	zeros := make([]byte, 64<<20)
	for name, data := range map[string][]byte{
		"packed zeros": chunk.Append(slices.Clone(start), chunk.Head{Kind: kindBlock, First: 2, Ticks: 1}, zeros),
		"many ticks":   chunk.Append(slices.Clone(start), chunk.Head{Kind: kindBlock, First: 2, Ticks: 60000}, zeros[:1<<20]),
		"many changes": chunk.Append(slices.Clone(start), chunk.Head{Kind: kindBlock, First: 2, Ticks: 1}, []byte{255, 255}),
		"many fields":  reheaded(t, start, func(h *header) { h.State = make([]table.Family, 300_000) }),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		f, err := newFile(bytes.NewReader(data))
		if err == nil {
			_, err = f.Verify()
		}
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || used > 32<<20 {
			t.Errorf("%s: %d bytes took %d MiB: %v", name, len(data), used>>20, err)
		}
	}
}

func TestSavedStatesCompareFieldByField(t *testing.T) {
	m := newMatch(4)
	m.skip(80)
	hosts := m.world.State
	hosts.Dragons[2].Vel.Y++
	ourPath, hostPath, err := SaveMismatch(filepath.Join(t.TempDir(), "new"), &m.world.State, &hosts)
	check(t, err)
	a, b := openPath(t, ourPath), openPath(t, hostPath)
	got, err := Compare(a, b)
	if err != nil || len(got.Differences) != 1 || got.Differences[0].Name != "Dragons[2].Vel.Y" {
		t.Errorf("%+v, %v", got, err)
	}
	if _, err := NewPlayer(a); !errors.Is(err, ErrSavedState) {
		t.Errorf("playing a state: %v", err)
	}
}

func TestCompareFindsWhereTwoReplaysPart(t *testing.T) {
	a, b := newTape(2).record(t, 150), newTape(2).record(t, 20)
	b.skip(30)
	b.record(t, 50).join(5)
	got, err := Compare(openBytes(t, a.finish(t)), openBytes(t, b.record(t, 50).finish(t)))
	if err != nil || got.Tick != 101 || got.Ticks != 71 || len(got.Differences) == 0 {
		t.Errorf("tick %d after %d, %v", got.Tick, got.Ticks, err)
	}
}

func openPath(t *testing.T, path string) *File {
	t.Helper()
	f, err := Open(path)
	check(t, err)
	t.Cleanup(func() { f.Close() })
	return f
}

func playThrough(data []byte) {
	f, err := newFile(bytes.NewReader(data))
	if err != nil {
		return
	}
	_, _ = f.Verify()
	if p, err := NewPlayer(f); err == nil {
		_, last := f.Span()
		for _, tick := range []game.Tick{0, last / 2, last} {
			p.Seek(tick)
			p.Update(0)
			p.Update(time.Second)
		}
	}
}

func FuzzFile(f *testing.F) {
	f.Add(newTape(2).record(f, 8).finish(f))
	f.Fuzz(func(_ *testing.T, data []byte) { playThrough(data) })
}

// FuzzChunks mutates under the checksums and the packing, which stop FuzzFile early.
func FuzzChunks(f *testing.F) {
	chunks := chunk.Reader{From: bytes.NewReader(newTape(3).record(f, 4).finish(f))}
	var payloads [][]byte
	for offset := int64(prefaceSize); len(payloads) < 3; {
		head, payload, err := chunks.Unpack(offset)
		check(f, err)
		payloads, offset = append(payloads, slices.Clone(payload)), offset+chunk.HeadSize+int64(head.Size)
	}
	f.Add(payloads[0], payloads[2], uint64(2), uint16(3))
	f.Fuzz(func(_ *testing.T, header, block []byte, first uint64, ticks uint16) {
		data := chunk.Append([]byte(signature+"\x01\x00"), chunk.Head{Kind: kindHeader}, header)
		playThrough(chunk.Append(data, chunk.Head{Kind: kindBlock, First: first, Ticks: ticks}, block))
	})
}
