// The race detector empties pools at random, which would show here as allocation.

//go:build !race

package tomlfile_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"wyrmlance/game/tomlfile"
)

func TestARefusalPastALimitTakesLittleMemory(t *testing.T) {
	huge := filepath.Join(t.TempDir(), "huge.toml")
	if err := os.WriteFile(huge, make([]byte, 100*limit), 0o600); err != nil {
		t.Fatal(err)
	}
	start, _ := tomlfile.ReadFile(huge, limit)
	if len(start) != limit+1 {
		t.Errorf("read %d bytes of a huge file", len(start))
	}
	for _, c := range [][2]string{
		{string(start), "too large"},
		{"\na = " + strings.Repeat("[", 60000), "line 2: nested too deeply"},
		{"\na = " + strings.Repeat("{a=", 20000), "line 2: nested too deeply"},
		{"\n" + strings.Repeat("a.", 1000) + "a = 1", "line 2: nested too deeply"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := read(c[0])
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), c[1]) || used > 2<<20 {
			t.Errorf("got %v with %d bytes, want %s", err, used, c[1])
		}
	}
}
