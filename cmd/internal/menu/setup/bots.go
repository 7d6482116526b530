package setup

import (
	"fmt"
	"slices"
	"strconv"

	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode"
)

var (
	botCounts = []int{0, 1, 2, 3, 4, 5, 6, 7, 9, 11, 15, 23, 31, 47, 63}
	skills    = []widget.Option{
		game.SkillSquire:   {Name: "Squire", Help: "Bots that are still learning."},
		game.SkillKnight:   {Name: "Knight", Help: "Bots that give a fair fight."},
		game.SkillChampion: {Name: "Champion", Help: "Bots that show no mercy."},
		game.SkillLegend:   {Name: "Legend", Help: "Bots that learn your habits, with hands no quicker than yours."},
	}
)

// Bots describes those of a match that people leave room for, such as "3 knights".
func Bots(match netcode.Match, people int) string {
	switch count := seated(match, people); {
	case count == 0:
		return "No bots"
	case match.Mix != 0 && count > 1:
		return ui.Counted(count, "mixed bot")
	default:
		return ui.Counted(count, match.Skill.String())
	}
}

func seated(match netcode.Match, people int) int {
	return max(0, min(match.Bots, match.Mode.Seats()-people))
}

func (e *Editor) bots() int { return seated(e.Match, e.people()) }

func (e *Editor) botsItem() widget.Item {
	item := e.countItem()
	item.Label, item.Value, item.Press = "Bots", Bots(e.Match, e.people()), e.openBots
	item.Help += " Choose this row to set their skill, or to mix skills."
	return item
}

func (e *Editor) countItem() widget.Item {
	mode := e.Match.Mode
	item := widget.Item{ID: "bots", Label: "How many", Value: strconv.Itoa(e.bots()), Help: "In a full match bots give up their seats to people."}
	if mode.Seats() < game.MaxRiders {
		item.Help = fmt.Sprintf("%s seats %d riders, and bots give way to people.", mode.Title(), mode.Seats())
	}
	item.Step = func(by int) {
		room := max(0, mode.Seats()-e.people())
		counts := including(including(botCounts, e.began.Bots), room)
		e.Match.Bots = widget.StepThrough(counts[:slices.Index(counts, room)+1], e.bots(), by)
	}
	return item.Then(e.changed)
}

// SkillItem steps through the skills, and then the mix of them all.
func (e *Editor) SkillItem() widget.Item {
	item := widget.Item{ID: "skill", Label: "Bot skill", Value: skills[e.Match.Skill].Name, Help: skills[e.Match.Skill].Help}
	at := int(e.Match.Skill)
	if e.Match.Mix != 0 {
		at, item.Value, item.Help = len(skills), "Mixed", "They take these in turn: "+e.Match.Skills().String()+"."
	}
	item.Step = func(by int) {
		mix := bot.EverySkill
		if next := widget.Cycle(at, by, len(skills)+1); next < len(skills) {
			mix = bot.MixOf(game.Skill(next))
		}
		e.Match = e.Match.WithSkills(mix)
	}
	return item.Then(e.changed)
}

func (e *Editor) openBots() {
	p := &ui.Page{Name: "bots", Title: "Bots", Items: func() []widget.Item {
		items := []widget.Item{e.countItem(), e.SkillItem(), widget.Heading("Mix your own")}
		for _, skill := range game.Skills() {
			one := bot.MixOf(skill)
			items = append(items, widget.Toggle(skill.String(), skills[skill].Name+"s", skills[skill].Help, new(e.Match.Skills()&one != 0)).Then(func() {
				if mix := e.Match.Skills() ^ one; mix == 0 {
					e.UI.Notices.Tell("Bots need at least one skill")
				} else {
					e.Match = e.Match.WithSkills(mix)
					e.changed()
				}
			}))
		}
		return items
	}}
	p.Menu.FocusOn("skill")
	e.Nav.Open(p)
}
