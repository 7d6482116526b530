package match

import (
	"cmp"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

const (
	recentChat = 10 * time.Second
	allChat    = 24 * time.Hour
)

// The log stands on the field, at the bottom left, or beside the results of a small match.
var (
	chatField   = paint.Box(16, 664, 380, 40)
	chatLog     = paint.Box(16, 380, 380, 280)
	resultsChat = paint.Box(16, 460, 316, 200)
)

// chat shows the talk of a match, and takes the player's lines.
type chat struct {
	env     *scene.Env
	session *session.Session
	nav     ui.Navigator
	page    *ui.Page // the line that was opened last
}

// openOnKey reports whether the chat key has opened a line.
func (ch *chat) openOnKey() bool {
	asked := ch.env.Devices.Pressed(settings.Chat) && !ch.session.Offline()
	if typed := ch.env.Input.Typed; asked {
		ch.open(typed[min(1, len(typed)):]) // the first letters of a fast typist in a slow frame
	}
	return asked
}

func (ch *chat) open(typed []rune) {
	e, field := ch.env, &widget.Field{Limit: netcode.MaxChatRunes}
	field.Set(string(typed))
	say := func() {
		text := game.CleanText(field.Text(), netcode.MaxChatRunes)
		if text != "" && ch.session.Status().Stage == netcode.StageReconnecting {
			e.Notices.Tell("Not sent yet: the game is reconnecting")
			return
		}
		if text != "" {
			ch.session.Client.Say(text)
		}
		ch.nav.Back()
	}
	p := &ui.Page{Name: "chat", Items: ui.Fixed(widget.Item{ID: "say", Label: "Say", Field: field, Press: say})}
	p.Menu.Box, p.Menu.RowHeight = chatField, chatField.H
	p.Draw = func() {
		ch.drawIn(chatLog, allChat)
		keys := p.Menu.Rows()[0].KeysBox()
		e.DrawField(field, "Enter sends, Esc closes", chatField, keys.W, true)
		e.DrawKeysIcon(keys.Centre())
	}
	ch.page = p
	ch.nav.Open(p)
	if e.Input.Gamepad || e.Input.Click {
		p.Menu.Keyboard = widget.NewKeyboard(field)
	}
}

// drawIn draws the lines of the last while, from the newest upward.
func (ch *chat) drawIn(box paint.Rect, while time.Duration) {
	c, style, lines := ch.env.Canvas, paint.Small.In(palette.Text), ch.session.Chat.Lines()
	bottom := box.Bottom()
	for i := len(lines) - 1; i >= 0 && ch.env.Now.Sub(lines[i].At) < while; i-- {
		line := &lines[i]
		name, nameStyle := cmp.Or(line.Name, "Host"), paint.Label.Sized(style.Size).In(ch.colourOf(line.From))
		indent := min(c.Measure(name, nameStyle)+10, box.W/3)
		text := paint.Box(box.X+10+indent, 0, box.W-20-indent, 0)
		text.H = c.ParagraphHeight(line.Text, text.W, style)
		text.Y = bottom - text.H - 3
		if text.Y < box.Y {
			return
		}
		c.Glass(paint.Box(box.X, text.Y-3, min(indent+c.Measure(line.Text, style)+22, box.W), text.H+6))
		c.TextIn(name, paint.Box(box.X+10, text.Y, indent-8, style.LineHeight()), nameStyle)
		c.Paragraph(line.Text, text, style)
		bottom = text.Y - 5
	}
}

func (ch *chat) colourOf(speaker netcode.MemberID) palette.Colour {
	state := ch.session.Confirmed()
	if seat, seated := state.Find(ch.session.Member(speaker).Riders[0]); seated {
		return palette.Dragon(&state.Dragons[seat])
	}
	if speaker == 0 {
		return palette.Gold
	}
	return palette.Muted
}
