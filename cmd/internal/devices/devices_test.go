package devices

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/cmd/internal/input"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
)

// bench is hardware that a test sets by hand.
type bench struct {
	*Devices
	held, tapped []ebiten.Key
	typed        string
	pads         []PadState
	names        map[ebiten.Key]string
	now          time.Time
	unfocused    bool
}

func (b *bench) Read(s *Snapshot) {
	s.Held = append(append(s.Held, b.held...), b.tapped...)
	s.Pressed = append(s.Pressed, b.tapped...)
	for _, r := range b.typed {
		s.Typed = append(s.Typed, r)
	}
	s.Focused = !b.unfocused
	s.Pads = append(s.Pads, b.pads...)
}

func (b *bench) KeyName(key ebiten.Key) string { return b.names[key] }

func newBench(t *testing.T, pads ...PadState) *bench {
	b := &bench{pads: pads}
	b.Devices = New(b)
	controls := settings.DefaultControls()
	if err := b.Bind(&controls); err != nil {
		t.Fatal(err)
	}
	b.frame()
	return b
}

// frame runs one frame of a match, in which the given keys go down.
func (b *bench) frame(tapped ...ebiten.Key) {
	b.tapped, b.now = tapped, b.now.Add(10*time.Millisecond)
	b.Update(b.now)
	b.Admit()
	b.typed = ""
}

func (b *bench) press(pad int, buttons Buttons) {
	b.pads[pad].Buttons = 0
	b.frame()
	b.pads[pad].Buttons = buttons
	b.frame()
}

func standardPad(id int) PadState {
	return PadState{ID: ebiten.GamepadID(id), Name: "Pad", GUID: "030000005e040000", Standard: true}
}

func TestEveryTapOfASlowFrameCounts(t *testing.T) {
	b := newBench(t)
	b.typed = " x  "
	b.frame(ebiten.KeySpace)
	if taps := b.Reading(0).FlapTaps; taps != 3 {
		t.Errorf("three taps in one frame counted as %d", taps)
	}
	if tapped, _ := b.Keys.Taps(); len(tapped) != 3 {
		t.Errorf("the overlay is given %v", tapped)
	}
}

func TestAutoRepeatIsNoTap(t *testing.T) {
	b := newBench(t)
	b.held = []ebiten.Key{ebiten.KeySpace}
	b.frame(ebiten.KeySpace)
	b.typed = "  "
	b.frame()
	if r := b.Reading(0); r.FlapTaps != 0 || !r.Flap {
		t.Errorf("a held key read as %+v", r)
	}
	b.typed = "   "
	b.frame(ebiten.KeySpace)
	if taps := b.Reading(0).FlapTaps; taps != 1 {
		t.Errorf("one press after two repeats counted as %d", taps)
	}
}

func TestDeadZoneAndFullTilt(t *testing.T) {
	b := newBench(t, standardPad(0))
	b.press(0, South)
	for _, c := range []struct{ x, low, high float64 }{{0.18, 0, 0}, {-0.2, 0, 0}, {0.5, 0.3, 0.6}, {-0.9, -1, -1}} {
		b.pads[0].X = c.x
		b.frame()
		if steer := b.Reading(0).Steer; steer < c.low || steer > c.high {
			t.Errorf("a stick at %v steers %v", c.x, steer)
		}
	}
}

func TestDeviceThatIsNoGamepadSteersNobody(t *testing.T) {
	for name, odd := range map[string]PadState{
		"stuck axis":        {X: -1, Y: -1},
		"stuck button":      {Buttons: South},
		"claims a layout":   {X: 1, Standard: true},
		"sensor that sways": {},
	} {
		b := newBench(t, odd, standardPad(1))
		if odd == (PadState{}) {
			b.pads[0].X = 1
		}
		b.frame()
		if in := b.Menu(); b.Reading(0) != (input.Reading{}) || in.Has(^widget.Intent(0)) {
			t.Errorf("%s: read %+v, and %b in the menu", name, b.Reading(0), in.Intents)
		}
		b.press(1, South)
		if b.Players() != 1 || !b.Reading(0).Flap {
			t.Errorf("%s: the real gamepad did not get the first seat", name)
		}
	}
}

func TestFourJoinByPressingAndAFifthDoesNot(t *testing.T) {
	b := newBench(t, standardPad(0), standardPad(1), standardPad(2), standardPad(3))
	b.frame(ebiten.KeySpace)
	b.pads[0].X = 1
	b.frame()
	if b.Players() != 1 {
		t.Fatal("a nudged stick joined")
	}
	for pad := range b.pads {
		b.press(pad, South)
	}
	b.press(1, West)
	if b.Players() != 4 || !b.Reading(2).Fire || b.Reading(1).Fire {
		t.Errorf("%d players; the second gamepad's reads %+v", b.Players(), b.Reading(2))
	}
}

