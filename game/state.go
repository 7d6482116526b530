package game

// The pools of a State. Their sizes are rules: see docs/players/playing.md.
const (
	MaxRiders  = 64 // people and bots, in seats that the host hands out
	MaxFoes    = 16 // enemies, hunters and the boss, in seats that the rules hand out
	MaxDragons = MaxRiders + MaxFoes
	MaxBolts   = 64
	MaxBombs   = 16
	maxEggs    = 16
	maxDrops   = 16
	maxEvents  = 128
	// PastTicks is how many earlier positions are kept for the rail.
	PastTicks = 6
)

// World is a State with the arena that it stands in. It is copied by
// assignment: an Arena never changes, so copies may share it.
type World struct {
	State
	Arena *Arena
}

// State is everything that changes during a match. It is flat, so saving and
// restoring it for a rollback is one assignment.
type State struct {
	Tick  Tick
	Seed  uint64
	Round Round
	Wave  Wave
	Heist Heist

	Dragons [MaxDragons]Dragon
	Names   [MaxRiders]Name
	// Past[k] holds where each dragon was k+1 ticks ago.
	Past [PastTicks][MaxDragons]Point

	Bolts  [MaxBolts]Bolt
	Bombs  [MaxBombs]Bomb
	Eggs   [maxEggs]Egg
	Drops  [maxDrops]Drop
	Spots  [MaxSpots]Spot
	Ledges [MaxLedges]LedgeState

	EventCount uint8
	EventPool  [maxEvents]Event
}

// Events returns what happened in this tick.
func (s *State) Events() []Event { return s.EventPool[:min(int(s.EventCount), maxEvents)] }

// Find returns the seat of the dragon with the given ID.
func (s *State) Find(id DragonID) (Seat, bool) {
	for seat := range s.Dragons {
		if id != 0 && s.Dragons[seat].ID == id {
			return Seat(seat), true
		}
	}
	return 0, false
}

// dragon returns the dragon with an ID, or nil if it has left the match.
func (s *State) dragon(id DragonID) *Dragon {
	if seat, ok := s.Find(id); ok {
		return &s.Dragons[seat]
	}
	return nil
}
