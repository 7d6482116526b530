package standin

import (
	"wyrmlance/game"
	"wyrmlance/game/bot/internal/pilot"
)

// Rider is a way of flying, and the kind of seat that it is done from.
type Rider struct {
	role    game.Role
	skill   game.Skill
	restyle func(*pilot.Style)
	fly     func(*pilot.Pilot) game.Command
}

// Bot returns an ordinary bot.
func Bot(skill game.Skill) Rider {
	return Rider{role: game.RoleBot, skill: skill, fly: (*pilot.Pilot).Decide}
}

// Person returns a bot's mind in a person's seat.
func Person(skill game.Skill) Rider {
	return Rider{role: game.RolePlayer, skill: skill, fly: (*pilot.Pilot).Decide}
}

// NeverLunging returns a twin who knows that it has no lunge, and plans without one.
func (r Rider) NeverLunging() Rider { return r.with(func(s *pilot.Style) { s.Lunges = 0 }) }

// NeverUsingItems returns a twin who wastes no time on fetching them either.
func (r Rider) NeverUsingItems() Rider { return r.with(func(s *pilot.Style) { s.Greed = 0 }) }

func (r Rider) with(change func(*pilot.Style)) Rider {
	before := r.restyle
	r.restyle = func(s *pilot.Style) {
		if before != nil {
			before(s)
		}
		change(s)
	}
	return r
}

// scripted returns a person with a champion's hands, who is never inattentive.
func scripted(fly func(*pilot.Pilot) game.Command) Rider {
	r := Rider{role: game.RolePlayer, skill: game.SkillChampion, fly: fly}
	return r.with(func(s *pilot.Style) { s.Lapses, s.Misjudge, s.Roaming = 0, 0, 0 })
}
