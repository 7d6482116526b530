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
	"wyrmlance/render/geom"
	"wyrmlance/render/internal/gfx"
	"wyrmlance/render/smooth"
)

// Painter draws one view.
type Painter struct {
	*gfx.Batch
	View  *smooth.View
	Theme *palette.Theme
	// Flashes allows sudden bright light and blinking.
	Flashes bool
	// Crowded takes the trails and some of the light from rivals, and thins their effects.
	Crowded bool

	own [frames.MaxLocalPlayers]*smooth.Dragon
}

// instance is one effect at one place on screen.
type instance struct {
	*Painter
	*smooth.Effect
	at   geom.Point
	seed gfx.Rand
	// minor is set for what happens to others in a crowd, which gets less show.
	minor bool
}

// visual is how long a kind of event shows, how far it reaches and how it is drawn.
type visual struct {
	ticks, reach float64
	draw         func(instance)
}

var visuals = [game.EventKinds]visual{
	game.EventFlap:     {7, 50, instance.flap},
	game.EventShot:     {5, 90, instance.shot},
	game.EventClash:    {10, 110, instance.clash},
	game.EventDeath:    {smooth.EffectTicks, 420, instance.death},
	game.EventRespawn:  {12, 120, instance.respawn},
	game.EventPickup:   {9, 70, instance.pickup},
	game.EventJetpack:  {9, 80, instance.ignite},
	game.EventWarp:     {12, 90, instance.warp},
	game.EventRail:     {12, game.RailRange.Float() + 60, instance.rail},
	game.EventFirebomb: {6, 60, instance.ignite},
	game.EventShield:   {7, 70, instance.block},
	game.EventBurst:    {20, 160, instance.burst},
	game.EventBlock:    {12, 110, instance.block},
	game.EventBump:     {8, 60, instance.bump},
	game.EventSpark:    {8, 70, instance.spark},
	game.EventGrab:     {14, 110, instance.splash},
	game.EventEscape:   {14, 110, instance.splash},
	game.EventCrumble:  {smooth.EffectTicks, 700, instance.crumble},
	game.EventHunter:   {20, 160, instance.omen},
	game.EventEgg:      {10, 70, instance.pickup},
	game.EventHatch:    {18, 140, instance.hatch},
	game.EventWound:    {14, 170, instance.wound},
	game.EventStreak:   {18, 120, instance.streak},
	game.EventDash:     {7, 60, instance.dash},
	game.EventMiss:     {8, 50, instance.miss},
	game.EventParry:    {10, 150, instance.parry},
	game.EventReload:   {reloadTicks, 300, instance.reload},
	game.EventPike:     {9, 70, instance.pickup},
	game.EventSpurs:    {9, 70, instance.pickup},
	game.EventDrop:     {9, 70, instance.pickup},
	game.EventGust:     {9, 160, instance.gust},
	game.EventLay:      {10, 90, instance.claim},
	game.EventTake:     {10, 90, instance.claim},
	game.EventNest:     {10, 90, instance.claim},
	game.EventSteal:    {16, 130, instance.steal},
	game.EventToss:     {7, 60, instance.dash},
	game.EventFumble:   {8, 80, instance.fumble},
	game.EventGoal:     {smooth.EffectTicks, 280, instance.goal},
	game.EventRush:     {10, 130, instance.rush},
	game.EventStagger:  {16, 170, instance.stagger},
}

// Events draws the view's effects.
func (p *Painter) Events() {
	for i := range p.View.Effects {
		e := &p.View.Effects[i]
		if e.Kind >= game.EventKinds || e.Age >= visuals[e.Kind].ticks {
			continue
		}
		key, look := e.Key(), &visuals[e.Kind]
		m := instance{Painter: p, Effect: e, seed: gfx.Rand(uint64(key.Kind)<<56 ^ uint64(key.Actor)<<24 ^ uint64(key.Which))}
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
func (m instance) actor() *game.Dragon {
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

func pointOf(p game.Point) geom.Point { return geom.Pt(float64(p.X), float64(p.Y)) }

func plus(p geom.Point, x, y float64) geom.Point { return geom.Pt(p.X+x, p.Y+y) }

func polar(p geom.Point, angle, radius float64) geom.Point {
	return gfx.At(p).Turned(angle).Point(radius, 0)
}