func TestTwoShareTheKeyboard(t *testing.T) {
	b := newBench(t)
	b.frame(ShareKey)
	b.frame(ebiten.KeyA, ebiten.KeyArrowRight, ebiten.KeyArrowUp)
	if left, right := b.Reading(0), b.Reading(1); left.Steer != -1 || left.Flap || right.Steer != 1 || !right.Flap {
		t.Errorf("left %+v, right %+v", left, right)
	}
	b.DropPlayer()
	b.frame(ebiten.KeyArrowRight)
	if b.Players() != 1 || b.Reading(0).Steer != 1 {
		t.Error("the player who stayed did not get the arrows back")
	}
}

func TestWhoeverIsLeftOnTheKeyboardGetsAllOfIt(t *testing.T) {
	b := newBench(t, standardPad(0), standardPad(1))
	b.press(0, South)
	b.press(1, South)
	b.frame(ebiten.KeySpace)
	// The right half takes the unplugged seat, so the left half is the last to have joined.
	b.pads = b.pads[1:]
	b.frame(ShareKey)
	b.DropPlayer()
	b.frame(ebiten.KeySpace)
	if b.Players() != 2 || b.KeyboardShared() || !b.Reading(0).Flap {
		t.Errorf("%d players, shared: %v; the first reads %+v", b.Players(), b.KeyboardShared(), b.Reading(0))
	}
}

func TestUnpluggedSeatGoesToTheNextGamepad(t *testing.T) {
	b := newBench(t, standardPad(0))
	b.frame(ebiten.KeySpace)
	b.press(0, South)
	b.pads[0] = PadState{ID: 0, GUID: "another make", Standard: true}
	b.frame()
	if !slices.Contains(b.News(), News{Unplugged, "Pad", 1}) || b.Reading(1) != (input.Reading{}) {
		t.Fatalf("news %+v, reading %+v", b.News(), b.Reading(1))
	}
	b.press(0, West)
	if b.Players() != 2 || !b.Reading(1).Fire {
		t.Errorf("%d players; the second reads %+v", b.Players(), b.Reading(1))
	}
}

func TestLabelsFollowTheMakerAndTheLayout(t *testing.T) {
	for guid, want := range map[string]string{"030000004c050000": "Cross", "030000007e050000": "B", "030000005e040000": "A"} {
		b := newBench(t, PadState{GUID: guid, Standard: true})
		b.press(0, South)
		if b.PlayerLabel(0, settings.Flap) != want || b.MenuLabel(widget.Confirm) != want {
			t.Errorf("%s: flap is %q, want %q", guid, b.PlayerLabel(0, settings.Flap), want)
		}
	}
	b := newBench(t)
	b.names = map[ebiten.Key]string{ebiten.KeyA: "q"}
	if labels := b.Labels(Keyboard, settings.Left); !slices.Equal(labels, []string{"←", "Q"}) {
		t.Errorf("on AZERTY left is %q", labels)
	}
}

func TestRebindingTakesAKeyFromItsOldAction(t *testing.T) {
	b := newBench(t)
	controls := settings.DefaultControls()
	b.frame(ebiten.KeyEscape, ebiten.KeyF3, ebiten.KeyX)
	name, _ := b.Capture(Keyboard)
	if losers := Rebind(&controls, Binding{Keyboard, settings.Flap}, name); !slices.Equal(losers, []Binding{{Keyboard, settings.Fire}}) {
		t.Errorf("X is said to be taken from %v", losers)
	}
	controls.Keyboard[settings.Item] = []string{"shift", "Wibble"}
	if err := b.Bind(&controls); err == nil || !strings.Contains(err.Error(), "Wibble") {
		t.Errorf("an unknown key gave %v", err)
	}
	b.frame(ebiten.KeyX, ebiten.KeyShiftRight)
	if r := b.Reading(0); !r.Flap || r.Fire || r.ItemTaps != 1 {
		t.Errorf("read %+v", r)
	}
}

func TestHeldDirectionRepeatsAndConfirmDoesNot(t *testing.T) {
	b := newBench(t)
	b.held = []ebiten.Key{ebiten.KeyArrowDown, ebiten.KeyEnter}
	b.frame(b.held...)
	downs := 0
	for range 60 {
		b.frame()
		if in := b.Menu(); in.Has(widget.Confirm) {
			t.Fatal("Enter repeated")
		} else if in.Has(widget.Down) {
			downs++
		}
	}
	if downs != 3 {
		t.Errorf("%d repeats in 600 ms", downs)
	}
}

