package awards

import (
	"cmp"
	"fmt"
	"slices"

	"wyrmlance/game"
)

// MaxHighlights is how many a match has at most.
const MaxHighlights = 5

// A highlight runs from leadTicks before its moment to AfterTicks after it.
const (
	leadTicks  = 2 * game.TicksPerSecond
	AfterTicks = game.TicksPerSecond
)

// Highlight is a moment that is worth seeing again.
type Highlight struct {
	Title   string // such as "Return to sender"
	Caption string // such as "Ash turns a bolt and shoots Bo with it"
	// It lies within one round, but To may be past the end of a recording.
	From, At, To game.Tick
	Hero, Rival  game.DragonID // either may be zero
	Place        game.Point

	kind  kind
	worth int
}

// kind is a reason to see a moment again.
type kind int

const (
	returnedBolt kind = iota
	felledBoss
	comeback
	severalAtOnce
	broughtHome
	narrowJoust
	struckBack
	wonMatch
	rampage
	shoved
	fromAbove
	firstBlood
	cleanKill
	kinds
)

// tales holds each kind's title and its least worth, the best first.
var tales = [kinds]struct {
	title string
	worth int
}{
	returnedBolt: {"Return to sender", 90}, felledBoss: {"Giant killer", 85}, comeback: {"The comeback", 75},
	severalAtOnce: {"Two at once", 70}, broughtHome: {"Safely home", 65}, narrowJoust: {"By a whisker", 56},
	struckBack: {"Riposte", 55}, wonMatch: {"The final blow", 50}, rampage: {"Rampage", 40},
	shoved: {"A hot bath", 35}, fromAbove: {"Out of the sky", 25}, firstBlood: {"First blood", 10},
	cleanKill: {"A clean kill", 5},
}

var chainTitles = map[int]string{3: "Three at once", 4: "Four at once"}

// Highlights returns the match's best moments so far, the best first, and no two of a kind.
// The slice is valid until the next Watch.
func (t *Tally) Highlights() []Highlight { return t.highlights }

// LastKill returns the round's last kill by a rider, or the fall that decided a bout.
func (t *Tally) LastKill() (Highlight, bool) { return t.lastKill, t.lastKill.At != 0 }

// Killer returns the seat of the rider who is credited with a death, if one is.
func Killer(state *game.State, e game.Event) (game.Seat, bool) {
	if e.Kind != game.EventDeath || e.Other == e.Actor {
		return 0, false
	}
	seat, found := state.Find(e.Other)
	return seat, found && seat < game.MaxRiders
}

func (t *Tally) moment(state *game.State, hero, rival game.DragonID, place game.Point) Highlight {
	return Highlight{From: t.tick - min(leadTicks, game.Tick(state.Round.Clock)), At: t.tick, To: t.tick + AfterTicks, Hero: hero, Rival: rival, Place: place}
}

// offer keeps a highlight unless a better one is of the same kind, or shows the same rider at the same time.
func (t *Tally) offer(h Highlight, k kind, bonus int, caption string) {
	h.kind, h.worth, h.Caption = k, tales[k].worth+bonus, caption
	h.Title = cmp.Or(h.Title, tales[k].title)
	repeats := func(old Highlight) bool { return old.kind == k || old.Hero == h.Hero && h.At-old.At < leadTicks }
	if slices.ContainsFunc(t.highlights, func(old Highlight) bool { return repeats(old) && old.worth >= h.worth }) {
		return
	}
	t.highlights = append(slices.DeleteFunc(t.highlights, repeats), h)
	slices.SortStableFunc(t.highlights, func(a, b Highlight) int { return cmp.Compare(b.worth, a.worth) })
	t.highlights = t.highlights[:min(len(t.highlights), MaxHighlights)]
}

// spotKill offers a rider's kill as each kind that it is.
func (t *Tally) spotKill(state *game.State, r *record, death game.Event, did *[deeds]bool) {
	h, plain := t.moment(state, death.Other, death.Actor, death.At), t.describeDeath(death)
	hero, victim := t.nameOf(death.Other), t.nameOf(death.Actor)
	if did[returns] {
		t.offer(h, returnedBolt, 0, fmt.Sprintf("%s turns a bolt, and it finds %s", hero, victim))
	}
	if t.roleOf(death.Actor) == game.RoleBoss {
		t.offer(h, felledBoss, 0, plain)
	}
	t.spotComeback(h, r, plain)
	if r.chain > 1 {
		several, caption := h, fmt.Sprintf("%s brings down %s, and then %s", hero, t.nameOf(r.lastVictim), victim)
		several.From = max(min(h.From, r.chainBegan-leadTicks/2), h.At-min(2*leadTicks, game.Tick(state.Round.Clock)))
		if r.chain > 2 {
			several.Title, caption = cmp.Or(chainTitles[r.chain], "A clean sweep"), fmt.Sprintf("%s brings down %d in a breath, the last of them %s", hero, r.chain, victim)
		}
		t.offer(several, severalAtOnce, 15*(r.chain-2)+int(moment-(t.tick-r.lastKill))/3, caption)
	}
	if did[closeness] {
		t.offer(h, narrowJoust, 3*(closestJoust-int(death.Amount)), plain)
	}
	if did[ripostes] {
		t.offer(h, struckBack, 0, fmt.Sprintf("%s parries, and unseats %s", hero, victim))
	}
	if seat, _ := state.Find(death.Other); state.Dragons[seat].Streak >= longStreak {
		streak := int(state.Dragons[seat].Streak)
		t.offer(h, rampage, min(4*(streak-longStreak), 40), fmt.Sprintf("%s makes it %d kills in one life", hero, streak))
	}
	switch {
	case game.Cause(death.Detail) == game.CauseLava:
		t.offer(h, shoved, 0, plain)
	case did[stomps]:
		t.offer(h, fromAbove, 0, plain)
	case did[firstKill]:
		t.offer(h, firstBlood, 0, plain)
	default:
		t.offer(h, cleanKill, 0, plain)
	}
}

