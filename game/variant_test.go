package game

import (
	"os"
	"slices"
	"strings"
	"testing"
)

// under returns a round in play with some variants on.
func under(t *testing.T, arena *Arena, mode Mode, riders int, names ...string) *scene {
	t.Helper()
	set, err := ParseVariants(names...)
	if err != nil {
		t.Fatal(err)
	}
	s := newScene(t, arena, mode, riders)
	s.change(Change{Kind: ChangeRound, Mode: mode, Length: 180 * TicksPerSecond, Rules: Rules{Variants: set}})
	s.run(CountdownTicks + 1)
	s.log = nil
	return s
}

// trials measure something that each variant makes greater.
var trials = map[string]struct {
	mode    Mode
	measure func(s *scene) Fixed
}{
	"low-gravity": {measure: func(s *scene) Fixed { return -s.drift(5).Y }},
	"heavy":       {measure: func(s *scene) Fixed { return s.drift(5).Y }},
	"swift":       {measure: func(s *scene) Fixed { s.steer(0, FullSteer); return s.drift(14).X }},
	"gale":        {measure: func(s *scene) Fixed { return abs(s.drift(10).X) }},
	"slippery":    {measure: func(s *scene) Fixed { d := s.fly(0, at(300, 478), at(12, 0)); s.run(20); return d.Pos.X }},
	"brittle":     {measure: func(s *scene) Fixed { d := s.fly(0, at(300, 478), Vec{}); s.run(CrumbleTicks + 5); return d.Pos.Y }},
	"bouncy":      {measure: func(s *scene) Fixed { _, d := charge(s, 600, 0); s.run(1); return d.Vel.X }},
	"rising-lava": {measure: func(s *scene) Fixed { s.run(200); return -s.Lava() }},
	"darkness":    {measure: func(s *scene) Fixed { return oneIf(s.Round.Tuning().Dark) }},
	"lances-only": {measure: func(s *scene) Fixed { return -s.mash(PressFire, EventShot) }},

	"endless-shots": {measure: func(s *scene) Fixed { return s.mash(PressFire, EventShot) }},
	"ricochet":      {measure: func(s *scene) Fixed { s.mash(PressFire, EventShot); return oneIf(s.bounced()) }},
	"long-lances":   {measure: func(s *scene) Fixed { s.run(PikeTicks); return s.Dragons[0].Reach() }},
	"no-lunge":      {measure: func(s *scene) Fixed { return -s.mash(PressLunge, EventLunge) }},
	"quick-lunge":   {measure: func(s *scene) Fixed { return s.mash(PressLunge, EventLunge) }},
	"friendly-fire": {ModeWaves, func(s *scene) Fixed { s.beat(0, 1); return Fixed(s.count(EventDeath)) }},
	"shields":       {measure: func(s *scene) Fixed { s.beat(0, 1); return Fixed(s.count(EventBlock)) }},
	"lucky-dip":     {measure: func(s *scene) Fixed { return Fixed(s.Dragons[0].Held) }},
	"plenty":        {measure: func(s *scene) Fixed { s.run(200); return Fixed(s.count(EventAnnounce)) }},
	"no-items":      {measure: func(s *scene) Fixed { s.run(200); return -Fixed(s.count(EventAnnounce)) }},
	"no-ghosts":     {ModeCrowns, func(s *scene) Fixed { s.beat(0, 1); s.run(RespawnTicks); return oneIf(!s.Dragons[1].Ghost) }},
	"random":        {measure: func(s *scene) Fixed { return oneIf(s.Round.Drawn != 0) }},
	"no-help": {ModeCrowns, func(s *scene) Fixed {
		s.Dragons[0].Score = 2
		s.sweepBout()
		s.nextBout()
		return -Fixed(s.Dragons[1].Ammo)
	}},
}

func oneIf(condition bool) Fixed {
	if condition {
		return 1
	}
	return 0
}

func (s *scene) drift(ticks int) Vec {
	d := s.fly(0, at(300, 280), Vec{})
	s.run(ticks)
	return d.Pos.minus(at(300, 280))
}

