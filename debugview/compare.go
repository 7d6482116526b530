package debugview

import (
	"fmt"
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/debugview/internal/history"
	"wyrmlance/game"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
	"wyrmlance/render/smooth"
)

// A close-up shows this much of the arena at least.
const closeUpWidth, closeUpHeight = 208, 112

var closeUpAccounts = [2]history.Ghost{history.GhostBelieved, history.GhostSimulated}

// closeUps are two pictures of one object: as believed, and as it turned out.
type closeUps struct {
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

func (o *Overlay) aimCloseUps(at history.Moment) {
	c, arena := &o.closeUp, at.Latest.Arena
	c.focus = o.focus(at)
	believed, isBelieved := o.past.Where(history.GhostBelieved, c.focus, at)
	latest, isLatest := o.past.Where(history.GhostSimulated, c.focus, at)
	switch {
	case !isBelieved && !isLatest:
		body, _ := history.BodyOf(&at.Latest, c.focus)
		believed, latest = body.Pos, body.Pos
	case !isBelieved:
		believed = latest
	case !isLatest:
		latest = believed
	}
	way := geom.RingOf(arena).Between(believed, latest)
	zoom := min(max(1, (math.Abs(way.X)+100)/closeUpWidth, (math.Abs(way.Y)+90)/closeUpHeight), 4)
	c.camera = smooth.Camera{
		Centre: smooth.Vec{X: believed.X + way.X/2, Y: believed.Y + way.Y/2},
		Size:   smooth.Vec{X: closeUpWidth * zoom, Y: closeUpHeight * zoom},
	}
}

// renderCloseUps draws each picture at the screen's size and keeps the middle,
// because the renderer rebuilds its atlases for any other size.
func (o *Overlay) renderCloseUps(at history.Moment) {
	o.aimCloseUps(at)
	c, size := &o.closeUp, o.scratch.Bounds().Size()
	key := closeUpKey{at.Tick, at.Believed.Hash(), at.Latest.Hash(), c.camera, size}
	if key == c.key {
		return
	}
	scale := min(float64(size.X)/paint.Width, float64(size.Y)/paint.Height)
	kept := image.Pt(int(math.Ceil(closeUpWidth*scale)), int(math.Ceil(closeUpHeight*scale)))
	middle := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	middle.GeoM.Translate(float64((kept.X-size.X)/2), float64((kept.Y-size.Y)/2))
	options := o.renderer.Options
	o.renderer.Options.Shake = false
	for i, account := range closeUpAccounts {
		o.past.Picture(&c.view, account, at)
		zoom := c.camera.Size.X / closeUpWidth
		c.view.Camera = smooth.Camera{Centre: c.camera.Centre, Size: smooth.Vec{X: paint.Width * zoom, Y: paint.Height * zoom}}
		o.renderer.DrawWorld(o.scratch, &c.view)
		c.pictures[i] = fitted(c.pictures[i], kept.X, kept.Y)
		c.pictures[i].DrawImage(o.scratch, &middle)
	}
	o.renderer.Options, c.key = options, key
}

func (o *Overlay) drawCompare(panel paint.Rect, at history.Moment) {
	c := &o.closeUp
	note := "the rider furthest from the truth"
	switch {
	case c.focus == o.subject.Object:
		note = "selected"
	case at.Surprise(c.focus) == 0 && at.Miss(history.GhostDrawn, c.focus) < history.Visible:
		note = "nobody was visibly off"
	case c.focus.Owner == o.jumpedFor:
		note = "moved by the rollback"
	}
	body := o.frame(panel, fmt.Sprintf("%s at tick %d", objectName(&at.Latest.State, c.focus), at.Tick), note)
	captions := [2]string{"What this client believed", "What turned out true"}
	if !at.Confirmed {
		captions[1] = "What it believes now"
	}
	// In a narrow panel the pictures give way to the words.
	const words = 210
	width := min(closeUpWidth, (body.W-words)/2)
	for i, account := range closeUpAccounts {
		box := paint.Box(body.X+float64(i)*(width+gap), body.Y+lineHeight+gap, width, width*closeUpHeight/closeUpWidth)
		colour := ghostLooks[account].colour
		o.canvas.TextIn(captions[i], paint.Box(box.X, body.Y, box.W, lineHeight+2), titleStyle.Sized(13).In(colour))
		o.canvas.Image(c.pictures[i], box)
		o.canvas.Stroke(box, 1, colour)
		o.drawCloseUpGhosts(box, at)
	}
	pictures := 2*width + gap + padding
	rest := part(body, pictures, body.W-pictures)
	used := o.canvas.Paragraph(o.past.Explain(at.Record, c.focus), rest, faintStyle.Sized(12).In(palette.Text)) + gap
	if height := min(rest.H-used-gap, 2*minPlotHeight); height >= minPlotHeight {
		o.drawErrorPlot(paint.Box(rest.X, rest.Bottom()-gap-height, rest.W, height), c.focus, at)
	}
}

// drawCloseUpGhosts marks both positions in each picture, so that the eye can compare them.
func (o *Overlay) drawCloseUpGhosts(box paint.Rect, at history.Moment) {
	c := &o.closeUp
	for _, account := range closeUpAccounts {
		pos, ok := o.past.Where(account, c.focus, at)
		way, zoom := geom.RingOf(at.Latest.Arena).Between(c.camera.Centre, pos), box.W/c.camera.Size.X
		if p := paint.Pt(box.Centre().X+way.X*zoom, box.Centre().Y+way.Y*zoom); ok && box.Contains(p) {
			o.canvas.Fill(paint.Box(box.X, p.Y, box.W, 1), palette.Fade(ghostLooks[account].colour, 0.5))
			o.drawGhost(account, p, 0.7)
		}
	}
}
