package trace

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestATraceGoesOnWholeOnceTheDiskHasRoom(t *testing.T) {
	path := filepath.Join(t.TempDir(), "trace.jsonl")
	w, err := Create(path)
	var room syscall.Rlimit
	if err != nil || syscall.Getrlimit(syscall.RLIMIT_FSIZE, &room) != nil {
		t.Fatal(err)
	}
	// Larger than anything else that this process writes, such as the log of go test.
	const full = 1 << 20
	_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: full, Max: room.Max})
	for range full / 500 {
		w.Write(time.Now(), &Record{Is: Link, What: strings.Repeat("x", 1000)})
	}
	_ = syscall.Setrlimit(syscall.RLIMIT_FSIZE, &room)
	w.Write(time.Now(), &Record{Is: Link, What: "left"})
	if w.Close() == nil {
		t.Error("the gap was not reported")
	}
	text, _ := os.ReadFile(path)
	for line := range strings.Lines(string(text)) {
		if !json.Valid([]byte(line)) {
			t.Fatalf("a torn line: %s", line)
		}
	}
	if !strings.Contains(string(text), `"left"`) {
		t.Error("nothing was written after the disk had room again")
	}
}
