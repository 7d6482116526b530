package render_test

import (
	"testing"
	"time"

	"wyrmlance/render"
)

// pace plays for a while on a machine whose frame time depends on the quality, and counts the changes.
func pace(r *render.Renderer, length time.Duration, frames map[render.Quality]time.Duration) (changes int) {
	for length > 0 {
		before := r.Quality()
		r.Pace(frames[before])
		length -= frames[before]
		if r.Quality() != before {
			changes++
		}
	}
	return changes
}

func machine(low, medium, high time.Duration) map[render.Quality]time.Duration {
	const ms = time.Millisecond
	return map[render.Quality]time.Duration{render.QualityLow: low * ms, render.QualityMedium: medium * ms, render.QualityHigh: high * ms}
}

func TestQualityFollowsTheMachine(t *testing.T) {
	var r render.Renderer
	r.Pace(5 * time.Second)
	if pace(&r, time.Minute, machine(16, 16, 16)) != 0 || r.Quality() != render.QualityHigh {
		t.Errorf("one hitch on a fast machine led to quality %d", r.Quality())
	}
	pace(&r, 4*time.Second, machine(30, 40, 50))
	if r.Quality() != render.QualityLow {
		t.Errorf("a slow machine has quality %d", r.Quality())
	}
	pace(&r, time.Minute, machine(16, 16, 16))
	if r.Quality() != render.QualityHigh {
		t.Errorf("a machine that has recovered has quality %d", r.Quality())
	}
	r.Options.Quality = render.QualityMedium
	if pace(&r, time.Minute, machine(90, 90, 90)) != 0 {
		t.Error("a chosen quality changed")
	}
}

func TestQualityDoesNotHunt(t *testing.T) {
	var r render.Renderer
	if changes := pace(&r, 10*time.Minute, machine(16, 16, 33)); changes > 16 {
		t.Errorf("%d changes in ten minutes", changes)
	}
}
