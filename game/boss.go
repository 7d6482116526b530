package game

const (
	bossScale = 2

	// The boss takes more hits from a larger party.
	bossHits         = 4
	bossHitsPerRider = 2
	maxBossHits      = 24
	bossReelTicks    = 20
	bossPoints       = 5 // for the last hit

	bossRearmTicks = 3 * TicksPerSecond
)

// bossRule is how the boss fights for a third of its health.
type bossRule struct {
	speed  Fixed
	ammo   uint8 // it is rearmed with these
	item   Item
	escort Skill
}

// bossPhases is indexed by Wave.BossPhase less one.
var bossPhases = [...]bossRule{
	{speed: 10 * Unit},
	{speed: 13 * Unit, ammo: MaxAmmo, escort: SkillSquire},
	{speed: 17 * Unit, ammo: 1, item: ItemFirebomb, escort: SkillKnight},
}

func (s *State) bossPhase() *bossRule {
	return &bossPhases[min(max(int(s.Wave.BossPhase), 1), len(bossPhases))-1]
}

// leadBoss brings the boss in and rearms it. After its first phase it has an escort.
func (s *step) leadBoss(enemies int) {
	wave := &s.Wave
	if wave.BossPhase == 0 {
		if !s.onBeat(1) {
			return
		}
		if boss := s.summon(asBoss, SkillChampion, s.skyGate(asBoss, s.Arena.Nest)); boss != nil {
			boss.Health, boss.Safe, wave.BossPhase = uint8(wave.Goal), 2*ArrivalTicks, 1
		}
		return
	}
	if s.Round.Clock%bossRearmTicks == 0 {
		for seat := MaxRiders; seat < firstHunterSeat; seat++ {
			if boss := &s.Dragons[seat]; boss.Role == RoleBoss && boss.fighting() {
				boss.Ammo, boss.Held = s.bossPhase().ammo, s.bossPhase().item
			}
		}
	}
	if wave.BossPhase > 1 && enemies <= int(wave.Size)/3 && s.onBeat(escortBeats) {
		s.summon(fromSky, s.bossPhase().escort, s.skyGate(fromSky, s.Arena.Nest))
	}
}

func (s *step) woundBoss(boss *Dragon, b blow) {
	boss.Health--
	boss.Safe = bossReelTicks
	wave := &s.Wave
	wave.Progress++
	wave.BossPhase = uint8(1 + min(int(wave.Progress)*len(bossPhases)/max(int(wave.Goal), 1), len(bossPhases)-1))
	if rider := s.attacker(b.by); rider != nil {
		s.award(rider, killPoints)
		rider.Camp, s.Round.Lull = 0, 0
	}
	s.emit(Event{Kind: EventWound, Actor: boss.ID, Other: b.by, At: boss.Pos.point(), Detail: uint8(b.cause), Amount: int16(boss.Health)})
}
