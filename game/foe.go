package game

const (
	foeBit    DragonID = 1 << 31
	bossScale          = 2
)
