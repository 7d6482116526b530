package sound

import (
	"cmp"
	"slices"

	"wyrmlance/assets/sounds"
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
	"wyrmlance/render/smooth"
)

// voicing is a sound and how to play it.
type voicing struct {
	sound      sounds.Sound
	semitones  float64
	softer     float32 // the share of its gain to take off
	tuned      bool    // it must stay in tune with the music
	everywhere bool    // it has no place in the arena, and is for every player
	own        bool
}

var eventSounds = [game.EventKinds]voicing{
	game.EventFlap:        {sound: sounds.Flap},
	game.EventAim:         {sound: sounds.Aim},
	game.EventShot:        {sound: sounds.Shot},
	game.EventClash:       {sound: sounds.Clash},
	game.EventDeath:       {sound: sounds.Death},
	game.EventRespawn:     {sound: sounds.Respawn, tuned: true},
	game.EventPickup:      {sound: sounds.Pickup, tuned: true},
	game.EventCharge:      {sound: sounds.ShieldCharge},
	game.EventJetpack:     {sound: sounds.Ignition},
	game.EventWarp:        {sound: sounds.Warp},
	game.EventRail:        {sound: sounds.Rail},
	game.EventFirebomb:    {sound: sounds.Throw},
	game.EventShield:      {sound: sounds.Shield, tuned: true},
	game.EventBurst:       {sound: sounds.Burst},
	game.EventBlock:       {sound: sounds.Block},
	game.EventBump:        {sound: sounds.Bump},
	game.EventSpark:       {sound: sounds.Spark},
	game.EventAnnounce:    {sound: sounds.Announce, tuned: true},
	game.EventGrab:        {sound: sounds.Grab},
	game.EventEscape:      {sound: sounds.Escape},
	game.EventCrumble:     {sound: sounds.Crumble},
	game.EventHunter:      {sound: sounds.Hunter},
	game.EventEgg:         {sound: sounds.Egg, tuned: true},
	game.EventHatch:       {sound: sounds.Hatch},
	game.EventWound:       {sound: sounds.Wound},
	game.EventStreak:      {sound: sounds.Streak, tuned: true},
	game.EventCountdown:   {sound: sounds.Count, tuned: true, everywhere: true},
	game.EventSuddenDeath: {sound: sounds.SuddenDeath, tuned: true, everywhere: true},
	game.EventWave:        {sound: sounds.Wave, tuned: true, everywhere: true},
	game.EventWaveDone:    {sound: sounds.WaveLost, tuned: true, everywhere: true},
	game.EventRoundEnd:    {sound: sounds.RoundOver, tuned: true, everywhere: true},
	game.EventLunge:       {sound: sounds.Lunge},
	game.EventDash:        {sound: sounds.Dash},
	game.EventMiss:        {sound: sounds.Miss},
	game.EventParry:       {sound: sounds.Parry, tuned: true},
	game.EventReload:      {sound: sounds.ShotWon},
	game.EventPike:        {sound: sounds.Pike},
	game.EventBreath:      {sound: sounds.Breath},
	game.EventSpurs:       {sound: sounds.Spurs},
	game.EventDrop:        {sound: sounds.Drop, tuned: true},
	game.EventHaunt:       {sound: sounds.Haunt},
	game.EventGust:        {sound: sounds.Gust},
	game.EventFlood:       {sound: sounds.Flood, tuned: true, everywhere: true},
	game.EventMatchEnd:    {sound: sounds.Coronation, tuned: true, everywhere: true},
	game.EventLay:         {sound: sounds.Lay, tuned: true, everywhere: true},
	game.EventTake:        {sound: sounds.Take, tuned: true},
	game.EventSteal:       {sound: sounds.Steal, tuned: true, everywhere: true},
	game.EventHeave:       {sound: sounds.Heave},
	game.EventToss:        {sound: sounds.Toss},
	game.EventFumble:      {sound: sounds.Fumble},
	game.EventNest:        {sound: sounds.Nest, tuned: true, everywhere: true},
	game.EventGoal:        {sound: sounds.Goal, tuned: true, everywhere: true},
	game.EventTell:        {sound: sounds.Growl, everywhere: true},
	game.EventRush:        {sound: sounds.Rush, everywhere: true},
	game.EventStagger:     {sound: sounds.Stagger, tuned: true, everywhere: true},
}

// A trial's rings chime as eggs do, each a step higher on notes that suit the music.
var ringTune = [...]float64{0, 2, 5, 7, 9, 12, 14, 17}

