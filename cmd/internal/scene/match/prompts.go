package match

import (
	"wyrmlance/cmd/internal/saved"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

var lessons = [session.Taught]struct {
	actions []settings.Action
	text    string
}{
	session.LessonFlap:     {[]settings.Action{settings.Flap}, "Tap to flap, and keep out of the lava"},
	session.LessonSteer:    {[]settings.Action{settings.Left, settings.Right}, "Steer. The arena wraps round at the sides"},
	session.LessonLance:    {nil, "The higher lance wins: hit a rival from above"},
	session.LessonLunge:    {[]settings.Action{settings.Lunge}, "Lunge just before a higher lance lands, to parry it"},
	session.LessonPistol:   {[]settings.Action{settings.Fire}, "Fire your pistol the way you face"},
	session.LessonFindItem: {nil, "Fly into a glowing item to pick it up"},
	session.LessonUseItem:  {[]settings.Action{settings.Item}, "Use the item that you hold"},
}

// prompts is the first flight's teaching. It never takes input or stops play.
type prompts struct{ course session.Course }

// watch takes each confirmed tick.
func (p *prompts) watch(data *saved.Data, state *game.State, own game.DragonID) {
	if data.Settings.Taught {
		p.course = session.Course{} // for when they are switched on again
	} else if p.course.Watch(state, own); p.course.Lesson == session.Taught {
		data.Settings.Taught, data.Changed, p.course = true, true, session.Course{}
	}
}

func (p *prompts) draw(u *ui.Context) {
	c, lesson := u.Canvas, lessons[p.course.Lesson]
	width := c.Measure(lesson.text, paint.Body)
	for _, action := range lesson.actions {
		width += c.HintWidth(u.Devices.PlayerLabel(0, action), "")
	}
	c.Glass(paint.Around(paint.Pt(paint.Width/2, promptLine), width+40, 46))
	x := (paint.Width - width) / 2
	for _, action := range lesson.actions {
		x += c.Hint(u.Devices.PlayerLabel(0, action), "", x, promptLine)
	}
	c.Text(lesson.text, x, promptLine, paint.Body)
}
