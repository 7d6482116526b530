// Package rerun is all that a live match shows again: its last kill, its highlights
// and its last seconds as a clip. It works from memory, and never touches the match.
package rerun

import (
	"slices"
	"time"

	"wyrmlance/cmd/internal/clip/maker"
	"wyrmlance/cmd/internal/highlight"
	"wyrmlance/cmd/internal/reel"
	"wyrmlance/cmd/internal/scene"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/game/awards"
)

const (
	// The last kill plays from this many ticks before it to this many after.
	// A kill may end the round, so the results wait for the ticks after.
	ticksBefore, ticksAfter = 18, 9
	// Between bouts it begins later, so that it is over when the tally begins.
	ticksBeforeInBout = 8
	// lateSkip is how long after a show a press was still meant for it.
	lateSkip = 500 * time.Millisecond
)

// Reruns follows one match.
type Reruns struct {
	env    *scene.Env
	recent reel.Recent
	round  game.Round

	kill       awards.Highlight // the last, in this round or in the one that has just ended
	killReel   reel.Reel
	killPlayed bool
	candidates []highlight.Shot // of the match in progress
	highlights []highlight.Shot // of the last that ended

	show     highlight.Show
	watching bool // the show is of the highlights
	shownAt  time.Time
}

// New returns Reruns that have seen nothing.
func New(env *scene.Env) *Reruns { return &Reruns{env: env, show: highlight.Show{Env: env}} }

// Watch takes each confirmed tick, after the tally has.
func (r *Reruns) Watch(world *game.World, tally *awards.Tally, seated bool) {
	round := &world.Round
	if round.Number != r.round.Number || round.Clock < r.round.Clock {
		r.beginRound(round, seated)
	}
	r.recent.Add(world)
	r.round = *round
	r.watchKill(world.Tick, tally)

	wanted := tally.Highlights()
	r.candidates = slices.DeleteFunc(r.candidates, func(s highlight.Shot) bool { return !slices.Contains(wanted, s.Highlight) })
	for _, h := range wanted {
		if h.To == world.Tick {
			r.keep(h)
		}
	}
	if round.Phase == game.PhaseResults && !round.GoesOn && round.PhaseAge >= awards.AfterTicks && !r.Watching() {
		r.highlights = r.highlights[:0]
		for _, h := range wanted {
			if at := slices.IndexFunc(r.candidates, func(s highlight.Shot) bool { return s.Highlight == h }); at >= 0 {
				r.highlights = append(r.highlights, r.candidates[at])
			}
		}
	}
}

// keep cuts a highlight out, unless a resync has skipped its moment.
func (r *Reruns) keep(h awards.Highlight) {
	if cut := r.recent.Cut(nil); cut[0].Tick < h.At {
		r.candidates = append(r.candidates, highlight.Shot{Highlight: h, Source: maker.Source{Reel: cut}})
	}
}

// beginRound gives the screen back to one who has to fly.
func (r *Reruns) beginRound(round *game.Round, seated bool) {
	r.killPlayed = false
	if !r.watching {
		r.show.Stop()
	} else if r.show.Playing() && seated && round.Phase != game.PhaseLobby {
		r.show.Stop()
		r.env.Notices.Tell("The next round begins. The highlights are in the menu, and in Replays.")
	}
}

func (r *Reruns) watchKill(tick game.Tick, tally *awards.Tally) {
	kill, killed := tally.LastKill()
	switch results := r.round.Phase == game.PhaseResults; {
	case !killed && r.round.Phase != game.PhaseCountdown:
		r.killReel = r.killReel[:0]
	case !killed:
	case tick == kill.At+ticksAfter || tick == kill.To:
		if r.kill, r.killReel = kill, r.recent.Cut(r.killReel); r.killReel[0].Tick >= kill.At {
			r.killReel = r.killReel[:0]
		}
	case r.round.GoesOn && r.round.PhaseAge >= game.SlowKillTicks && results && !r.watching:
		r.show.Stop()
	}
	// One who catches up late in the results should get to read them.
	due := r.round.Phase == game.PhaseResults && r.round.PhaseAge >= ticksAfter && r.round.PhaseAge < game.ResultsTicks/4
	if due && !r.killPlayed && len(r.killReel) > 0 && !r.Watching() {
		shot := highlight.Shot{Highlight: r.kill, Source: maker.Source{Reel: slices.Clone(r.killReel)}}
		if shot.From, shot.To = shot.At-ticksBefore, shot.At+ticksAfter; r.round.GoesOn {
			shot.From = shot.At - ticksBeforeInBout
		}
		r.killPlayed, r.watching = true, false
		r.show.Play(shot)
	}
}

// Playing reports whether a show should be drawn in place of the match.
func (r *Reruns) Playing() bool { return r.show.Playing() }

// Watching reports whether it is the highlights, which take the player's hands off their dragon.
func (r *Reruns) Watching() bool { return r.watching && r.show.Playing() }

// Settled reports whether no press can be meant for a show.
func (r *Reruns) Settled() bool { return !r.Playing() && r.env.Now.Sub(r.shownAt) > lateSkip }

// HasHighlights reports whether the last match to end left any.
func (r *Reruns) HasHighlights() bool { return len(r.highlights) > 0 }

// PlayHighlights shows them, if there are any.
func (r *Reruns) PlayHighlights() {
	if r.HasHighlights() {
		r.watching = true
		r.show.Play(r.highlights...)
	}
}

// Stop ends any show.
func (r *Reruns) Stop() { r.show.Stop() }

// Control takes a frame's input while a show is playing.
func (r *Reruns) Control(in *widget.Input) {
	if r.watching {
		r.show.Control(in)
	} else if in.Has(widget.Ready) || in.Click {
		r.show.Stop()
	}
}

// Update moves any show on.
func (r *Reruns) Update() {
	if r.show.Update(); r.Playing() {
		r.shownAt = r.env.Now
	}
}

var lastKillHints = []ui.Hint{highlight.ClipHint, {Intent: widget.Ready, Action: "Skip"}}

// Draw covers the screen with the show.
func (r *Reruns) Draw() {
	if r.watching {
		r.show.Draw(highlight.Hints)
	} else {
		r.show.Draw(lastKillHints)
	}
}

// ClipsKill reports whether a clip would be of the last kill, as it is from a round's end until play resumes.
func (r *Reruns) ClipsKill() bool {
	return len(r.killReel) > 0 && (r.round.Phase == game.PhaseResults || r.round.Phase == game.PhaseCountdown)
}

// Clip returns an order for what the player has just seen.
func (r *Reruns) Clip(follow game.DragonID) maker.Order {
	switch {
	case r.Watching():
		return r.show.Shot().Clip()
	case r.ClipsKill():
		return highlight.Shot{Highlight: r.kill, Source: maker.Source{Reel: slices.Clone(r.killReel)}}.Clip()
	}
	if cut := r.recent.Cut(nil); len(cut) > 0 {
		return maker.Source{Reel: cut}.Ending(cut[len(cut)-1].Tick, follow)
	}
	return maker.Order{}
}
