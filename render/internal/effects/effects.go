// Package effects draws what happens and what flies about. A particle is placed
// in closed form from its event's key and age, so a rollback cannot double one
// and a frozen view holds still.
package effects

import (
	"cmp"
	"slices"

	"wyrmlance/assets/palette"
	"wyrmlance/game"
	"wyrmlance/netcode/frames"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/smooth"
)

// Painter draws one view.
type Painter struct {
	*stage.Stage
	View  *smooth.View
	Theme *palette.Theme
	// Flashes allows sudden bright light and blinking.
	Flashes bool
	// Crowded takes the trails and some of the light from rivals, and thins their effects.
	Crowded bool

	own [frames.MaxLocalPlayers]*smooth.Dragon
}

// moment is one effect at one place on screen.
type moment struct {
	*Painter
	*smooth.Effect
	at   stage.Vec
	seed stage.Dice
	// minor is set for what happens to others in a crowd, which gets less show.
	minor bool
}

// look is how long a kind of event shows, how far it reaches and how it is drawn.
type look struct {
	ticks, reach float64
	draw         func(moment)
}

var looks = [game.EventKinds]look{
	game.EventFlap:     {7, 50, moment.flap},
	game.EventShot:     {5, 90, moment.shot},
	game.EventClash:    {10, 110, moment.clash},
	game.EventDeath:    {smooth.EffectTicks, 420, moment.death},
	game.EventRespawn:  {12, 120, moment.respawn},
	game.EventPickup:   {9, 70, moment.pickup},
	game.EventJetpack:  {9, 80, moment.ignite},
	game.EventWarp:     {12, 90, moment.warp},
	game.EventRail:     {12, game.RailRange.Float() + 60, moment.rail},
	game.EventFirebomb: {6, 60, moment.ignite},
	game.EventShield:   {7, 70, moment.block},
	game.EventBurst:    {20, 160, moment.burst},
	game.EventBlock:    {12, 110, moment.block},
	game.EventBump:     {8, 60, moment.bump},
	game.EventSpark:    {8, 70, moment.spark},
	game.EventGrab:     {14, 110, moment.splash},
	game.EventEscape:   {14, 110, moment.splash},
	game.EventCrumble:  {smooth.EffectTicks, 700, moment.crumble},
	game.EventHunter:   {20, 160, moment.omen},
	game.EventEgg:      {10, 70, moment.pickup},
	game.EventHatch:    {18, 140, moment.hatch},
	game.EventWound:    {14, 170, moment.wound},
	game.EventStreak:   {18, 120, moment.streak},
}

// Events draws the view's effects.
func (p *Painter) Events() {
	for i := range p.View.Effects {
		e := &p.View.Effects[i]
		if e.Kind >= game.EventKinds || e.Age >= looks[e.Kind].ticks {
			continue
		}
		key, look := e.Key(), &looks[e.Kind]
		m := moment{Painter: p, Effect: e, seed: stage.Dice(uint64(key.Kind)<<56 ^ uint64(key.Actor)<<24 ^ uint64(key.Which))}
		m.minor = p.ownInCrowd() && !slices.Contains(p.View.Own, e.Actor) && !slices.Contains(p.View.Own, e.Other)
		for m.at = range p.Copies(pointOf(e.At), look.reach) {
			look.draw(m)
		}
		if e.Kind == game.EventWarp {
			for m.at = range p.Copies(pointOf(e.To), look.reach) {
				m.arrive()
			}
		}
	}
}

// actor returns the dragon that an event is about, or a stand-in if it has left.
func (m moment) actor() *game.Dragon {
	if seat, ok := m.View.State.Find(m.Actor); ok {
		return &m.View.State.Dragons[seat]
	}
	return cmp.Or(StandIn(m.Actor), &standIns[game.RoleEnemy])
}

var standIns = [...]game.Dragon{game.RoleEnemy: {Role: game.RoleEnemy}, game.RoleHunter: {Role: game.RoleHunter}, game.RoleBoss: {Role: game.RoleBoss}}

// StandIn returns a dragon to show for a foe that has left the state, or nil if the ID is no foe's.
func StandIn(id game.DragonID) *game.Dragon {
	if role, ok := id.Foe(); ok {
		return &standIns[role]
	}
	return nil
}
