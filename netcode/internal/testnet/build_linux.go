package testnet

import (
	"os/exec"
	"testing"
)

// Build compiles programs, and returns the folder that holds them.
func Build(t *testing.T, packages ...string) (dir string) {
	t.Helper()
	dir = t.TempDir()
	// With the flags of make test, nothing but the link is left to do.
	if output, err := exec.Command("go", append([]string{"build", "-trimpath", "-buildvcs=false", "-o", dir}, packages...)...).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return dir
}
