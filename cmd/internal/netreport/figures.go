// Package netreport measures what players saw and heard. It knows nothing but
// their traces, so a simulated match and real processes are judged alike.
package netreport

// Figures is what one or more traces add up to.
type Figures struct {
	errors, jerks, lifts histogram
	// The ms from the picture passing a lance kill to its first sign, if the player or another made it.
	ownKillWaits, killWaits histogram

	dragonMinutes float64
	snaps         int

	// Flap presses of a dragon that lived to flap, and how they were answered.
	presses, slowWings, slowSounds int
	lostPresses, doubledPresses    int

	rivalFlaps, undrawnFlaps, clippedFlaps int

	events, doubledSounds, missedSounds int
	// Sounds other than flaps.
	sounds, falseSounds int

	// The player's own kills and deaths by lance, and everyone's staggers.
	lanceKills, deaths, disputedDeaths int
	staggers, falseKills               int

	rollbacks, resyncs, repairs, lostLinks int
}

// Add takes in the figures of another trace.
func (f *Figures) Add(other *Figures) {
	f.errors.merge(&other.errors)
	f.jerks.merge(&other.jerks)
	f.lifts.merge(&other.lifts)
	f.ownKillWaits.merge(&other.ownKillWaits)
	f.killWaits.merge(&other.killWaits)
	f.dragonMinutes += other.dragonMinutes
	theirs := other.counts()
	for i, count := range f.counts() {
		*count += *theirs[i]
	}
}

func (f *Figures) counts() []*int {
	return []*int{
		&f.snaps, &f.presses, &f.slowWings, &f.slowSounds, &f.lostPresses, &f.doubledPresses,
		&f.rivalFlaps, &f.undrawnFlaps, &f.clippedFlaps, &f.events, &f.doubledSounds, &f.missedSounds,
		&f.sounds, &f.falseSounds, &f.rollbacks, &f.resyncs, &f.repairs, &f.lostLinks,
		&f.lanceKills, &f.deaths, &f.disputedDeaths, &f.staggers, &f.falseKills,
	}
}

func (f *Figures) drawnError() float64     { return f.errors.quantile(0.95) }
func (f *Figures) jerk() float64           { return f.jerks.quantile(0.99) }
func (f *Figures) lift() float64           { return f.lifts.quantile(0.5) }
func (f *Figures) snapRate() float64       { return float64(f.snaps) / f.dragonMinutes }
func (f *Figures) falseShare() float64     { return percent(f.falseSounds, f.sounds) }
func (f *Figures) disputedShare() float64  { return percent(f.disputedDeaths, f.deaths) }
func (f *Figures) falseKillShare() float64 { return percent(f.falseKills, f.staggers) }
func (f *Figures) lostShare() float64      { return percent(f.lostPresses, f.presses) }

func percent(part, whole int) float64 { return 100 * float64(part) / float64(whole) }
