package screens

import (
	"slices"

	"wyrmlance/cmd/internal/widget"
)

func heading(label string) widget.Item {
	return widget.Item{Label: label, Look: widget.Look{Heading: true}}
}

func mainButton(label, help string, press func()) widget.Item {
	return widget.Item{Label: label, Help: help, Press: press, Look: widget.Look{Main: true}}
}

func toggle(label, help string, on *bool) widget.Item {
	item := widget.Item{Label: label, Help: help, Value: "Off", Step: func(int) { *on = !*on }}
	if *on {
		item.Value = "On"
	}
	return item
}

// option is one value of a choice.
type option struct{ name, help string }

// choice offers the values of a small enum, in order.
func choice[Enum ~uint8](label string, value *Enum, options []option) widget.Item {
	at := int(*value) % len(options)
	return widget.Item{
		Label: label, Value: options[at].name, Help: options[at].help,
		Step: func(by int) { *value = Enum(widget.Cycle(at, by, len(options))) },
	}
}

// stepThrough moves to the next of some rising values, from one that may lie between them.
func stepThrough[Number ~int | ~int64](values []Number, from Number, by int) Number {
	at, found := slices.BinarySearch(values, from)
	if !found && by > 0 {
		at--
	}
	return values[widget.Cycle(at, by, len(values))]
}

// then makes an item call after once its value has changed.
func then(item widget.Item, after func()) widget.Item {
	step := item.Step
	item.Step = func(by int) {
		step(by)
		after()
	}
	return item
}
