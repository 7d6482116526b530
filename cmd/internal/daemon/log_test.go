package daemon

import (
	"io"
	"strings"
	"testing"
)

func TestLogThatNobodyReadsBlocksNothing(t *testing.T) {
	reader, writer := io.Pipe()
	log, finish := Config{}.NewLog(writer)
	for range 3 * logBacklog {
		log.Info("line")
	}
	go func() { finish(); writer.Close() }()
	if text, _ := io.ReadAll(reader); !strings.Contains(string(text), "dropped_lines=") {
		t.Error("dropped lines were not reported")
	}
}
