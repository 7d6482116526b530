package desktop

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/pkg/browser"
)

// stopPatience is how long a program that was asked to stop may take over it.
const stopPatience = 10 * time.Second

// Programs starts other programs. Its calls wait for them.
type Programs struct{}

// NewPrograms keeps a file manager's chatter out of the game's own output.
func NewPrograms() Programs {
	browser.Stdout, browser.Stderr = nil, nil // the null device
	return Programs{}
}

// RunSelf runs the game's own program at a low priority, and passes on each line that it prints.
// It goes on if the game quits. The error of a failure is the program's own line.
func (Programs) RunSelf(ctx context.Context, args []string, input []byte, printed func(line string)) error {
	self, err := os.Executable()
	if err != nil {
		return fmt.Errorf("cannot find the game's program: %w", err)
	}
	var complaints strings.Builder
	command := exec.CommandContext(ctx, self, args...)
	command.Stdin, command.Stderr, command.WaitDelay = bytes.NewReader(input), &complaints, stopPatience
	out, err := command.StdoutPipe()
	if err == nil {
		err = startInBackground(command)
	}
	if err != nil {
		return fmt.Errorf("cannot start the game's program again: %w", err)
	}
	for lines := bufio.NewScanner(out); lines.Scan(); {
		printed(lines.Text())
	}
	_, _ = io.Copy(io.Discard, out) // after a line too long to scan
	if err = command.Wait(); err == nil {
		return nil
	}
	for line := range strings.Lines(complaints.String()) { // a graphics driver may have added its own
		if cause, ours := strings.CutPrefix(strings.TrimSpace(line), "wyrmlance: "); ours {
			return errors.New(cause)
		}
	}
	return fmt.Errorf("wyrmlance %s ended early: %w", args[0], err)
}

// OpenFolder makes a folder if need be, and shows it in the file manager.
func (Programs) OpenFolder(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(path, 0o755); err != nil {
		return errors.Unwrap(err)
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	if err = browser.OpenURL(address.String()); errors.Is(err, exec.ErrNotFound) {
		return errors.New("install xdg-utils")
	} else if err != nil {
		return fmt.Errorf("no file manager took it (%w)", err)
	}
	return nil
}
