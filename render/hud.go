package render

import (
	"slices"
	"strconv"
	"time"
	"unsafe"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/assets/sprites"
	"wyrmlance/game"
	"wyrmlance/render/internal/effects"
	"wyrmlance/render/internal/stage"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// Link is how the connection is doing.
type Link uint8

// The states of a link.
const (
	LinkNone     Link = iota // offline: no mark is shown
	LinkGood                 //
	LinkPoor                 // slow or lossy
	LinkTroubled             // the host has gone quiet
)

// HUD is what the HUD shows besides the view.
type HUD struct {
	Link        Link
	Ping        time.Duration
	ShowScores  bool
	HideResults bool   // while the last kill plays again
	Caption     string // such as whom a spectator follows
}

// hud draws one frame's HUD. Words and grounds go through the canvas, and
// emblems through the stage, on top of them.
type hud struct {
	*paint.Canvas
	HUD
	stage  *stage.Stage
	view   *smooth.View
	final  *game.State // what scores come from
	screen paint.Rect
	// The arena's origin in logical units, and how large it is shown.
	arena stage.Lens

	standings []game.Seat
	emblems   []emblem
	named     []paint.Rect
	opacity   float64
	names     [game.MaxRiders]knownName
	winner    knownName
	words     []byte
}

type emblem struct {
	sprite *sprites.Sprite
	at     stage.Frame
	ink    stage.Ink
}

// knownName saves making a string on every frame.
type knownName struct {
	name game.Name
	text string
}

// DrawHUD draws the labels, scores and announcements over DrawWorld's picture.
func (r *Renderer) DrawHUD(screen *ebiten.Image, view *smooth.View, extras HUD) {
	h := r.beginHUD(screen, view, extras)
	defer h.End()
	results := h.final.Round.Phase == game.PhaseResults && !h.HideResults
	if results && h.final.Round.PhaseAge >= resultsDelay || h.ShowScores {
		h.board(results)
	} else {
		h.labels()
		h.threats()
		h.finishLayer()
		h.clock()
		h.leaders()
		h.feed()
		h.kit()
		h.banners()
	}
	h.link()
	h.finishLayer()
}

func (r *Renderer) beginHUD(screen *ebiten.Image, view *smooth.View, extras HUD) *hud {
	h := &r.hud
	h.Canvas, h.HUD, h.stage, h.view, h.final = r.canvas, extras, r.prepare(screen), view, view.Confirmed
	h.Begin(screen)
	h.fade(1)
	h.stage.Begin(screen, r.logicalLens())
	h.screen, h.arena, h.words = h.Bounds(), r.shaken(view), h.words[:0]
	h.arena.Origin, h.arena.Zoom = stage.Vec(r.logical(h.arena.Origin)), h.arena.Zoom/r.scale()
	h.standings = h.final.Standings(h.standings[:0])
	return h
}

// finishLayer draws the emblems so far over the words so far.
func (h *hud) finishLayer() {
	h.Flush()
	for i := range h.emblems {
		h.stage.Put(h.emblems[i].sprite, h.emblems[i].at, h.emblems[i].ink)
	}
	h.stage.End()
	h.emblems = h.emblems[:0]
}

// fade sets the opacity of the words and emblems that follow.
func (h *hud) fade(opacity float64) {
	h.opacity = opacity
	h.SetOpacity(opacity)
}

func (h *hud) emblem(sprite *sprites.Sprite, x, y, size float64, colour palette.Colour) {
	if colour.A == 0 {
		return
	}
	ink := stage.Plain(palette.Colour{R: colour.R, G: colour.G, B: colour.B, A: 255}).Faded(h.opacity * float64(colour.A) / 255)
	h.emblems = append(h.emblems, emblem{sprite, stage.At(stage.Vec{X: x, Y: y}).Scaled(size), ink})
}

func (h *hud) own(id game.DragonID) bool { return slices.Contains(h.view.Own, id) }

// find returns a dragon and its name, or nil if a rider has left the match. A foe
// may leave as soon as it has killed, so its ID alone stands in for it.
func (h *hud) find(id game.DragonID) (*game.Dragon, string) {
	for _, state := range [...]*game.State{h.final, h.view.State} {
		if seat, ok := state.Find(id); ok {
			return &state.Dragons[seat], h.name(state, seat)
		}
	}
	if foe := effects.StandIn(id); foe != nil {
		return foe, foeName(foe.Role, "Ash Rider")
	}
	return nil, ""
}

func (h *hud) name(state *game.State, seat game.Seat) string {
	if seat < game.MaxRiders {
		return h.names[seat].of(state.Names[seat])
	}
	d := &state.Dragons[seat]
	return foeName(d.Role, [...]string{"Ash Squire", "Ash Knight", "Ash Champion"}[min(d.Skill, game.SkillChampion)])
}

func foeName(role game.Role, enemy string) string {
	switch role {
	case game.RoleHunter:
		return "The Hunter"
	case game.RoleBoss:
		return "The Wyrm"
	default:
		return enemy
	}
}

func (k *knownName) of(name game.Name) string {
	if name != k.name {
		*k = knownName{name, name.String()}
	}
	return k.text
}

// join and number build text in a buffer that is reused on the next frame, so that
// the HUD allocates nothing. The canvas keeps no text that it is given.
func (h *hud) join(parts ...string) string {
	start := len(h.words)
	for _, part := range parts {
		h.words = append(h.words, part...)
	}
	return h.wordsFrom(start)
}

func (h *hud) number(n int) string {
	start := len(h.words)
	h.words = strconv.AppendInt(h.words, int64(n), 10)
	return h.wordsFrom(start)
}

func (h *hud) wordsFrom(start int) string {
	return unsafe.String(unsafe.SliceData(h.words[start:]), len(h.words)-start)
}

// pale returns a dragon's colour, lightened so that text in it is easy to read.
func pale(d *game.Dragon) palette.Colour { return palette.Mix(palette.Dragon(d), palette.White, 0.35) }

func teamEmblem(team game.Team) *sprites.Sprite {
	if team == game.TeamMoon {
		return sprites.Moon
	}
	return sprites.Sun
}
