package bot

import (
	"math/bits"
	"strings"

	"wyrmlance/game"
)

// Mix is a set of skills that bots take in turn.
type Mix uint8

// EverySkill is the mix of them all.
const EverySkill Mix = 1<<(game.SkillLegend+1) - 1

// MixOf returns the mix of some skills.
func MixOf(skills ...game.Skill) (m Mix) {
	for _, skill := range skills {
		m |= 1 << skill
	}
	return m
}

// ParseMix reads the names of skills, with commas between them, or "mixed" for them all.
func ParseMix(text string) (m Mix, err error) {
	if strings.EqualFold(strings.TrimSpace(text), "mixed") {
		return EverySkill, nil
	}
	for name := range strings.SplitSeq(text, ",") {
		skill, err := game.ParseSkill(name)
		if err != nil {
			return 0, err
		}
		m |= MixOf(skill)
	}
	return m, nil
}

// Skill returns that of the nth bot, from zero. The order runs up and then down,
// so that sides which take bots alternately come out even.
func (m Mix) Skill(n int) game.Skill {
	count := max(bits.OnesCount8(uint8(m)), 1)
	n %= 2 * count
	for range min(n, 2*count-1-n) {
		m &= m - 1
	}
	return game.Skill(bits.TrailingZeros8(uint8(m)) % 8)
}

// String lists the skills as ParseMix reads them.
func (m Mix) String() string {
	var names []string
	for n := range bits.OnesCount8(uint8(m)) {
		names = append(names, m.Skill(n).String())
	}
	return strings.Join(names, ", ")
}
