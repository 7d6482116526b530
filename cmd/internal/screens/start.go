package screens

import (
	"errors"
	"fmt"
	"net/netip"

	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
	"wyrmlance/sound"
)

// Play starts an offline match.
func (a *App) Play(host netcode.HostConfig) {
	host.OnTick = a.config.Record.Record
	a.closePages()
	a.begin(session.Play(host, a.sessionConfig()))
}

// Host starts a match that others can join, and returns where it listens.
func (a *App) Host(listen string, host netcode.HostConfig) (netip.AddrPort, error) {
	host.Name, host.OnTick = a.riders[0].Name.String()+"'s match", a.config.Record.Record
	s, address, err := session.Host(listen, host, a.sessionConfig())
	if err != nil {
		return address, err
	}
	a.closePages()
	a.begin(s)
	a.match.doorway = a.openDoorway(address, host.Name)
	if best := a.match.doorway.ways()[0]; !host.Lobby {
		a.notify(best.audience + " " + best.address)
	}
	return address, nil
}

// Invitation says how to get into someone else's match.
type Invitation struct {
	Address, Password string
	Spectate          bool
}

// Join joins a match. A failure leaves the player on the Join page, with the reason.
func (a *App) Join(to Invitation) {
	config := a.sessionConfig()
	config.Client.Password = to.Password
	if to.Spectate {
		config.Client.Players = nil
	}
	s, err := session.Join(to.Address, config)
	if err != nil {
		a.refuse(to, err)
		return
	}
	a.begin(s)
	a.match.joined, a.match.spectating = to, to.Spectate
	a.openConnecting(a.match)
}

func (a *App) sessionConfig() session.Config {
	a.devices.ResetPlayers()
	a.setReady(false)
	return session.Config{
		Client: netcode.ClientConfig{Token: a.claim.Token, Players: a.riders[:1], OnMismatch: a.saveMismatch},
		Link:   a.config.Link,
		Viewer: viewer.Config{Tuning: a.tuning(), Trace: a.config.Trace},
	}
}

func (a *App) begin(s *session.Session) {
	a.match = &match{Session: s, players: 1}
	if a.shelf != nil {
		a.match.recorder = a.shelf.Recorder()
	}
}

// arrive runs on the first frame that has a picture.
func (a *App) arrive(m *match) {
	m.arrived, m.overlay, a.attract = true, a.newOverlay(m), nil
	a.speaker.SetMusic(sound.MatchMusic)
	if m.Host == nil {
		a.closePages()
		a.settings.Remember(m.joined.Address)
		a.settingsChanged = true
	}
}

// lose takes the player back to the menu with the reason why the match ended.
func (a *App) lose(m *match, reason error) {
	if reason == nil {
		reason = errors.New("the match has ended")
	}
	if !m.arrived && m.Host == nil {
		a.back()
		a.refuse(m.joined, reason)
		return
	}
	if _, told := errors.AsType[*transport.ClosedError](reason); told {
		reason = fmt.Errorf("disconnected: %w", reason)
	}
	a.leave()
	a.top().problem = a.report(reason)
	a.speaker.Blip(sound.Refuse)
	a.interrupt()
}

// leave ends the match for this machine and shows the title.
func (a *App) leave() {
	a.closePages()
	a.closeMatch()
	a.showTitle()
}

func (a *App) closeMatch() {
	m := a.match
	if m == nil {
		return
	}
	a.match = nil
	m.Close(a.now)
	a.speaker.Hush()
	a.errand(func() func() {
		if m.doorway != nil {
			m.doorway.close()
		}
		if err := m.recorder.Close(); err != nil {
			return func() { a.warnOfDisk(err) }
		}
		return nil
	})
}
