package replay

import (
	"fmt"
	"time"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/clip"
	"wyrmlance/cmd/internal/clip/maker"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/render/paint"
)

const usualTicks = game.Tick(clip.UsualLength / game.TickLength)

// marks are the ends that the player has chosen for a clip, in either order.
type marks struct {
	ticks [2]game.Tick
	count int
}

// add marks the start, then the end, and then clears both.
func (m *marks) add(now game.Tick) {
	if m.count < len(m.ticks) {
		m.ticks[m.count] = now
	}
	m.count = (m.count + 1) % (len(m.ticks) + 1)
}

// span returns what a clip would hold. The tick on show stands in for an end that is not marked.
func (m *marks) span(first, now game.Tick) (from, to game.Tick) {
	ends := m.ticks
	switch m.count {
	case 0:
		return max(now-usualTicks, first), now
	case 1:
		ends[1] = now
	}
	return min(ends[0], ends[1]), max(ends[0], ends[1])
}

func (r *playback) clipSpan() (from, to game.Tick) {
	first, _ := r.player.Span()
	return r.marks.span(first, r.player.Tick())
}

func (r *playback) source() maker.Source { return maker.Source{Reel: r.file, Path: r.path} }

func (r *playback) clip() maker.Order {
	order := maker.Order{Source: r.source()}
	if order.From, order.To = r.clipSpan(); len(r.live.Own) > 0 {
		order.Follow = r.live.Own[0]
	}
	return order
}

func (r *playback) clipLength() time.Duration {
	from, to := r.clipSpan()
	return time.Duration(to-from) * game.TickLength
}

func (r *playback) drawMarks() {
	if r.marks.count == 0 {
		return
	}
	from, to := r.clipSpan()
	box, colour := paint.Box(r.xOf(from), bar.track.Y-4, max(r.xOf(to)-r.xOf(from), 2), bar.track.H+8), palette.Text
	if r.clipLength() > clip.MaxLength {
		colour = palette.Danger
	}
	r.canvas.Fill(box, palette.Fade(colour, 0.35))
	r.canvas.Stroke(box, 1.5, colour)
}

// momentHints is the bar's row for kills, highlights and clips.
func (r *playback) momentHints() []ui.Hint {
	save := "Clip the last 6 s"
	if r.marks.count > 0 {
		save = fmt.Sprintf("Clip these %.1f s", r.clipLength().Seconds())
	}
	return []ui.Hint{
		{Intent: widget.Previous, Action: "Previous kill"}, {Intent: widget.Next, Action: "Next kill"}, {Intent: widget.Highlights, Action: "Highlights"},
		{Intent: widget.Mark, Action: [...]string{"Mark a clip's start", "Mark its end", "Clear the marks"}[r.marks.count]}, {Intent: widget.Clip, Action: save},
	}
}
