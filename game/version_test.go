package game

import (
	"fmt"
	"testing"
)

// Two builds that share a RulesVersion will play together, so they must agree on
// every tick. This holds the version to what it first gave in a long brawl.
func TestTheRulesChangeOnlyWithTheirVersion(t *testing.T) {
	const recorded = "version 2, hash 93dc1a2efbb9d93f"
	var hash uint64
	for mode := range Mode(len(modeNames)) {
		s, inputs := brawling(t, mode, 16, 120*TicksPerSecond)
		for i := range inputs {
			s.Step(&inputs[i])
			hash = 31*hash + s.Hash()
		}
	}
	if got := fmt.Sprintf("version %d, hash %x", RulesVersion, hash); got != recorded {
		t.Errorf("the rules give %q, not %q: if that is meant, raise RulesVersion and record the result here", got, recorded)
	}
}
