// Package settings keeps the player's choices and personal bests in commented
// TOML files that may also be edited by hand.
//
// A save rewrites only the values that this copy of the game changed. Comments,
// keys from a newer release and another copy's changes all stay. The package
// knows keys and buttons only by name, so it needs no Ebitengine.
package settings

import (
	"slices"
	"strings"
	"time"

	"wyrmlance/game"
	"wyrmlance/game/bot"
	"wyrmlance/netcode"
	"wyrmlance/render/smooth"
)

const (
	// FullVolume is the loudest setting of a volume.
	FullVolume = 100
	// SlowestSpeed is the least speed of an offline game, in percent.
	SlowestSpeed = 50
	// FullSpeed is the usual one.
	FullSpeed = 100
	// MaxSTUN is how many STUN servers can be listed.
	MaxSTUN = 4

	recentPath      = "network.recent"
	maxRecent       = 8
	maxAddressRunes = 300
)

// Settings is everything that the player has chosen.
type Settings struct {
	Name           string // empty until the player picks one
	Crest, Pattern int    // worn once they are unlocked
	Colour         int    // below game.Colours
	Taught         bool   // the first flight's prompts have been seen
	Speed          int    // of an offline game

	Music, Effects int // volumes, up to FullVolume

	Fullscreen, Vsync bool
	Shake, Flashes    bool
	LargeText         bool
	Quality           Quality
	Smoothing         smooth.Mode

	Recent         []string // addresses, newest first; see Remember
	Delay          netcode.InputDelay
	OpenRouterPort bool
	STUN           []string // empty for the game's own
	MeetingServer  string   // likewise
	HideCodes      bool

	Match      LastMatch
	Rotation   Rotation
	Sets       Sets
	Difficulty game.Difficulty // of the quest
	Controls   Controls
}

// Quality is how many effects are drawn.
type Quality uint8

// The qualities. With QualityAuto the game measures the machine.
const (
	QualityAuto Quality = iota
	QualityLow
	QualityMedium
	QualityHigh
)

func (q Quality) String() string {
	return [...]string{"auto", "low", "medium", "high"}[min(q, QualityHigh)]
}

// Default returns what a file means by leaving a setting out.
func Default() Settings {
	return Settings{
		Speed: FullSpeed,
		Music: 70, Effects: FullVolume,
		Vsync: true, Shake: true, Flashes: true,
		Smoothing: smooth.Lerp,
		Match:     LastMatch{Bots: 5, Skills: bot.MixOf(game.SkillSquire), Round: 3 * time.Minute, Rules: game.Rules{Crowns: game.DefaultCrowns}},
		Controls:  DefaultControls(),
	}
}

// firstRun returns the settings of a new data folder.
func firstRun() Settings {
	s := Default()
	s.Match.Mode, s.Match.Bots = game.ModeCrowns, 3
	return s
}

// Remember puts an address first among the recent ones.
func (s *Settings) Remember(address string) {
	s.Recent = cleanAddresses(append([]string{address}, s.Recent...))
}

func cleanAddresses(addresses []string) []string {
	var kept []string
	for _, address := range addresses {
		address = game.CleanText(address, maxAddressRunes)
		known := slices.ContainsFunc(kept, func(other string) bool { return strings.EqualFold(other, address) })
		if address != "" && !known && len(kept) < maxRecent {
			kept = append(kept, address)
		}
	}
	return kept
}

func cleanSTUN(servers []string) []string {
	servers = cleanAddresses(servers)
	for i := range servers {
		servers[i] = strings.ToLower(servers[i])
	}
	return servers[:min(len(servers), MaxSTUN)]
}

// fields lays out settings.toml. A path, once released, keeps its meaning.
func (s *Settings) fields() []field {
	return append([]field{
		{"name", "Up to 16 characters.", text(&s.Name, func(name string) string { return game.NewName(name).String() })},
		{"colour", "", number(&s.Colour, game.Colours-1)},
		{"crest", "Worn once it is unlocked.", number(&s.Crest, game.Crests-1)},
		{"pattern", "Worn once it is unlocked.", number(&s.Pattern, game.Patterns-1)},
		{"taught", "false shows the first flight's prompts again.", flag(&s.Taught)},
		{"speed", "Of an offline game, in percent.", numberFrom(&s.Speed, SlowestSpeed, FullSpeed)},

		{"sound.music", "", number(&s.Music, FullVolume)},
		{"sound.effects", "", number(&s.Effects, FullVolume)},

		{"display.fullscreen", "", flag(&s.Fullscreen)},
		{"display.vsync", "", flag(&s.Vsync)},
		{"display.shake", "", flag(&s.Shake)},
		{"display.flashes", "", flag(&s.Flashes)},
		{"display.large_text", "Makes small text a quarter larger, wherever there is room.", flag(&s.LargeText)},
		{"display.quality", "How many effects are drawn.", choice(&s.Quality, QualityAuto, QualityLow, QualityMedium, QualityHigh)},
		{"display.smoothing", "How riders are drawn between ticks.", choice(&s.Smoothing, smooth.Lerp, smooth.Curve, smooth.Ahead, smooth.Raw)},

		{"network.input_delay", "In ticks. Less answers your keys sooner; more shows rivals more truly.", choice(&s.Delay, netcode.DelayAuto, netcode.DelayNone, netcode.DelayOneTick, netcode.DelayTwoTicks)},
		{"network.open_router_port", "Whether hosting asks the router to let friends in.", flag(&s.OpenRouterPort)},
		{"network.meeting_server", `For short codes, a relay and the public list; "" is the game's own, if it has one, or "none".`, text(&s.MeetingServer, strings.TrimSpace)},
		{"network.stun", `Up to four servers to ask for your address when you invite; [] is the game's own, or ["none"].`, list(&s.STUN, cleanSTUN)},
		{"network.hide_codes", "Keeps invites and your public address off the screen.", flag(&s.HideCodes)},
		{recentPath, "The 8 addresses joined last, newest first.", list(&s.Recent, cleanAddresses)},

		{"quest.difficulty", "", choice(&s.Difficulty, game.Difficulties()...)},

		{"match.mode", "", choice(&s.Match.Mode, game.Modes()...)},
		{"match.arena", `A name or a file; "" rotates.`, text(&s.Match.Arena, strings.TrimSpace)},
		{"match.rotation_adds", "Your own arenas that are in the rotation.", list(&s.Rotation.Adds, trimAll)},
		{"match.rotation_skips", "The game's arenas that are not.", list(&s.Rotation.Skips, trimAll)},
		{"match.bots", "", number(&s.Match.Bots, game.MaxRiders)},
		{"match.skill", "", skills(&s.Match.Skills)},
		{"match.round", "", duration(&s.Match.Round, 5*time.Second, time.Hour)},
		{"match.crowns", "How many win a match of Crowns.", crowns(&s.Match.Rules.Crowns)},
		{"match.variants", `Such as ["gale", "no-rail"]; "wyrmlance-lab variants" lists them.`, variants(&s.Match.Rules.Variants)},
		{setsPath, `Up to 16 sets of variants, each as "Name: gale, no-rail", with up to 20 characters in its name.`, list((*[]string)(&s.Sets), trimAll)},
	}, s.Controls.fields()...)
}