func (t *Tally) spotComeback(h Highlight, r *record, how string) {
	if r.overcame > 0 {
		t.offer(h, comeback, min(3*r.overcame, 30), fmt.Sprintf("%s: from %d behind into the lead", how, r.overcame))
	}
}

func (t *Tally) spotGoal(state *game.State, r *record, goal game.Event) {
	h, caption := t.moment(state, goal.Actor, 0, goal.At), r.name.String()+"'s egg is safe in the nest"
	t.spotComeback(h, r, caption)
	t.offer(h, broughtHome, 0, caption)
}

// spotDeath follows the last kill. In a bout that is the fall that decides, whatever its cause.
func (t *Tally) spotDeath(state *game.State, death game.Event) {
	round := &state.Round
	_, byRider := Killer(state, death)
	decides, bouts := round.Phase == game.PhaseResults, round.Mode.HasBouts()
	if bouts && !decides || !bouts && !byRider {
		return
	}
	h := t.moment(state, death.Other, death.Actor, death.At)
	h.Caption = t.describeDeath(death)
	t.lastKill = h
	if t.lastKill.Title = "The last kill"; bouts {
		t.lastKill.Title = "The deciding fall"
	}
	for seat := range game.MaxRiders {
		d := &state.Dragons[seat]
		if r := t.riders[d.ID]; r != nil && decides && state.Won(d) && (bouts || d.ID == death.Other) {
			if !byRider {
				h.Hero = d.ID
			}
			if t.spotComeback(h, r, r.name.String()+" takes the bout"); !round.GoesOn {
				t.offer(h, wonMatch, 0, h.Caption)
			}
			return
		}
	}
}

// weighLeads notes how far each rider, or their side, has been behind, and who leads after that from this tick on.
func (t *Tally) weighLeads(state *game.State) {
	round, far := &state.Round, 3
	if round.Mode.HasBouts() || round.Mode == game.ModeHeist {
		far = 2
	}
	var top, second int16
	for seat := range game.MaxRiders {
		if d := &state.Dragons[seat]; d.Status != game.StatusEmpty {
			top, second = max(top, d.Score), max(second, min(top, d.Score))
		}
	}
	for seat := range game.MaxRiders {
		d := &state.Dragons[seat]
		r, lead := t.riders[d.ID], int(d.Score)-int(top)
		switch {
		case r == nil || round.Mode == game.ModeWaves || round.Mode == game.ModeQuest:
			continue
		case d.Team == game.TeamSun:
			lead = int(round.TeamScore[0]) - int(round.TeamScore[1])
		case d.Team == game.TeamMoon:
			lead = int(round.TeamScore[1]) - int(round.TeamScore[0])
		case lead == 0:
			lead = int(top) - int(second)
		}
		if r.overcame = 0; lead > 0 && r.behind >= far {
			r.overcame = r.behind
		}
		if r.behind = max(r.behind, -lead); lead > 0 {
			r.behind = 0
		}
	}
}

var deaths = map[game.Cause]string{
	game.CauseLance: "%s unseats %s",
	game.CauseBolt:  "%s shoots %s",
	game.CauseRail:  "%s rails %s",
	game.CauseFire:  "%s burns %s",
	game.CauseLava:  "%s shoves %s into the lava",
}

func (t *Tally) describeDeath(death game.Event) string {
	cause, victim := game.Cause(death.Detail), t.nameOf(death.Actor)
	switch unaided := death.Other == 0 || death.Other == death.Actor; {
	case unaided && cause == game.CauseLava:
		return victim + " falls into the lava"
	case unaided:
		return victim + " falls"
	}
	text := fmt.Sprintf(cmp.Or(deaths[cause], "%s brings down %s"), t.nameOf(death.Other), victim)
	if cause == game.CauseLance && death.Amount > 0 {
		text += fmt.Sprintf(", lance %d higher", death.Amount)
	}
	return text
}

// foe is one that was there on the tick before, since a kill may remove it.
type foe struct {
	id   game.DragonID
	role game.Role
}

func (t *Tally) roleOf(id game.DragonID) game.Role {
	if at := slices.IndexFunc(t.foes[:], func(f foe) bool { return f.id == id }); at >= 0 && id != 0 {
		return t.foes[at].role
	}
	return game.RolePlayer
}

func (t *Tally) nameOf(id game.DragonID) string {
	if r := t.riders[id]; r != nil {
		return r.name.String()
	} else if role := t.roleOf(id); role != game.RolePlayer {
		return "the " + role.String()
	}
	return "a rival"
}
