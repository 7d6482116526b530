package desktop

import (
	"errors"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"github.com/atotto/clipboard"
)

var (
	errNoText      = errors.New("the clipboard holds no text")
	errNoClipboard = errors.New("install xclip, xsel or wl-clipboard, and start the game again")
)

// Clipboard is the system's clipboard. Either call may take a while.
type Clipboard struct{}

// NewClipboard returns the clipboard of a system, as runtime.GOOS names it.
func NewClipboard(system string) Clipboard {
	if system == "darwin" {
		// pbcopy and pbpaste take their encoding from the locale, and Finder sets none.
		_ = os.Setenv("LC_ALL", "en_US.UTF-8") // only a malformed name fails
	}
	return Clipboard{}
}

// Read returns the text, or an error if there is none.
func (Clipboard) Read() (string, error) {
	if clipboard.Unsupported {
		return "", errNoClipboard
	}
	return textOf(clipboard.ReadAll())
}

// textOf knows each system's way to say that there is no text. Windows gives the
// error "completed successfully", xclip and wl-paste exit with 1 or hand over
// a picture's bytes, and xsel and pbpaste print nothing.
func textOf(text string, err error) (string, error) {
	_, exited := errors.AsType[*exec.ExitError](err)
	if exited || errors.Is(err, syscall.Errno(0)) || err == nil && (text == "" || strings.ContainsRune(text, 0)) {
		return "", errNoText
	}
	return text, err
}

// Write replaces what it holds.
func (Clipboard) Write(text string) error {
	if clipboard.Unsupported {
		return errNoClipboard
	}
	return clipboard.WriteAll(text)
}
