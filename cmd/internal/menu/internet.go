package menu

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"wyrmlance/cmd/internal/saved"
	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/reach"
	"wyrmlance/render/paint"
)

const aboutServers = "A meeting server gives short codes, a relay for routers that let nothing through, and a public list. " +
	"Anyone can run one: wyrmlance-meet.\n\n" +
	"Without one, a STUN server tells the game your public address. It is asked only when you make an invite."

// HideToggle keeps codes off the screen.
func (m *Menus) HideToggle() widget.Item {
	return widget.Toggle("hide", "Hide codes on screen", "For streaming: invites, replies and your public address are only copied, never shown.",
		&m.Saved.Settings.HideCodes)
}

// InternetItem leads to the choice of servers.
func (m *Menus) InternetItem() widget.Item {
	return widget.Item{
		ID: "internet", Label: "Internet", Value: cmp.Or(m.Saved.Servers(false).Meet, "No meeting server"),
		Help: "The servers that help friends in other homes to reach each other.", Press: m.openInternet,
	}
}

func (m *Menus) openInternet() {
	const longest = 400
	s, defaults := m.Saved.Settings, m.Saved.ServerChoices
	meeting, stun := &widget.Field{Limit: longest}, &widget.Field{Limit: longest}
	meeting.Suggest(s.MeetingServer)
	stun.Suggest(strings.Join(s.STUN, ", "))
	store := func() error { return cmp.Or(storeMeetingServer(s, meeting.Text()), storeSTUN(s, stun.Text())) }

	p := &ui.Page{Name: "internet", Title: "Internet", Rows: 5}
	done := func() {
		if err := store(); err != nil {
			p.Problem = m.UI.Refuse(err)
		} else {
			m.Nav.Back()
		}
	}
	p.Closed = func() {
		if err := store(); err != nil {
			m.UI.Notices.Warn(fmt.Errorf("not changed: %w", err))
		}
	}
	p.First = func(in *widget.Input) {
		if len(in.Typed) > 0 || in.Has(^widget.Intent(0)) {
			p.Problem = ""
		}
	}
	p.Items = func() []widget.Item {
		return []widget.Item{
			{
				ID: "meet", Label: "Meeting server", Value: cmp.Or(defaults.DefaultMeet, saved.None), Field: meeting, Press: done,
				Help: "Such as meet.example.org or https://example.org/meet. Empty is the default; “none” is none.",
			},
			{
				ID: "stun", Label: "STUN servers", Value: "the default", Field: stun, Press: done,
				Help: fmt.Sprintf("Up to %d, with commas between; “none” asks nobody. The default is %s.",
					settings.MaxSTUN, cmp.Or(strings.Join(defaults.DefaultSTUN, ", "), saved.None)),
			},
			m.HideToggle(),
			widget.Button("done", "Done", "", done),
		}
	}
	p.Aside = func(box paint.Rect) { m.UI.Canvas.Paragraph(aboutServers, box, paint.Body.Sized(18)) }
	m.Nav.Open(p)
}

func storeMeetingServer(s *settings.File, text string) error {
	var server meet.Server
	err := server.UnmarshalText([]byte(text))
	if err == nil {
		s.MeetingServer = strings.TrimSpace(text)
	}
	return err
}

func storeSTUN(s *settings.File, text string) error {
	servers := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(servers) > settings.MaxSTUN {
		return fmt.Errorf("there can be %d STUN servers at most", settings.MaxSTUN)
	}
	for _, server := range servers {
		if _, err := reach.ParseSTUN(server); err != nil && server != saved.None {
			return err
		}
	}
	s.STUN = servers
	return nil
}
