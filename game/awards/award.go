package awards

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"wyrmlance/game"
)

// Award is something that one rider did more than any other.
type Award struct {
	Title  string // such as "Nemesis"
	Detail string // such as "beat Ash 4 times"
	Rider  game.DragonID
	Name   string
}

// prize is an award that can be given. In its detail {n} is the count, {s} the
// plural's ending, {times} the count as "once" or "3 times", and {rival} a name.
type prize struct {
	title, detail string
	least         int // a lower count is not worth telling
	rarity        int // how good a story it makes
}

var prizes = [deeds]prize{
	grudge:     {"Nemesis", "beat {rival} {times}", 3, 8},
	closeness:  {"Closest joust", "beat {rival} by just {margin}", 1, 7},
	returns:    {"Return to sender", "sent a bolt home {times}", 1, 10},
	ripostes:   {"Riposte", "parried and struck back {times}", 1, 8},
	doubles:    {"Two birds", "two kills in a breath, {times}", 1, 7},
	streak:     {"Rampage", "{n} kills in one life", 3, 7},
	steals:     {"Nest robber", "stole the egg back {times}", 1, 9},
	goals:      {"Courier", "brought {n} egg{s} home", 1, 9},
	shoves:     {"Helping hand", "sent {n} rival{s} into the lava", 1, 7},
	lavaDeaths: {"Lava bather", "took {n} hot baths", 2, 7},
	escapes:    {"Singed", "tore free of the lava {times}", 2, 5},
	parries:    {"Iron guard", "{n} parries", 3, 5},
	stomps:     {"Falcon", "{n} kills from high above", 3, 4},
	lanceKills: {"Lancer", "{n} jousts won", 3, 3},
	boltKills:  {"Sharpshooter", "{n} kills with the pistol", 2, 4},
	railKills:  {"Straight to the point", "{n} kills with the rail", 2, 5},
	fireKills:  {"Firebrand", "{n} rivals roasted", 2, 5},
	lifetime:   {"Survivor", "{n} s without a scratch", 30, 4},
	firstKill:  {"First blood", "made the first kill", 1, 2},
	misses:     {"Tilting at windmills", "lunged at thin air {times}", 5, 4},
	clashes:    {"Bell ringer", "{n} clashes", 6, 2},
	headBumps:  {"Thick skull", "hit the ceiling {times}", 5, 4},
	flaps:      {"Hummingbird", "{n} flaps", 50, 1},
	pickups:    {"Magpie", "{n} items taken", 3, 3},
	gusts:      {"Poltergeist", "{n} gusts from beyond", 3, 3},
	eggs:       {"Egg hunter", "{n} eggs gathered", 3, 5},
	fumbles:    {"Butterfingers", "dropped the egg {times}", 3, 5},
}

// Awards returns at most limit awards for the match so far, the best stories
// first. Nobody gets a second before everyone who has earned one has had it.
func (t *Tally) Awards(limit int) []Award {
	type earned struct {
		Award
		story, nth int
	}
	var all []earned
	for d := range deeds {
		if id, r := t.leader(d); r != nil {
			p := &prizes[d]
			story := p.rarity * (2 + min(r.count[d]/p.least, 3))
			all = append(all, earned{Award: Award{p.title, t.describe(d, r), id, r.name.String()}, story: story})
		}
	}
	slices.SortStableFunc(all, func(a, b earned) int { return cmp.Compare(b.story, a.story) })
	had := map[game.DragonID]int{}
	for i := range all {
		all[i].nth = had[all[i].Rider]
		had[all[i].Rider]++
	}
	slices.SortStableFunc(all, func(a, b earned) int { return cmp.Compare(a.nth, b.nth) })

	var awards []Award
	for _, e := range all[:min(max(limit, 0), len(all))] {
		awards = append(awards, e.Award)
	}
	return awards
}

// leader returns who did a deed most, unless that is shared or too little to tell.
func (t *Tally) leader(d deed) (id game.DragonID, best *record) {
	most := prizes[d].least - 1
	for rider, r := range t.riders {
		if r.count[d] > most {
			id, best, most = rider, r, r.count[d]
		} else if r.count[d] == most {
			id, best = 0, nil
		}
	}
	return id, best
}

func (t *Tally) describe(d deed, r *record) string {
	count := r.count[d]
	plural, times, rival := "s", strconv.Itoa(count)+" times", "a rival"
	if count == 1 {
		plural, times = "", "once"
	}
	if other := t.riders[r.against[d]]; other != nil {
		rival = other.name.String()
	}
	return strings.NewReplacer(
		"{n}", strconv.Itoa(count), "{s}", plural, "{times}", times, "{rival}", rival, "{margin}", strconv.Itoa(closestJoust-count),
	).Replace(prizes[d].detail)
}
