package game

const (
	// A round has a wave for each stretch of this length, and the last is a boss.
	ticksPerWave = 36 * TicksPerSecond
	maxWaves     = 30
	// wavePauseTicks is the breath before each wave.
	wavePauseTicks = 50

	surviveTicks   = 20 * TicksPerSecond
	objectiveTicks = 30 * TicksPerSecond

	baseLives     = 5
	livesPerRider = 4
	// MaxLives is the most that the party can hold.
	MaxLives = 250
	// Meeting an objective gives each rider these points, and the party a life
	// and one more for each two riders. Missing one costs a life.
	objectivePoints = 2

	// The beats between arrivals. Raiders come one by one, so that each can be
	// met: a party of n faces one in every arrivalBeats + raidBeats/n.
	arrivalBeats = 4
	raidBeats    = 12
	escortBeats  = 20
)

// objectiveOf returns what the wave after so many asks. Every fifth is a boss, and
// the four before it are the other objectives in an order drawn by lot.
func (s *State) objectiveOf(before uint16) Objective {
	order := [...]Objective{ObjectiveClear, ObjectiveCollect, ObjectiveDefend, ObjectiveSurvive, ObjectiveBoss}
	lot := s.random(forObjective, DragonID(int(before)/len(order)), s.Round.Number)
	for n := uint32(len(order) - 1); n > 1; n, lot = n-1, lot/n {
		order[n-1], order[lot%n] = order[lot%n], order[n-1]
	}
	return order[int(before)%len(order)]
}

func (s *step) playWaves() {
	wave := &s.Wave
	s.grantLives()
	switch {
	case s.Round.TicksLeft() == 0 || wave.Riders > 0 && wave.Lives == 0:
		s.endRound()
	case s.countRiders(isPresent) == 0: // the waves wait for someone to fight
	case wave.Number == 0:
		wave.Last = uint16(min(max(s.Round.Length/ticksPerWave, 1), maxWaves))
		s.planWave()
		wave.Pause = 1 // the countdown was the pause
	case wave.Pause > 0:
		s.awaitWave()
	default:
		s.fightWave()
	}
}

func (s *State) awaitWave() {
	if wave := &s.Wave; runDown(&wave.Pause) {
		s.emit(Event{Kind: EventWave, Count: s.roundCount(wave.Number), Amount: int16(wave.Number), Detail: uint8(wave.Objective)})
	}
}

// grantLives adds lives whenever the party, bots included, is larger than it has yet been.
func (s *State) grantLives() {
	wave := &s.Wave
	riders := s.riders()
	if riders <= int(wave.Riders) {
		return
	}
	if wave.Riders == 0 {
		wave.addLives(baseLives)
	}
	wave.addLives((riders - int(wave.Riders)) * livesPerRider)
	wave.Riders = uint8(riders)
}

func (w *Wave) addLives(lives int) { w.Lives = uint8(min(max(int(w.Lives)+lives, 0), MaxLives)) }

// planWave sets up the next wave for the party as it stands.
func (s *State) planWave() {
	wave, riders := &s.Wave, uint16(s.riders())
	*wave = Wave{
		Number: wave.Number + 1, Last: wave.Last, Lives: wave.Lives, Riders: wave.Riders,
		Objective: s.objectiveOf(wave.Number), Pause: wavePauseTicks, Left: objectiveTicks,
	}
	if wave.Number >= wave.Last {
		wave.Objective = ObjectiveBoss
	}
	wave.Size = min(1+(3*riders+3)/4+wave.Number/3, maxEnemies)
	switch wave.Objective {
	case ObjectiveClear:
		wave.Goal = 2 * wave.Size
	case ObjectiveCollect:
		wave.Goal = wave.Size + 1 + min(riders, maxEnemies)/2
	case ObjectiveDefend:
		wave.Goal, wave.Nest = 2*wave.Size+1, NestHits
	case ObjectiveSurvive:
		wave.Goal, wave.Left = surviveTicks/TicksPerSecond, surviveTicks
		wave.Size = min(wave.Size+1, maxEnemies)
	case ObjectiveBoss:
		wave.Goal, wave.Left = min(bossHits+bossHitsPerRider*riders, maxBossHits), 0
	}
}

func (s *step) fightWave() {
	wave := &s.Wave
	eggs, enemies := s.tendEggs(), s.enemies()
	timeIsUp := wave.Left > 0 && runDown(&wave.Left)
	met, lost := wave.Progress >= wave.Goal, timeIsUp

	switch wave.Objective {
	case ObjectiveClear:
		met = met && eggs == 0
		s.reinforce(enemies, wave.Sent < wave.Goal)
	case ObjectiveCollect:
		s.reinforce(enemies, true)
	case ObjectiveDefend:
		s.raidNest()
		met, lost = wave.Nest > 0 && (met || timeIsUp), wave.Nest == 0
		s.reinforce(enemies, wave.Sent < wave.Goal)
	case ObjectiveSurvive:
		wave.Progress, met = (surviveTicks-wave.Left)/TicksPerSecond, timeIsUp
		s.reinforce(enemies, true)
	case ObjectiveBoss:
		s.leadBoss(enemies)
	}
	if met || lost {
		s.finishWave(met)
	}
}

func (s *State) enemies() (count int) {
	for seat := MaxRiders; seat < firstHunterSeat; seat++ {
		if d := &s.Dragons[seat]; d.Role == RoleEnemy && d.fighting() {
			count++
		}
	}
	return count
}

// reinforce sends an enemy if the wave has more and is below its size. From one
// wave to the next, one enemy in three moves up a rank.
func (s *step) reinforce(enemies int, more bool) {
	wave, beats := &s.Wave, Tick(arrivalBeats)
	if wave.Objective == ObjectiveDefend {
		beats += raidBeats / Tick(max(s.riders(), 1))
	}
	if !more || enemies >= int(wave.Size) || !s.onBeat(beats) {
		return
	}
	rank := Skill(min((wave.Number-1+wave.Sent%3)/3, uint16(SkillChampion)))
	if s.summon(fromSky, rank, s.skyGate(fromSky, s.Arena.Nest)) != nil {
		wave.Sent++
	}
}

func (s *step) finishWave(met bool) {
	wave := &s.Wave
	done := Event{Kind: EventWaveDone, Count: s.roundCount(wave.Number), Amount: int16(wave.Number)}
	if met {
		done.Detail = 1
		wave.addLives(s.WaveReward())
		for _, seat := range s.seats() {
			if d := &s.Dragons[seat]; !d.IsFoe() {
				s.award(d, objectivePoints)
			}
		}
	} else {
		wave.addLives(-1)
	}
	s.emit(done)
	dismissAll(s.Dragons[MaxRiders:firstHunterSeat])
	clear(s.Eggs[:])

	if wave.Number >= wave.Last {
		wave.Won = met
		s.endRound()
	} else {
		s.planWave()
	}
}

// fallInWave books a death against the wave.
func (s *step) fallInWave(d *Dragon) {
	switch wave := &s.Wave; d.Role {
	case RolePlayer, RoleBot:
		wave.addLives(-1)
	case RoleEnemy:
		s.dropEgg(d)
		if wave.Objective == ObjectiveClear || wave.Objective == ObjectiveDefend {
			wave.Progress++
		}
	case RoleBoss:
		wave.Progress = wave.Goal
	}
}

// WaveReward returns how many lives the party gets for meeting an objective.
func (s *State) WaveReward() int {
	switch {
	case s.Round.Mode != ModeQuest:
		return 1 + s.riders()/2
	case s.Wave.Last == 0:
		return 1
	default:
		return 0 // a stage is flown on the lives that it began with
	}
}
