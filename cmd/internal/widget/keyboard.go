package widget

import (
	"unicode"

	"wyrmlance/render/geom"
)

// Key is one key of the on-screen keyboard.
type Key struct {
	Box   geom.Rect
	Label string
}

// The keys that are not characters.
const (
	keyShift = "Shift"
	keySpace = "Space"
	keyErase = "Erase"
	keyPaste = "Paste"
	keyDone  = "Done"
)

const keyColumns = 10

var (
	keyRows = [...]string{"1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm.-_", "[]!?,'@#/+"}
	// Each of these is two columns wide.
	wideKeys = [...]string{keyShift, keySpace, keyErase, keyPaste, keyDone}
)

// KeyboardBox is where the on-screen keyboard stands.
var KeyboardBox = geom.Rect{X: 340, Y: 244, W: 600, H: 312}

// Keyboard types into a field with a gamepad or a mouse.
type Keyboard struct {
	Field *Field

	row, column int
	shifted     bool
}

// NewKeyboard opens a keyboard on a field.
func NewKeyboard(field *Field) *Keyboard { return &Keyboard{Field: field, row: 1} }

// Keys returns every key.
func (k *Keyboard) Keys() []Key {
	var keys []Key
	for row := range len(keyRows) + 1 {
		for column := range keyColumns {
			if row < len(keyRows) || column%2 == 0 {
				keys = append(keys, k.keyAt(row, column))
			}
		}
	}
	return keys
}

// Focused returns the key that Confirm would press.
func (k *Keyboard) Focused() Key { return k.keyAt(k.row, k.column) }

func (k *Keyboard) keyAt(row, column int) Key {
	w, h := KeyboardBox.W/keyColumns, KeyboardBox.H/float64(len(keyRows)+1)
	box := geom.Rect{X: KeyboardBox.X, Y: KeyboardBox.Y, W: w, H: h}.Moved(float64(column)*w, float64(row)*h)
	if row == len(keyRows) {
		box.X, box.W = box.X-float64(column%2)*w, 2*w
		return Key{box, wideKeys[column/2]}
	}
	letter := rune(keyRows[row][column])
	if k.shifted {
		letter = unicode.ToUpper(letter)
	}
	return Key{box, string(letter)}
}

// Update returns Pressed when the player is done and Dismissed when they back
// out; the text stays either way. A real keyboard types as usual meanwhile.
func (k *Keyboard) Update(in *Input, paste func(*Field)) Outcome {
	pointed := (in.Moved || in.Click) && KeyboardBox.Contains(in.Pointer)
	if pointed {
		k.row = int((in.Pointer.Y - KeyboardBox.Y) / KeyboardBox.H * float64(len(keyRows)+1))
		k.column = int((in.Pointer.X - KeyboardBox.X) / KeyboardBox.W * keyColumns)
	}
	switch {
	case in.Click && pointed, in.Gamepad && in.Has(Confirm):
		return k.press(paste)
	case in.Click, in.Intents&Back != 0:
		return Dismissed
	case in.Intents&Confirm != 0, in.Has(Pause):
		return Pressed
	case in.Gamepad && in.Has(Up|Down|Left|Right):
		k.move(in)
		return Moved
	}
	return typeOrPaste(k.Field, in, paste)
}

func (k *Keyboard) move(in *Input) {
	across := in.axis(Left, Right)
	if k.row == len(keyRows) {
		across *= 2
	}
	k.column = Cycle(k.column, across, keyColumns)
	k.row = Cycle(k.row, in.axis(Up, Down), len(keyRows)+1)
}

func (k *Keyboard) press(paste func(*Field)) Outcome {
	switch label := k.Focused().Label; label {
	case keyDone:
		return Pressed
	case keyShift:
		k.shifted = !k.shifted
	case keyErase:
		k.Field.edit(&Input{Intents: Erase})
	case keyPaste:
		paste(k.Field)
	case keySpace:
		k.Field.insert([]rune{' '})
	default:
		k.Field.insert([]rune(label))
		k.shifted = false
	}
	return Changed
}
