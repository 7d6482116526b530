package bot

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
)

// draw returns a number that depends on the seed, the dragon and the arguments alone.
func (p *pilot) draw(why purpose, count uint64) int {
	x := (p.seed ^ uint64(p.ID)<<32 ^ uint64(why)<<24) + count*0x9e3779b97f4a7c15
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	x = (x ^ x>>32) * 0xd6e8feb86659fd93
	return int(x >> 34)
}

// beat is the tick on a clock of the pilot's own, so that a crowd does not act in step.
func (p *pilot) beat() uint64 { return uint64(p.world.Tick) + uint64(p.ID)*37 }

// whim returns a number below limit that holds for some ticks and is then drawn afresh.
func (p *pilot) whim(why purpose, ticks, limit int) int {
	return p.draw(why, p.beat()/uint64(ticks)) % max(limit, 1)
}
