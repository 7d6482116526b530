package game

// Tuning is every number and switch that a variant can change. The rules read it
// and never ask which variants are on, so any mix has a meaning. What bots and the
// picture need is exported.
type Tuning struct {
	Gravity               Fixed // on dragons
	NoLunge, FriendlyFire bool
	Dark                  bool // only what is near a rider or a fire is lit

	speed     Fixed // percent of a dragon's top speed
	grip      Fixed // percent of a foot's hold on rock
	bounce    Fixed // percent of the speed with which riders part
	gale      Fixed // the strongest push of a wind that swings from side to side
	surge     Fixed // percent of the sky that the lava takes at its highest
	itemRest  int   // percent of a spot's rest
	itemsMore int   // how many more items may lie about
	banned    itemSet
	lungeRest uint8

	noPistol, endlessShots, ricochet bool
	pikes, shields, luckyDip         bool // every rider begins each life with one
	brittle, noGhosts, noHelp        bool
}

// usual is the tuning with no variant.
var usual = Tuning{Gravity: Gravity, speed: 100, grip: 100, bounce: 100, itemRest: 100, lungeRest: LungeRest}

// Variants returns those in force: the host's, and the one drawn for this round.
func (r *Round) Variants() Variants { return r.Rules.Variants | r.Drawn }

// Tuning returns the numbers that the round's variants give.
func (r *Round) Tuning() Tuning {
	t := usual
	for variant := range r.Variants().All() {
		// By value: a pointer that went through a function value would be allocated.
		t = variants[variant].tune(t)
	}
	return t
}

// Crumbles reports whether a ledge falls when it is stood on.
func (t *Tuning) Crumbles(ledge *Ledge) bool {
	const thickestBrittle = 40 * Unit // a wall that grew back would bury riders
	return ledge.Crumbles || t.brittle && ledge.H <= thickestBrittle
}

// Wind returns the sideways push on all who fly, at a value of Round.Clock.
func (t *Tuning) Wind(clock uint32) Fixed {
	const period = 16 * TicksPerSecond
	return swing(2*t.gale, clock+period/4, period) - t.gale
}
