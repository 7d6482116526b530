package screens

import (
	"cmp"
	"strings"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode"
	"wyrmlance/render/paint"
)

const (
	chatName   = "chat"
	recentChat = 10 * time.Second
	allChat    = 24 * time.Hour
	chatTop    = 380
)

// The log stands on the field, at the bottom left.
var chatField = paint.Box(16, 664, 380, 40)

func (a *App) asksToChat(m *match) bool { return a.devices.Pressed(settings.Chat) && !m.Offline() }

// typedAfterChatKey keeps the first letters of a fast typist in a slow frame.
func typedAfterChatKey(in *widget.Input) []rune { return in.Typed[min(1, len(in.Typed)):] }

func (a *App) openChat(m *match, typed []rune) {
	field := &widget.Field{Limit: netcode.MaxChatRunes}
	field.Set(string(typed))
	say := func() {
		if text := strings.TrimSpace(field.Text()); text != "" {
			m.Client.Say(text)
		}
		a.back()
	}
	p := &page{name: chatName, items: func() []widget.Item { return []widget.Item{{Label: "Say", Field: field, Press: say}} }}
	p.menu.Box, p.menu.RowHeight = widget.Box(chatField), chatField.H
	p.draw = func() {
		a.drawChat(m, allChat)
		row := p.menu.Rows()[0]
		a.drawField(field, "Enter sends, Esc closes", chatField, row.KeysBox().W, true)
		a.drawKeysIcon(paint.Rect(row.KeysBox()).Centre())
	}
	a.open(p)
	if a.input.Gamepad || a.input.Click {
		p.menu.Keyboard = widget.NewKeyboard(field)
	}
}

// drawChat draws the lines of the last while, from the newest upward.
func (a *App) drawChat(m *match, while time.Duration) {
	a.drawChatIn(m, paint.Box(chatField.X, chatTop, chatField.W, chatField.Y-chatTop-4), while)
}

func (a *App) drawChatIn(m *match, box paint.Rect, while time.Duration) {
	c, style, lines := a.canvas, paint.Small.In(palette.Text), m.Chat.Lines()
	bottom := box.Bottom()
	for i := len(lines) - 1; i >= 0 && a.now.Sub(lines[i].At) < while; i-- {
		line := &lines[i]
		name, nameStyle := cmp.Or(line.Name, "Host"), paint.Label.Sized(style.Size).In(m.colourOf(line.Speaker))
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

func (m *match) colourOf(speaker session.Speaker) palette.Colour {
	state := m.Shown.View.Confirmed
	if seat, seated := state.Find(speaker.ID); seated {
		return palette.Dragon(&state.Dragons[seat])
	}
	if speaker.Name == "" {
		return palette.Gold
	}
	return palette.Muted
}
