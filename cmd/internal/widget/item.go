package widget

import "slices"

// Item is one row of a menu. What it does follows from which functions it has.
type Item struct {
	// ID keeps the focus on a usable item while the list or the label changes.
	ID           string
	Label, Value string
	Help         string // shown while the item has the focus

	Press       func()
	Alternative func()
	// Step changes the value: by Left and Right, and by Confirm if there is no Press.
	Step func(by int)
	// Slide sets Level, from 0 to 1.
	Slide func(level float64)
	Level float64
	// Field is edited in place. Press follows Enter.
	Field *Field

	Look Look
}

// Look holds what only the drawing of an item needs.
type Look struct {
	Main    bool // drawn as a button
	Heading bool
	Locked  bool
	Colour  int // 1 + a rider colour, or 0
}

// Usable reports whether the item can take the focus. Others are headings and notes.
func (it *Item) Usable() bool {
	return it.Press != nil || it.Step != nil || it.Slide != nil || it.Field != nil
}

// Then returns the item, calling after once its value has changed.
func (it Item) Then(after func()) Item {
	step := it.Step
	it.Step = func(by int) {
		step(by)
		after()
	}
	return it
}

// Heading names the rows below it.
func Heading(label string) Item { return Item{Label: label, Look: Look{Heading: true}} }

// Button is a main action of a page.
func Button(id, label, help string, press func()) Item {
	return Item{ID: id, Label: label, Help: help, Press: press, Look: Look{Main: true}}
}

// Toggle switches something on and off.
func Toggle(id, label, help string, on *bool) Item {
	item := Item{ID: id, Label: label, Help: help, Value: "Off", Step: func(int) { *on = !*on }}
	if *on {
		item.Value = "On"
	}
	return item
}

// Option is one value of a Choice.
type Option struct{ Name, Help string }

// Choice offers the values of a small enum, in order.
func Choice[Enum ~uint8](id, label string, value *Enum, options []Option) Item {
	at := int(*value) % len(options)
	return Item{
		ID: id, Label: label, Value: options[at].Name, Help: options[at].Help,
		Step: func(by int) { *value = Enum(Cycle(at, by, len(options))) },
	}
}

// StepThrough moves to the next of some rising values, from one that may lie between them.
func StepThrough[Number ~int | ~int64](values []Number, from Number, by int) Number {
	at, found := slices.BinarySearch(values, from)
	if !found && by > 0 {
		at--
	}
	return values[Cycle(at, by, len(values))]
}
