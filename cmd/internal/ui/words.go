package ui

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Clock writes a time as minutes and seconds, with hours if there are any.
func Clock(d time.Duration) string {
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", int(d.Hours()), int(d.Minutes())%60, int(d.Seconds())%60)
	}
	return fmt.Sprintf("%d:%02d", int(d.Minutes()), int(d.Seconds())%60)
}

// Counted returns a number with its noun, such as "1 bot" or "5 bots".
func Counted(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Sentence begins a line with a capital. Errors keep their small letter for the terminal.
func Sentence(line string) string {
	first, _, _ := strings.Cut(line, " ")
	if first == "" || strings.Trim(strings.TrimSuffix(first, ":"), "abcdefghijklmnopqrstuvwxyz") != "" {
		return line // an address or a path keeps its case
	}
	return strings.ToUpper(line[:1]) + line[1:]
}

// When names a moment as briefly as its age allows.
func When(moment, now time.Time) string {
	switch moment = moment.In(now.Location()); moment.Format(time.DateOnly) {
	case now.Format(time.DateOnly):
		return moment.Format("Today, 15:04")
	case now.AddDate(0, 0, -1).Format(time.DateOnly):
		return moment.Format("Yesterday, 15:04")
	}
	return moment.Format("2 Jan 2006, 15:04")
}
