package screens

import (
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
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
	session.LessonPistol:   {[]settings.Action{settings.Fire}, "Fire your pistol the way you face"},
	session.LessonFindItem: {nil, "Fly into a glowing item to pick it up"},
	session.LessonUseItem:  {[]settings.Action{settings.Item}, "Use the item that you hold"},
}

// prompts is the first flight's teaching. It never takes input or stops play.
type prompts struct {
	course session.Course

	// The keys on show, and what they were worked out for.
	keys    []string
	lesson  session.Lesson
	gamepad bool
}

func (a *App) teach(m *match, state *game.State, own game.DragonID) {
	m.prompts.course.Watch(state, own)
	if m.prompts.course.Lesson == session.Taught {
		a.settings.Taught, a.settingsChanged = true, true
	}
}

func (a *App) drawPrompt(m *match) {
	c, p := a.canvas, &m.prompts
	lesson := lessons[p.course.Lesson]
	if len(p.keys) != len(lesson.actions) || p.lesson != p.course.Lesson || p.gamepad != a.input.Gamepad {
		p.keys, p.lesson, p.gamepad = nil, p.course.Lesson, a.input.Gamepad
		for _, action := range lesson.actions {
			p.keys = append(p.keys, a.devices.PlayerLabel(0, action))
		}
	}
	width := c.Measure(lesson.text, paint.Body)
	for _, key := range p.keys {
		width += c.HintWidth(key, "")
	}
	c.Glass(paint.Around(paint.Pt(paint.Width/2, promptLine), width+40, 46))
	x := (paint.Width - width) / 2
	for _, key := range p.keys {
		x += c.Hint(key, "", x, promptLine)
	}
	c.Text(lesson.text, x, promptLine, paint.Body)
}
