package desktop

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// TestMain stands in for the game's program when RunSelf starts it.
func TestMain(m *testing.M) {
	switch os.Args[len(os.Args)-1] {
	case "echo":
		text, _ := io.ReadAll(os.Stdin)
		lowered := false
		for tries := 0; !lowered && tries < 500; tries++ { // the parent does it after the start
			time.Sleep(10 * time.Millisecond)
			priority, _ := syscall.Getpriority(syscall.PRIO_PROCESS, 0)
			lowered = 20-priority >= backgroundNiceness
		}
		fmt.Printf("%s\n%v\n", text, lowered)
	case "fail":
		fmt.Fprintln(os.Stderr, "a driver's chatter\nwyrmlance: no space left")
		os.Exit(1)
	case "wait":
		signal.Ignore(os.Interrupt) // as one does that a shell began in the background
		fmt.Println("waiting")
		time.Sleep(stopPatience / 2)
		fmt.Println("finished")
	default:
		m.Run()
	}
}

func TestTheGamesOwnProgramIsFedHeardAndStopped(t *testing.T) {
	for arg, want := range map[string]struct {
		printed []string
		failure string
	}{
		"echo": {[]string{"a replay", "true"}, "<nil>"},
		"fail": {nil, "no space left"},
		"wait": {[]string{"waiting"}, "wyrmlance wait ended early: signal: terminated"},
	} {
		ctx, cancel := context.WithCancel(t.Context())
		var printed []string
		err := Programs{}.RunSelf(ctx, []string{arg}, []byte("a replay"), func(line string) {
			if printed = append(printed, line); line == "waiting" {
				cancel()
			}
		})
		if cancel(); !slices.Equal(printed, want.printed) || fmt.Sprint(err) != want.failure {
			t.Errorf("%s printed %q, and gave %v", arg, printed, err)
		}
	}
}

func TestAFolderOfAnyNameIsMadeAndHandedToTheDesktop(t *testing.T) {
	home := t.TempDir()
	t.Setenv("PATH", home)
	folder := filepath.Join(home, "my clips #1")
	if err := NewPrograms().OpenFolder(folder); err == nil || !strings.Contains(err.Error(), "xdg-utils") {
		t.Errorf("with nothing to open it: %v", err)
	}
	if err := os.WriteFile(filepath.Join(home, "xdg-open"), []byte("#!/bin/sh\nprintf %s \"$1\" >\"$0.asked\"\n"), 0o755); err != nil {
		t.Fatal(err)
	}
	err := NewPrograms().OpenFolder(folder)
	asked, _ := os.ReadFile(filepath.Join(home, "xdg-open.asked"))
	if _, absent := os.Stat(folder); err != nil || absent != nil || string(asked) != "file://"+home+"/my%20clips%20%231" {
		t.Errorf("it asked for %q: %v, %v", asked, err, absent)
	}
}
