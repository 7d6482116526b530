package netreport

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// Column is one setting's figures.
type Column struct {
	Title   string
	Figures *Figures
}

var rows = []struct {
	title string
	cell  func(*Figures) string
}{
	{"Drawn error of rivals, 95th percentile", func(f *Figures) string { return fmt.Sprintf("%.1f", f.drawnError()) }},
	{"Jerk, 99th percentile", func(f *Figures) string { return fmt.Sprintf("%.2f", f.jerk()) }},
	{"Snaps per dragon and minute", func(f *Figures) string { return fmt.Sprintf("%.2f", f.snapRate()) }},
	{"Own wings later than the next frame", func(f *Figures) string { return outOf(f.slowWings, f.presses) }},
	{"Own flap sound later than the next frame", func(f *Figures) string { return outOf(f.slowSounds, f.presses) }},
	{"Press to visible lift, median", func(f *Figures) string { return fmt.Sprintf("%.0f ms", f.lift()) }},
	{"Presses lost + doubled", func(f *Figures) string { return fmt.Sprintf("%d + %d", f.lostPresses, f.doubledPresses) }},
	{"Rivals' flaps never drawn", func(f *Figures) string { return outOf(f.undrawnFlaps, f.rivalFlaps) }},
	{"Rivals' flaps drawn without their start", func(f *Figures) string { return fmt.Sprintf("%.1f%%", percent(f.clippedFlaps, f.rivalFlaps)) }},
	{"Sounds doubled + missed", func(f *Figures) string { return fmt.Sprintf("%d + %d", f.doubledSounds, f.missedSounds) }},
	{"False sounds, of all but flaps", func(f *Figures) string { return fmt.Sprintf("%.1f%%", f.falseShare()) }},
	{"Disputed deaths", func(f *Figures) string { return shareOf(f.disputedDeaths, f.deaths) }},
	{"False kills", func(f *Figures) string { return shareOf(f.falseKills, f.staggers) }},
	{"Wait for a kill to show, median: own, others'", func(f *Figures) string { return medianMS(&f.ownKillWaits) + ", " + medianMS(&f.killWaits) }},
	{"Repairs", func(f *Figures) string { return fmt.Sprint(f.repairs) }},
	{"Resyncs + lost links", func(f *Figures) string { return fmt.Sprintf("%d + %d", f.resyncs, f.lostLinks) }},
}

func outOf(part, whole int) string { return fmt.Sprintf("%d / %d", part, whole) }

func medianMS(h *histogram) string {
	if h.count == 0 {
		return "none"
	}
	return fmt.Sprintf("%.0f ms", h.quantile(0.5))
}

func shareOf(part, whole int) string {
	if whole == 0 {
		return "none seen"
	}
	return fmt.Sprintf("%.1f%% of %d", percent(part, whole), whole)
}

// Table lays the columns out in Markdown, aligned for a terminal too.
func Table(columns ...Column) string {
	cells := [][]string{{""}}
	for _, column := range columns {
		cells[0] = append(cells[0], column.Title)
	}
	for _, row := range rows {
		line := []string{row.title}
		for _, column := range columns {
			line = append(line, row.cell(column.Figures))
		}
		cells = append(cells, line)
	}
	return markdown(cells)
}

// markdown lays out lines of cells, of which the first is the heading.
func markdown(cells [][]string) string {
	widths := make([]int, len(cells[0]))
	cells = slices.Insert(cells, 1, make([]string, len(widths)))
	for _, line := range cells {
		for i, cell := range line {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	for i, width := range widths {
		cells[1][i] = strings.Repeat("-", width)
	}
	var table strings.Builder
	for _, line := range cells {
		for i, cell := range line {
			fmt.Fprintf(&table, "| %-*s ", widths[i], cell)
		}
		table.WriteString("|\n")
	}
	return table.String()
}
