// Package inspector has the pages on which a thing's numbers and the arena's are set.
// They stand at one side, so that each change is seen as it is made.
package inspector

import (
	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/render/paint"
)

const (
	panelWidth, margin = 430, 12
	padding            = 20
	headHeight         = 60
	footHeight         = 112
	rowHeight          = 42
)

// Inspector makes pages that edit whatever plan is the present one.
type Inspector struct {
	UI   *ui.Context
	Plan func() *blueprint.Plan
	// Change takes the result of an edit. Those in a row with one topic are undone together.
	Change func(topic string, next *blueprint.Plan, err error)
	Grid   blueprint.Grid
}

// panel lays a page out at the right or at the left. Its mistakes are those of one ID.
func (in Inspector) panel(p *ui.Page, right bool, id blueprint.ID) *ui.Page {
	x, items := float64(margin), p.Items
	if right {
		x = paint.Width - margin - panelWidth
	}
	p.Menu.RowHeight, p.CloseAt, p.BackLabel = rowHeight, paint.Box(x+panelWidth-52, margin+12, 36, 36), "Done"
	p.Items = func() []widget.Item {
		rows := items()
		p.Menu.Box = paint.Box(x+padding, margin+headHeight, panelWidth-2*padding, rowHeight*float64(len(rows)))
		return rows
	}
	p.Draw = func() { in.draw(p, id) }
	return p
}

func (in Inspector) draw(p *ui.Page, id blueprint.ID) {
	c, list := in.UI.Canvas, p.Menu.Box
	panel := paint.Box(list.X-padding, margin, panelWidth, headHeight+list.H+footHeight)
	c.Panel(panel)
	c.TextIn(p.Title, paint.Box(list.X, panel.Y+8, list.W-44, headHeight-14), paint.Title.Sized(30))
	in.UI.DrawCloseButton(p.CloseAt)
	for _, row := range p.Menu.Rows() {
		in.UI.DrawRow(row)
	}
	help, style := p.Menu.Focused().Help, paint.Small
	if mistake, wrong := in.Plan().MistakeOn(id); wrong && id.Kind != 0 {
		help, style = ui.Sentence(mistake.Words()), style.In(palette.Danger)
	}
	c.Paragraph(help, paint.Box(list.X, list.Bottom()+4, list.W, 68), style)
	in.UI.DrawHints(in.UI.PageHints(p), list.X, panel.Bottom()-24)
}
