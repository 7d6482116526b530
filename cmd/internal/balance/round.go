package balance

import (
	"math"
	"slices"

	"wyrmlance/game"
)

// round is what was seen in one round, or in one match of bouts.
type round struct {
	tally
	arena       *game.Arena
	lap         int
	riders      []rider
	result      game.Round
	wave        game.Wave
	longestStay int // ticks
}

// rider is one rider's part in a round.
type rider struct {
	skill                game.Skill
	score                int
	firstSpawn           int
	deaths, unforcedLava int
}

// tally is what adds up over rounds.
type tally struct {
	kills        int // by riders, of anyone
	killsByCause [game.CauseLava + 1]int
	killsByItem  [game.ItemKinds]int
	uses         [game.ItemKinds]int
	events       [game.EventKinds]int
	bySpawn      [game.MaxSpawns]struct{ lives, kills int }
	// Of the lance's victims who were behind it, some were straight below.
	overhead, backward int
	earlyDeaths        int
	lives, bouts       []int // the ticks of each
}

type rounds []round

func (r rounds) total() (sum tally) {
	add := func(to, from []int) {
		for i, n := range from {
			to[i] += n
		}
	}
	for i := range r {
		t := &r[i].tally
		sum.kills, sum.earlyDeaths = sum.kills+t.kills, sum.earlyDeaths+t.earlyDeaths
		sum.overhead, sum.backward = sum.overhead+t.overhead, sum.backward+t.backward
		sum.lives, sum.bouts = append(sum.lives, t.lives...), append(sum.bouts, t.bouts...)
		add(sum.killsByCause[:], t.killsByCause[:])
		add(sum.killsByItem[:], t.killsByItem[:])
		add(sum.uses[:], t.uses[:])
		add(sum.events[:], t.events[:])
		for i, spawn := range t.bySpawn {
			sum.bySpawn[i].lives += spawn.lives
			sum.bySpawn[i].kills += spawn.kills
		}
	}
	return sum
}

func (r rounds) in(arena *game.Arena) rounds {
	return slices.DeleteFunc(slices.Clone(r), func(one round) bool { return one.arena != arena })
}

// firstLap has one round from each arena that was played in.
func (r rounds) firstLap() rounds {
	if end := slices.IndexFunc(r[1:], func(one round) bool { return one.arena == r[0].arena }); end >= 0 {
		return r[:end+1]
	}
	return r
}

// worst returns the arena whose rounds measure most.
func (r rounds) worst(measure func(rounds) float64) (arena *game.Arena, most float64) {
	most = math.Inf(-1)
	for _, one := range r.firstLap() {
		if value := measure(r.in(one.arena)); value > most {
			arena, most = one.arena, value
		}
	}
	return arena, most
}
