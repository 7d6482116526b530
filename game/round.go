package game

// Phase is the part of a round that is running.
type Phase uint8

// The phases. Only a Change leaves PhaseLobby and PhaseResults.
const (
	PhaseLobby Phase = iota // free flight; nothing counts
	PhaseCountdown
	PhasePlaying
	PhaseSuddenDeath
	PhaseResults
)

// ResultsTicks is how long a host shows the last kill and the results.
const ResultsTicks = 9 * TicksPerSecond

// Round is the state of the contest.
type Round struct {
	Number   uint32 // counts every start, lobbies included
	Clock    uint32 // ticks since the start; it drives ledges and lava
	PhaseAge uint32 // ticks since Phase began
	Length   uint32 // ticks of PhasePlaying
	Lull     uint16 // ticks since a rider last won a fight
	Mode     Mode
	Phase    Phase

	Leader      DragonID // who carries the bounty
	Winner      DragonID // in PhaseResults; zero for a draw or a side's win
	WinningTeam Team
	TeamScore   [2]int16 // TeamSun, TeamMoon
	// The winner's name and score are kept here in case they leave.
	WinnerName  Name
	WinnerScore int16

	Rules Rules
	Drawn Variants // the variant drawn for this round, if the Rules ask for one
	Flood Fixed    // how far the lava stands above the arena's own level

	Bout   uint16 // how many rounds of this match came before
	GoesOn bool   // in PhaseResults: the match is not won yet, and another bout follows
	WarmUp bool   // in PhasePlaying: free flight, until a bout has two rivals
}

// Match returns the Number of the match's first round.
func (r *Round) Match() uint32 { return r.Number - uint32(r.Bout) }

// ResultsLength returns how many ticks a host should show this round's results.
func (r *Round) ResultsLength() uint32 {
	if r.GoesOn {
		return SlowKillTicks + TallyTicks
	}
	return ResultsTicks
}

// Objective is what a wave asks of the riders.
type Objective uint8

// The objectives.
const (
	ObjectiveClear Objective = iota
	ObjectiveSurvive
	ObjectiveCollect
	ObjectiveDefend
	ObjectiveBoss
)

// Wave is the state of ModeWaves and ModeQuest.
type Wave struct {
	Number         uint16
	Objective      Objective
	Progress, Goal uint16 // in the objective's own measure
	Pause          uint8  // ticks until the wave begins
	Lives          uint8  // shared
	Nest           uint8  // hits that the nest can still take
	BossPhase      uint8  // from 1 to 3, once the boss has come
	Won            bool   // in PhaseResults
	Last           uint16 // the number of the round's final wave; 0 in an endless quest
	Left           uint16 // ticks until the wave's time is up; 0 if it has no limit
	Riders         uint8  // the most that the party has had; each brought lives
	Sent, Size     uint16 // enemies that have arrived, and how many the wave holds at once
	Breed          Breed  // of the quest's first foe in this wave
	Lone           bool   // all the rest are of that breed too
}
