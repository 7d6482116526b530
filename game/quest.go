package game

// In the quest the riders share lives against the waves that an arena lists. In an
// arena that lists none the waves never end. It keeps its state in Wave.

// The limits of an arena's waves.
const (
	MaxStageWaves = 16
	MaxStageFoes  = 32 // in one wave
	MaxAtOnce     = maxEnemies
)

// StageWave is one wave of a stage, for one rider. A larger party meets more.
type StageWave struct {
	Foes   []Breed // in order of arrival; a boss comes alone
	AtOnce int
}

// Difficulty is how hard the quest is. It is also the rank of its foes.
type Difficulty uint8

// The difficulties.
const (
	DifficultyEasy Difficulty = iota
	DifficultyNormal
	DifficultyHard
)

type difficultyRule struct {
	name string
	// For one rider; each other brings half as many again.
	lives, bossHits int
	brood           int // the most mites that a boss keeps about it
}

var difficulties = [...]difficultyRule{
	DifficultyEasy:   {"easy", 12, 3, 2},
	DifficultyNormal: {"normal", 6, 5, 4},
	DifficultyHard:   {"hard", 4, 6, 6},
}

// Difficulties lists them, easiest first.
func Difficulties() []Difficulty { return valuesOf[Difficulty](difficultyNames) }

// ParseDifficulty reads a difficulty's name, in any letter case.
func ParseDifficulty(text string) (Difficulty, error) {
	return parseName[Difficulty]("difficulty", text, difficultyNames)
}

func (d Difficulty) String() string { return nameOf(d, difficultyNames) }

// Title returns the name as a menu shows it.
func (d Difficulty) Title() string { return titleOf(d.String()) }

// Valid reports whether these rules have such a difficulty.
func (d Difficulty) Valid() bool { return int(d) < len(difficulties) }

const (
	// questPauseTicks is long enough to read how a new foe is beaten.
	questPauseTicks = 4 * TicksPerSecond
	// An empty pistol gains a shot this often.
	resupplyTicks = 8 * TicksPerSecond
)

// forParty scales a number that is meant for one rider.
func forParty(count, riders int) int { return count * (max(riders, 1) + 1) / 2 }

func (s *step) playQuest() {
	wave := &s.Wave
	lives := difficulties[s.Round.Rules.Difficulty].lives
	if riders := s.riders(); riders > int(wave.Riders) {
		wave.addLives(forParty(lives, riders) - min(int(wave.Riders), 1)*forParty(lives, int(wave.Riders)))
		wave.Riders = uint8(riders)
	}
	switch {
	case wave.Riders > 0 && wave.Lives == 0:
		s.endRound()
	case s.countRiders(isPresent) == 0: // the foes wait for someone to fight
	case wave.Number == 0:
		s.planQuestWave()
		wave.Pause = 1 // the countdown was the pause
	case wave.Pause > 0:
		s.awaitWave()
	case wave.Progress >= wave.Goal:
		s.finishQuestWave()
	default:
		s.sendFoes()
		s.resupply()
	}
}

// lineUp is a wave's foes in order. It has no slice, so that making one allocates nothing.
type lineUp struct {
	foes          [MaxStageFoes]Breed
	count, atOnce int
}

func (w *World) lineUpFoes(number uint16) (l lineUp) {
	stage := w.Arena.Waves
	if len(stage) == 0 {
		return w.endlessWave(int(max(number, 1)))
	}
	wave := &stage[(int(number)+len(stage)-1)%len(stage)]
	l.count, l.atOnce = max(copy(l.foes[:], wave.Foes), 1), max(wave.AtOnce, 1)
	return l
}

