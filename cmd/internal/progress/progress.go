// Package progress is what a player has achieved, and the file that keeps it.
//
// Two records of progress merge into one that loses nothing of either, in any
// order and any number of times. So copies of the game can share a file.
package progress

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"wyrmlance/game"
	"wyrmlance/game/trial"
)

// Course names something that can be flown for a result.
type Course string

// Trial names a trial.
func Trial(id string) Course { return Course(trialPrefix + id) }

const trialPrefix = "trial/"

// Medal is how well a course was flown. A cleared stage is Bronze.
type Medal = trial.Medal

// The medals. The file stores their numbers.
const (
	NoMedal = trial.NoMedal
	Bronze  = trial.Bronze
	Silver  = trial.Silver
	Gold    = trial.Gold
)

// Result is one flight of a course.
type Result struct {
	Course Course `toml:"course"`
	Medal  Medal  `toml:"medal,omitempty"`
	Wave   uint32 `toml:"wave,omitempty"`
	Ticks  uint32 `toml:"ticks,omitempty"`
	Rules  uint32 `toml:"rules"` // the game.RulesVersion
	Slow   bool   `toml:"slow,omitempty"`
}

// Mark says why a result does not compare with one flown now at full speed, or is empty.
func (r Result) Mark() string {
	var marks []string
	if r.Slow {
		marks = append(marks, "slowed")
	}
	if r.Rules < game.RulesVersion {
		marks = append(marks, "older rules")
	} else if r.Rules > game.RulesVersion {
		marks = append(marks, "newer rules")
	}
	return strings.Join(marks, ", ")
}

// compare is positive if r is the better flight.
func (r Result) compare(other Result) int {
	return cmp.Or(cmp.Compare(r.Medal, other.Medal), cmp.Compare(r.Wave, other.Wave), cmp.Compare(other.Ticks, r.Ticks))
}

// compareTerms orders results by what they were flown under. Only equals replace each other.
func (r Result) compareTerms(other Result) int {
	return cmp.Or(cmp.Compare(r.Course, other.Course), cmp.Compare(r.Rules, other.Rules), cmp.Compare(rank(r.Slow), rank(other.Slow)))
}

func rank(b bool) int {
	if b {
		return 1
	}
	return 0
}

// Progress is all that has been achieved. The zero value is a new player's.
type Progress struct {
	// Results holds the best of each course, rules and speed, in that order.
	Results []Result `toml:"results,inline,multiline"`
	// Each copy that runs at one time counts under a name of its own, and only upward.
	Counts map[string]Figures `toml:"figures"`
}

// Add takes a result, and reports whether it is the best under its rules and speed.
func (p *Progress) Add(r Result) bool {
	at, found := slices.BinarySearchFunc(p.Results, r, Result.compareTerms)
	switch {
	case !found:
		p.Results = slices.Insert(p.Results, at, r)
	case r.compare(p.Results[at]) > 0:
		p.Results[at] = r
	default:
		return false
	}
	return true
}

// Best returns the result to show. One under these rules at full speed comes before any marked one.
func (p *Progress) Best(course Course) (best Result, found bool) {
	current := func(r Result) int { return rank(r.Rules == game.RulesVersion) }
	for _, r := range p.Results {
		if r.Course == course && (!found || cmp.Or(current(r)-current(best), rank(best.Slow)-rank(r.Slow), r.compare(best)) > 0) {
			best, found = r, true
		}
	}
	return best, found
}

// Medal returns the best ever won on a course, under any rules and at any speed.
func (p *Progress) Medal(course Course) (best Medal) {
	for _, r := range p.Results {
		if r.Course == course {
			best = max(best, min(r.Medal, Gold))
		}
	}
	return best
}

// TrialMedals counts the trials by their best medal.
func (p *Progress) TrialMedals() (counts [Gold + 1]int) {
	for i, r := range p.Results {
		if first := i == 0 || p.Results[i-1].Course != r.Course; first && strings.HasPrefix(string(r.Course), trialPrefix) {
			counts[p.Medal(r.Course)]++
		}
	}
	return counts
}

// Merge takes in all of another record.
func (p *Progress) Merge(other Progress) {
	for _, r := range other.Results {
		p.Add(r)
	}
	for counter, figures := range other.Counts {
		p.set(counter, p.Counts[counter].combine(figures, func(a, b uint32) uint32 { return max(a, b) }))
	}
}

// Clone returns a copy that shares nothing.
func (p *Progress) Clone() Progress { return Progress{slices.Clone(p.Results), maps.Clone(p.Counts)} }
