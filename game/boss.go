package game

import "slices"

const (
	bossScale = 2

	// The boss takes more hits from a larger party.
	bossHits         = 3
	bossHitsPerRider = 3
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

// bossPhases is indexed by the boss's Skill, which rises with each phase.
var bossPhases = [bossPhaseCount]bossRule{
	{speed: 10 * Unit},
	{speed: 13 * Unit, ammo: MaxAmmo, escort: SkillSquire},
	{speed: 17 * Unit, ammo: 1, item: ItemFirebomb, escort: SkillKnight},
}

// leadBoss brings the boss in and rearms it. After its first phase it has an escort.
func (s *step) leadBoss(enemies int) {
	wave := &s.Wave
	if wave.BossPhase == 0 {
		if !s.onBeat(1) {
			return
		}
		if boss := s.summon(asBoss, SkillSquire, s.skyGate(asBoss, s.Arena.Nest)); boss != nil {
			boss.Health, boss.Safe, wave.BossPhase = uint8(wave.Goal), 2*arrivalTicks, 1
		}
		return
	}
	for seat := MaxRiders; seat < firstHunterSeat; seat++ {
		boss := &s.Dragons[seat]
		if boss.Role != RoleBoss || !boss.fighting() {
			continue
		}
		phase := &bossPhases[boss.rank()]
		if s.Round.Clock%bossRearmTicks == 0 {
			if boss.Ammo = phase.ammo; !s.tuning.banned.has(phase.item) {
				boss.Held = phase.item
			}
		}
		if wave.BossPhase > 1 && enemies < max(int(wave.Size)/3, 1) && s.onBeat(escortBeats) {
			s.summon(fromSky, phase.escort, s.skyGate(fromSky, s.Arena.Nest))
		}
	}
}

// Spurns reports whether a dragon takes no harm from a rider, who may be nil. A boss
// in its last phase takes none from a bot while a person is there, so allies cannot win for them.
func (s *State) Spurns(d, rider *Dragon) bool {
	if d.Role != RoleBoss || int(d.rank()) < len(bossPhases)-1 || rider == nil || rider.Role != RoleBot {
		return false
	}
	return slices.ContainsFunc(s.Dragons[:MaxRiders], func(d Dragon) bool { return d.Role == RolePlayer && d.present() })
}

func (s *step) woundBoss(boss *Dragon, b blow) {
	boss.Health--
	boss.Safe = bossReelTicks
	wave := &s.Wave
	wave.Progress++
	wave.BossPhase = 1 + uint8(min(int(wave.Progress)*bossPhaseCount/max(int(wave.Goal), 1), bossPhaseCount-1))
	if boss.Breed.IsBoss() {
		boss.woundInPattern(wave)
	} else {
		boss.Skill = Skill(wave.BossPhase - 1)
	}
	if rider := s.dragon(b.by); rider != nil {
		s.award(rider, killPoints)
		s.creditFight(rider)
	}
	s.emit(Event{Kind: EventWound, Actor: boss.ID, Other: b.by, At: boss.Pos.point(), Detail: uint8(b.cause), Amount: int16(boss.Health)})
}
