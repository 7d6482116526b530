package swarm

import (
	"fmt"
	"slices"
	"time"

	"wyrmlance/cmd/internal/viewer"
	"wyrmlance/game"
	"wyrmlance/netcode"
)

// Player is a pilot at a game with no window.
type Player struct {
	Client   *netcode.Client
	Viewer   *viewer.Viewer
	Migrated bool // the match moved to another host on the last frame

	pilot  *pilot
	flying bool
}

// Profile returns the rider of the swarm's index-th player.
func Profile(index int) []game.Profile {
	return []game.Profile{{Name: game.NewName(fmt.Sprintf("Swarm %d", index)), Colour: uint8(index % game.Colours), Ready: true}}
}

// NewPlayer seats a pilot at a client. One seed always gives the same habits.
func NewPlayer(client *netcode.Client, config viewer.Config, seed uint64, index int) *Player {
	return &Player{Client: client, Viewer: viewer.New(config), pilot: newPilot(seed, uint64(index))}
}

// HoldFlap makes the pilot climb by holding the button, as many people do, in place of tapping it.
func (p *Player) HoldFlap() { p.pilot.holds = true }

// Play runs one frame, as a window does.
func (p *Player) Play(now time.Time) *netcode.Frame {
	if p.flying {
		p.Viewer.Sample(now, 0, p.pilot.read(now))
	}
	frame := p.Client.Update(now, p.Viewer.Controls())
	notices := p.Viewer.Show(now, frame, p.Client).Notices
	p.Migrated = slices.ContainsFunc(notices, func(n netcode.Notice) bool { return n.Kind == netcode.NoticeMigrated })
	if frame != nil && frame.FirstNew <= frame.Predicted {
		p.flying = p.pilot.look(now, frame.World(frame.Predicted), frame.Own[0]) || p.flying
	}
	return frame
}
