package debugview

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/render"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// A close-up shows this much of the arena at least.
const closeUpWidth, closeUpHeight = 208, 112

var closeUpAccounts = [2]history.Ghost{history.GhostBelieved, history.GhostSimulated}

// comparison is the panel with two close-ups of one object: as believed, and as it turned out.
type comparison struct {
	at       history.Moment // a whole tick, also in slow motion
	pictures [2]*ebiten.Image
	view     smooth.View
	focus    game.ObjectID
	camera   smooth.Camera
	// What the pictures show. They are drawn again only when it changes.
	key closeUpKey
}

type closeUpKey struct {
	tick             game.Tick
	believed, latest uint64
	camera           smooth.Camera
	size             image.Point
}

func (c *comparison) aim(d *drawing) {
	c.at, c.focus = history.Moment{Record: d.at.Record, Alpha: 1}, d.focus()
	believed, isBelieved := d.past.Where(history.GhostBelieved, c.focus, c.at)
	latest, isLatest := d.past.Where(history.GhostSimulated, c.focus, c.at)
	switch {
	case !isBelieved && !isLatest:
		body, _ := history.BodyOf(&d.at.Latest, c.focus)
		believed, latest = body.Pos, body.Pos
	case !isBelieved:
		believed = latest
	case !isLatest:
		latest = believed
	}
	way := geom.RingOf(d.at.Latest.Arena).Between(believed, latest)
	zoom := min(max(1, (math.Abs(way.X)+100)/closeUpWidth, (math.Abs(way.Y)+90)/closeUpHeight), 4)
	c.camera = smooth.Camera{Centre: believed.Add(way.Mul(0.5)), Size: geom.Pt(closeUpWidth, closeUpHeight).Mul(zoom)}
}

// render draws each picture at the screen's size and keeps the middle,
// because the renderer rebuilds its atlases for any other size.
func (c *comparison) render(d *drawing, renderer *render.Renderer, scratch *ebiten.Image) {
	c.aim(d)
	size := scratch.Bounds().Size()
	key := closeUpKey{d.at.Tick, d.at.Believed.Hash(), d.at.Latest.Hash(), c.camera, size}
	if key == c.key {
		return
	}
	scale := min(float64(size.X)/paint.Width, float64(size.Y)/paint.Height)
	kept := image.Pt(int(math.Ceil(closeUpWidth*scale)), int(math.Ceil(closeUpHeight*scale)))
	middle := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	middle.GeoM.Translate(float64((kept.X-size.X)/2), float64((kept.Y-size.Y)/2))
	options := renderer.Options
	renderer.Options.Shake = false
	for i, account := range closeUpAccounts {
		d.past.Picture(&c.view, account, c.at)
		zoom := c.camera.Size.X / closeUpWidth
		c.view.Camera = smooth.Camera{Centre: c.camera.Centre, Size: smooth.Vec{X: paint.Width * zoom, Y: paint.Height * zoom}}
		renderer.DrawWorld(scratch, &c.view)
		c.pictures[i] = fitted(c.pictures[i], kept)
		c.pictures[i].DrawImage(scratch, &middle)
	}
	renderer.Options, c.key = options, key
}

func (c *comparison) draw(d *drawing, panel paint.Rect) {
	note := "the rider furthest from the truth"
	switch {
	case c.focus == d.subject.Object:
		note = "selected"
	case d.at.Surprise(c.focus) == 0 && d.at.Miss(history.GhostDrawn, c.focus) < history.Visible:
		note = "nobody was visibly off"
	case c.focus.Owner == d.jumpedFor:
		note = "moved by the rollback"
	}
	body := d.panel(panel, fmt.Sprintf("%s at tick %d", objectName(&d.at.Latest.State, c.focus), d.at.Tick), note)
	captions := [2]string{"What this client believed", "What turned out true"}
	if !d.at.Confirmed {
		captions[1] = "What it believes now"
	}
	// In a narrow panel the pictures give way to the words.
	const words = 210
	width := min(closeUpWidth, (body.W-words)/2)
	for i, account := range closeUpAccounts {
		box := paint.Box(body.X+float64(i)*(width+gap), body.Y+lineHeight+gap, width, width*closeUpHeight/closeUpWidth)
		colour := ghostLooks[account].colour
		d.TextIn(captions[i], paint.Box(box.X, body.Y, box.W, lineHeight+2), titleStyle.Sized(13).In(colour))
		d.Image(c.pictures[i], box)
		d.Stroke(box, 1, colour)
		c.drawGhosts(d, box)
	}
	pictures := 2*width + gap + padding
	rest := part(body, pictures, body.W-pictures)
	used := d.Paragraph(d.past.Explain(d.at.Record, c.focus), rest, faintStyle.Sized(12).In(palette.Text)) + gap
	if height := min(rest.H-used-gap, 2*minPlotHeight); height >= minPlotHeight {
		drawErrorPlot(d, paint.Box(rest.X, rest.Bottom()-gap-height, rest.W, height), c.focus)
	}
}

// drawGhosts marks both positions in each picture, so that the eye can compare them.
func (c *comparison) drawGhosts(d *drawing, box paint.Rect) {
	for _, account := range closeUpAccounts {
		pos, ok := d.past.Where(account, c.focus, c.at)
		way, zoom := geom.RingOf(d.at.Latest.Arena).Between(c.camera.Centre, pos), box.W/c.camera.Size.X
		if p := box.Centre().Add(way.Mul(zoom)); ok && box.Contains(p) {
			d.Fill(paint.Box(box.X, p.Y, box.W, 1), palette.Fade(ghostLooks[account].colour, 0.5))
			d.ghost(account, p, 0.7)
		}
	}
}
