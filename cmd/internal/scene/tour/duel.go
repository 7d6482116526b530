package tour

import (
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/transport"
)

// roundTrip is slow enough that the eye can follow a wrong guess.
const roundTrip = 240 * time.Millisecond

// The two riders.
const (
	you = iota
	rival
)

// arena has a floor from end to end, so that a rival who is guessed wrong for good only lands.
var arena = &game.Arena{
	Name: "Tour", Theme: "spire", Width: 960 * game.Unit, Height: 540 * game.Unit, MinRiders: 1, MaxRiders: 2,
	Lava:   game.Lava{Level: 530 * game.Unit},
	Ledges: []game.Ledge{{Rect: game.Rect{Y: 470 * game.Unit, W: 960 * game.Unit, H: 70 * game.Unit}}},
	Nest:   game.Vec{X: 480 * game.Unit, Y: 448 * game.Unit},
	Spawns: []game.Vec{{X: 200 * game.Unit, Y: 448 * game.Unit}, {X: 680 * game.Unit, Y: 448 * game.Unit}},
}

// duel is a real host and two real clients, each behind a slow link, on a clock that can stand still.
type duel struct {
	now    time.Time
	host   *netcode.Host
	riders [2]rider
}

// rider is one machine and the script that flies on it.
type rider struct {
	client *netcode.Client
	link   *transport.Link
	frame  *netcode.Frame
	pilot  pilot
}

func newDuel(now time.Time) *duel {
	network := transport.NewNetwork()
	port := network.Attach()
	d := &duel{now: now, host: netcode.NewHost(port, netcode.HostConfig{Match: netcode.Match{Arena: arena}, Lobby: true})}
	for i, name := range [...]string{you: "You", rival: "Rival"} {
		r := &d.riders[i]
		r.pilot.height = cruiseHeights[i]
		r.link = transport.NewLink(network.Attach(), transport.Conditions{RTT: roundTrip}, 1)
		r.client = netcode.NewClient(r.link, port.Addr(), netcode.ClientConfig{Players: []game.Profile{{Name: game.NewName(name), Colour: uint8(i)}}})
	}
	return d
}

// advance plays on, and returns your machine's frame, or nil until both have a dragon.
func (d *duel) advance(elapsed time.Duration) *netcode.Frame {
	// The other machines live through a frame in small steps, as they would by themselves.
	// On a slow machine the duel slows down, so that no moment falls between two frames.
	const step, longest = 5 * time.Millisecond, 34 * time.Millisecond
	for end := d.now.Add(min(elapsed, longest)); d.now.Before(end); {
		d.now = d.now.Add(min(step, end.Sub(d.now)))
		d.riders[you].link.Flush(d.now)
		d.riders[rival].update(d.now)
		d.host.Update(d.now)
	}
	d.riders[you].update(d.now)
	if frame := d.riders[you].frame; frame != nil && dragonIn(frame.World(frame.Confirmed), d.id(you)) != nil &&
		dragonIn(frame.World(frame.Confirmed), d.id(rival)) != nil {
		return frame
	}
	return nil
}

func (r *rider) update(now time.Time) {
	if r.frame = r.client.Update(now, &r.pilot); r.frame != nil {
		r.pilot.see(dragonIn(r.frame.World(r.frame.Predicted), r.frame.Own[0]))
	}
}

func (d *duel) id(who int) game.DragonID {
	if frame := d.riders[who].frame; frame != nil {
		return frame.Own[0]
	}
	return 0
}

func dragonIn(world *game.World, id game.DragonID) *game.Dragon {
	if seat, ok := world.Find(id); ok && id != 0 {
		return &world.Dragons[seat]
	}
	return nil
}