func (s *step) planQuestWave() {
	wave, riders := &s.Wave, s.riders()
	*wave = Wave{Number: wave.Number + 1, Last: uint16(len(s.Arena.Waves)), Lives: wave.Lives, Riders: wave.Riders, Pause: questPauseTicks}
	l := s.lineUpFoes(wave.Number)
	wave.Breed, wave.Lone = l.foes[0], true
	for _, breed := range l.foes[:l.count] {
		wave.Lone = wave.Lone && breed == wave.Breed
	}
	wave.Goal, wave.Size = uint16(forParty(l.count, riders)), uint16(min(l.atOnce+riders-1, maxEnemies))
	if wave.Breed.IsBoss() {
		hits := difficulties[s.Round.Rules.Difficulty].bossHits
		wave.Objective, wave.Goal = ObjectiveBoss, uint16(min(forParty(hits, riders), maxBossHits))
	}
}

func (s *step) finishQuestWave() {
	wave := &s.Wave
	s.emit(Event{Kind: EventWaveDone, Count: s.roundCount(wave.Number), Amount: int16(wave.Number), Detail: 1})
	dismissAll(s.Dragons[MaxRiders:])
	if wave.Won = wave.Number == wave.Last; wave.Won {
		s.endRound()
		return
	}
	wave.addLives(s.WaveReward())
	s.planQuestWave()
}

// sendFoes brings in the wave's next foe when there is room, or a boss and its brood.
func (s *step) sendFoes() {
	wave := &s.Wave
	if !s.onBeat(1) {
		return
	}
	switch {
	case wave.Objective != ObjectiveBoss:
		l := s.lineUpFoes(wave.Number)
		breed := l.foes[int(wave.Sent)%l.count]
		due := breed == BreedMite || s.onBeat(arrivalBeats) // a swarm comes together
		if due && wave.Sent < wave.Goal && s.enemies() < int(wave.Size) && s.summonBreed(fromSky, breed, s.skyGate(fromSky, s.party())) != nil {
			wave.Sent++
		}
	case wave.BossPhase == 0:
		if boss := s.summonBreed(asBoss, wave.Breed, s.skyGate(asBoss, s.party())); boss != nil {
			boss.Health, boss.Safe, wave.BossPhase = uint8(wave.Goal), 2*arrivalTicks, 1
		}
	default:
		for _, seat := range s.seats() {
			if boss := &s.Dragons[seat]; boss.Move == MoveBrood && boss.fighting() && s.enemies() < difficulties[s.Round.Rules.Difficulty].brood {
				s.summonBreed(fromEgg, BreedMite, boss.Pos.plus(Vec{Y: boss.Size().Y}))
				return
			}
		}
	}
}

func (s *step) summonBreed(o origin, breed Breed, near Vec) *Dragon {
	rank := Skill(s.Round.Rules.Difficulty)
	if s.Wave.Last == 0 {
		rank = Skill(min(int(rank)+int(s.Wave.Number)/wavesPerRank, int(SkillChampion)))
	}
	d := s.summon(o, rank, near)
	if d != nil && breed != BreedRider {
		d.Breed, d.Ammo = breed, 0
	}
	return d
}

// party returns where the fight is: at the leftmost rider who flies, or else at the nest.
func (s *step) party() Vec {
	for _, seat := range s.seats() {
		if d := &s.Dragons[seat]; !d.IsFoe() && d.alive() {
			return d.Pos
		}
	}
	return s.Arena.Nest
}

// resupply keeps the pistol an answer, since a boss gives no jousts to win shots by.
func (s *step) resupply() {
	for _, seat := range s.seats() {
		if d := &s.Dragons[seat]; s.Round.Clock%resupplyTicks == 0 && !d.IsFoe() && d.alive() && d.Ammo == 0 && !s.tuning.noPistol {
			d.Ammo++
		}
	}
}

// fallInQuest books a death against the wave. A boss's brood counts for nothing.
func (s *step) fallInQuest(d *Dragon) {
	switch wave := &s.Wave; {
	case !d.IsFoe():
		wave.addLives(-1)
	case d.Role == RoleBoss:
		wave.Progress = wave.Goal
	case wave.Objective != ObjectiveBoss:
		wave.Progress++
	}
}