func (s *scene) mash(button Buttons, kind EventKind) Fixed {
	s.fly(0, at(500, 478), Vec{})
	for range 2 * LungeRest {
		s.press(0, button)
		s.run(1)
	}
	return Fixed(s.count(kind))
}

func (s *scene) bounced() bool {
	return slices.ContainsFunc(s.log, func(e Event) bool { return e.Kind == EventSpark && e.Count > 1<<31 })
}

func TestEachVariantDoesWhatItSays(t *testing.T) {
	arena := openSky(Ledge{Rect: box(0, 500, 1280, 30)}, Ledge{Rect: box(900, 400, 20, 100)})
	arena.Spots = []Vec{at(100, 350), at(700, 100), at(1000, 350), at(1200, 350)}
	for variant := range EveryVariant.All() {
		name := variant.String()
		if trial, found := trials[name]; found {
			if plain, varied := trial.measure(under(t, arena, trial.mode, 3)), trial.measure(under(t, arena, trial.mode, 3, name)); varied <= plain {
				t.Errorf("%s: %d, and %d without it", name, varied, plain)
			}
			continue
		}
		tuning := under(t, arena, ModeMelee, 0, name).Round.Tuning()
		var missing []string
		for item := ItemNone + 1; item < ItemKinds; item++ {
			if !appears(item, tuning.banned) {
				missing = append(missing, "no-"+item.String())
			}
		}
		want(t, "items switched off", strings.Join(missing, " "), name)
	}
}

func appears(item Item, banned itemSet) bool {
	for lot := range uint32(100) {
		if drawItem(lot, banned) == item {
			return true
		}
	}
	return false
}

func TestEveryItemHasASwitch(t *testing.T) {
	for item := ItemNone + 1; item < ItemKinds; item++ {
		want(t, "no-"+item.String()+" exists", slices.Contains(variantNames, "no-"+item.String()), true)
	}
}

func TestEachBoutDrawsAnotherVariantThatIsNotOnAlready(t *testing.T) {
	s, seen := under(t, openSky(), ModeCrowns, 2, "random", "heavy"), Variants(0)
	for range 60 {
		last := s.Round.Drawn
		s.Round.Phase, s.Round.GoesOn = PhaseResults, true
		s.change(Change{Kind: ChangeRound, NextBout: true})
		drawn := s.Round.Drawn
		want(t, "one new variant", len(drawn.Names()) == 1 && drawn&(last|s.Round.Rules.Variants) == 0, true)
		seen |= drawn
	}
	want(t, "ten or more came up", len(seen.Names()) >= 10, true)
}

func TestVariantsAndPresetsAreReadAsPeopleTypeThem(t *testing.T) {
	set, err := ParseVariants(" Low Gravity\r", "NO_RAIL", "Eruption")
	want(t, "set", set.String(), "low-gravity, brittle, rising-lava, no-rail")
	want(t, "error", err, nil)
	again, _ := ParseVariants(EveryVariant.Names()...)
	want(t, "every name", again, EveryVariant)
	if _, err := ParseVariants("gale", "tiny"); err == nil || !strings.Contains(err.Error(), `unknown variant "tiny"`) {
		t.Errorf("got %v", err)
	}
	for _, preset := range Presets() {
		set, _ := ParseVariants(preset.Title())
		want(t, preset.Name+" is its own name", set == preset.Variants && set.Valid(), true)
	}
}

func TestAFriendsDeathCostsAPoint(t *testing.T) {
	s := under(t, openSky(), ModeWaves, 2, "friendly-fire")
	s.Dragons[0].Score = 3
	s.beat(0, 1)
	want(t, "score and kills", [2]int{int(s.Dragons[0].Score), int(s.Dragons[0].Kills)}, [2]int{2, 0})
}

func TestTheManualNamesEveryVariantAndPreset(t *testing.T) {
	page, err := os.ReadFile("../docs/players/variants.md")
	want(t, "error", err, nil)
	for _, name := range append(namesOf(Presets(), func(p Preset) string { return p.Name }), variantNames...) {
		want(t, name+" is in the manual", strings.Contains(string(page), "`"+name+"`"), true)
	}
}