func TestFrameAllocatesNothing(t *testing.T) {
	b := newBench(t, standardPad(0))
	b.held = []ebiten.Key{ebiten.KeySpace}
	if n := testing.AllocsPerRun(50, func() { b.frame(); b.Reading(0); b.Pressed(settings.Chat) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestAKeyIsTakenUnderAnyOfItsNames(t *testing.T) {
	for stored, captured := range map[string]string{"shift": "ShiftRight", "Up": "ArrowUp", "1": "Digit1"} {
		controls := settings.Controls{Keyboard: settings.Bindings{settings.Item: {stored}}}
		if losers := Rebind(&controls, Binding{Keyboard, settings.Fire}, captured); len(losers) != 1 || len(controls.Keyboard[settings.Item]) > 0 {
			t.Errorf("%s and %s are both bound: %v", stored, captured, controls.Keyboard)
		}
	}
}

func TestAGamepadDoesNothingForAWindowWithoutTheFocus(t *testing.T) {
	b := newBench(t, standardPad(0), standardPad(1))
	b.press(0, South)
	wantNothing := func(when string) {
		t.Helper()
		_, captured := b.Capture(Gamepad)
		if in := b.Menu(); in.Intents != 0 || captured || b.Reading(0) != (input.Reading{}) || b.Players() != 1 {
			t.Errorf("%s: %b in the menu, %+v in flight, %d players", when, in.Intents, b.Reading(0), b.Players())
		}
	}
	b.unfocused = true
	b.press(1, South)
	b.pads[0].X = 1
	b.press(0, West|South)
	wantNothing("without the focus")
	b.unfocused = false
	b.frame()
	wantNothing("held as it returns")
	b.pads[0].X = 0
	b.press(0, South)
	if b.pads[0].X = 1; !b.Reading(0).Flap {
		t.Error("a new press does nothing")
	}
	if b.frame(); b.Reading(0).Steer != 1 {
		t.Error("the stick does nothing")
	}
}

func TestTheDesktopsShortcutsAreNotTheGames(t *testing.T) {
	for _, modifier := range []ebiten.Key{ebiten.KeyAltLeft, ebiten.KeyMetaLeft} {
		for _, key := range []ebiten.Key{ebiten.KeyF4, ShareKey, ebiten.KeyTab, ebiten.KeyEnter, ebiten.KeySpace, ebiten.KeyArrowLeft} {
			b := newBench(t)
			b.held = []ebiten.Key{modifier}
			b.frame(key)
			if in, _ := b.Keys.Taps(); len(in) > 0 || b.Keys.Pressed(key) || b.Menu().Intents|b.Menu().Lettered != 0 || b.Players() != 1 {
				t.Errorf("%v+%v reaches the game", modifier, key)
			}
			// A player may have bound the modifier itself.
			if key == ebiten.KeySpace && b.Reading(0).FlapTaps != 1 {
				t.Errorf("with %v held there is no flap", modifier)
			}
		}
	}
}

func TestLabelsFollowAChangeOfLayout(t *testing.T) {
	b := newBench(t)
	for _, name := range []string{"a", "q", "ф"} {
		b.names = map[ebiten.Key]string{ebiten.KeyA: name, ebiten.KeyE: name}
		for range 101 {
			b.frame()
		}
		if label := b.Labels(Keyboard, settings.Left)[1]; label != strings.ToUpper(name) || b.MenuLabel(widget.Alternative) != label {
			t.Errorf("the key that types %s is labelled %s", name, label)
		}
	}
}

func TestEveryDeviceLungesForItsOwnPlayerAlone(t *testing.T) {
	b := newBench(t, standardPad(0))
	lunges := func() (players []int) {
		for player := range b.Players() {
			var pad input.Pad
			if pad.Sample(b.now, b.Reading(player)); pad.Take(true).Buttons == game.PressLunge {
				players = append(players, player)
			}
		}
		return players
	}
	for _, step := range []struct {
		press func()
		want  []int
	}{
		{func() { b.frame(ebiten.KeyZ) }, []int{0}},
		{func() { b.frame(ebiten.KeyL) }, []int{0}},
		{func() { b.frame(ShareKey) }, nil},
		{func() { b.frame(ebiten.KeyZ) }, []int{0}},
		{func() { b.frame(ebiten.KeyL) }, []int{1}},
		{func() { b.press(0, South); b.press(0, LeftBumper) }, []int{2}},
	} {
		if step.press(); !slices.Equal(lunges(), step.want) {
			t.Errorf("players %v lunge, want %v", lunges(), step.want)
		}
	}
}
