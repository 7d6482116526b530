package screens

import (
	"fmt"

	"wyrmlance/cmd/internal/widget"
)

// Clipboard is the system's clipboard. Either call may take a while.
type Clipboard interface {
	Read() (string, error)
	Write(text string) error
}

// pasteInto fills a field when the clipboard answers.
func (a *App) pasteInto(field *widget.Field) {
	a.errand(func() func() {
		text, err := a.config.Clipboard.Read()
		return func() {
			field.Paste(text)
			if err != nil {
				a.warn(fmt.Errorf("cannot paste: %w", err))
			}
		}
	})
}

func (a *App) copyText(text string) {
	a.errand(func() func() {
		if err := a.config.Clipboard.Write(text); err != nil {
			return func() { a.warn(fmt.Errorf("cannot copy: %w", err)) }
		}
		return func() { a.notify("Copied " + text) }
	})
}