var windUps = map[game.Item]sounds.Sound{
	game.ItemJetpack:  sounds.JetCharge,
	game.ItemWarp:     sounds.WarpCharge,
	game.ItemRail:     sounds.RailCharge,
	game.ItemFirebomb: sounds.Fuse,
	game.ItemShield:   sounds.ShieldCharge,
	game.ItemAmmo:     sounds.Reload,
	game.ItemPike:     sounds.PikeCharge,
	game.ItemBreath:   sounds.Inhale,
	game.ItemSpurs:    sounds.SpursCharge,
}

// tells holds those that are not the growl before fire.
var tells = map[game.Move]sounds.Sound{game.MoveCharge: sounds.Snort, game.MoveVolley: sounds.Cock, game.MoveBrood: sounds.Chitter}

// soundsOf returns a cue's sound, and one that may go with it.
func soundsOf(c *cue.Cue, view *smooth.View) (first, second voicing) {
	e := &c.Event
	if e.Kind >= game.EventKinds {
		return first, second // from a replay of a later release
	}
	first = eventSounds[e.Kind]
	switch {
	case e.Kind == game.EventFlap && !c.Own:
		// Lower and softer, so that the player's own beat stands out.
		first.semitones, first.softer = -2.5, 0.5
	case e.Kind == game.EventRespawn && !c.Own:
		first.semitones, first.softer = -12, 0.5
	case e.Kind == game.EventDeath:
		return deathSounds(e, view)
	case e.Kind == game.EventCharge:
		first.sound = windUps[game.Item(e.Detail)]
	case e.Kind == game.EventTell:
		first.sound = cmp.Or(tells[game.Move(e.Detail)], first.sound)
	case e.Kind == game.EventJetpack:
		second.sound = sounds.Roar
	case e.Kind == game.EventEgg:
		first.semitones = ringTune[uint16(e.Amount)%uint16(len(ringTune))]
	case e.Kind == game.EventStreak && e.Amount >= 5:
		first.semitones = 5
	case e.Kind == game.EventCountdown && e.Amount == 0:
		first.sound = sounds.Go
	case e.Kind == game.EventWaveDone && e.Detail == 1:
		first.sound = sounds.WaveWon
	case e.Kind == game.EventParry && game.Cause(e.Detail) == game.CauseBolt:
		first.sound = sounds.Return
	case e.Kind == game.EventGoal && len(view.Own) > 0 && !playerWon(e, view):
		first.sound = sounds.GoalAgainst
	case e.Kind == game.EventRoundEnd:
		first.sound = endSound(e, view)
	case e.Kind == game.EventMatchEnd && len(view.Own) > 0 && !playerWon(e, view):
		first.sound = sounds.RoundOver
	}
	return first, second
}

func deathSounds(e *game.Event, view *smooth.View) (first, second voicing) {
	first.sound, second.tuned = sounds.Death, true
	if seat, ok := view.State.Find(e.Actor); ok && view.State.Dragons[seat].Breed == game.BreedMite {
		first.sound = sounds.Squash
	} else if ok && view.State.Dragons[seat].Role == game.RoleBoss {
		first.semitones = -9
	}
	if game.Cause(e.Detail) == game.CauseLava {
		first.sound = sounds.LavaDeath
	}
	if slices.Contains(view.Own, e.Actor) {
		second.sound = sounds.OwnDeath
	} else if slices.Contains(view.Own, e.Other) {
		second.sound = sounds.Kill
	}
	return first, second
}

// endSound is brief after a bout: the fanfare is for the end of the match.
func endSound(end *game.Event, view *smooth.View) sounds.Sound {
	round, won := &view.Confirmed.Round, playerWon(end, view)
	switch {
	case round.Mode.HasBouts() && round.GoesOn && won:
		return sounds.Crown
	case round.Mode.HasBouts():
		return sounds.BoutOver
	case won:
		return sounds.Victory
	default:
		return sounds.RoundOver
	}
}

func playerWon(end *game.Event, view *smooth.View) bool {
	state := view.Confirmed
	if state.Round.Mode == game.ModeWaves || state.Round.Mode == game.ModeQuest {
		return state.Wave.Won
	}
	team := game.Team(end.Detail)
	return slices.ContainsFunc(view.Own, func(id game.DragonID) bool {
		seat, seated := state.Find(id)
		return id == end.Actor || seated && team != game.TeamNone && state.Dragons[seat].Team == team
	})
}
