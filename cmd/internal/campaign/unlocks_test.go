package campaign

import (
	"fmt"
	"testing"

	"wyrmlance/cmd/internal/progress"
	"wyrmlance/game"
)

func TestTwentyFourGoldsUnlockEveryCrestOneByOne(t *testing.T) {
	var p progress.Progress
	before := WardrobeOf(&p)
	for trial := range 24 {
		for medal := progress.Bronze; medal <= progress.Gold; medal++ {
			p.Add(progress.Result{Course: progress.Trial(fmt.Sprint(trial)), Medal: medal, Slow: trial%2 == 0})
			now := WardrobeOf(&p)
			if unlocks := before.PointsToGo == 1; now.Crests > before.Crests+1 || (now.Crests > before.Crests) != unlocks {
				t.Fatalf("one more point leads from %+v to %+v", before, now)
			}
			before = now
		}
	}
	if before != (Wardrobe{Crests: game.Crests, Patterns: 1}) {
		t.Errorf("in the end there is %+v", before)
	}
}
