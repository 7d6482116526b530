package pilot

import "wyrmlance/game"

// purpose keeps the draws for different things apart.
type purpose uint64

const (
	forTemper purpose = iota + 1
	forMood
	forPlace
	forHeight
	forLapse
	forError
	forTrigger
	forItem
	forLunge
	forDuty
	forWariness
)

// dice stand in for a pilot's memory: what they show depends on the seed, the dragon and the tick alone.
type dice struct {
	seed uint64
	id   game.DragonID
	tick game.Tick
}

func (d *dice) draw(why purpose, count uint64) int {
	x := (d.seed ^ uint64(d.id)<<32 ^ uint64(why)<<24) + count*0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return int(x >> 34)
}

// beat is the tick on a clock of the pilot's own, so that a crowd does not act in step.
func (d *dice) beat() uint64 { return uint64(d.tick) + uint64(d.id)*37 }

// whim returns a number below limit that holds for some ticks and is then drawn afresh.
func (d *dice) whim(why purpose, ticks, limit int) int {
	return d.draw(why, d.beat()/uint64(ticks)) % max(limit, 1)
}
