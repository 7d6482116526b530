package screens

import (
	"strconv"
	"strings"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
)

// traceScreen writes "match", "frozen/TICK", or a page and its focus such as
// "title/Play" or "lobby/Bots/5", when that changes.
func (a *App) traceScreen() {
	var shown [3]string
	if p := a.top(); p != nil {
		item := p.menu.Focused()
		shown[0], shown[1] = p.name, item.Label
		if item.Step != nil {
			shown[2] = item.Value
		}
	} else if a.match != nil {
		shown[0] = a.match.screenName()
		if a.match.arrived && a.match.overlay.Frozen() {
			shown[1] = strconv.Itoa(int(a.match.overlay.View(nil).State.Tick))
		}
	}
	if shown != a.traced {
		a.traced = shown
		a.config.Trace.Write(a.now, &trace.Record{Is: trace.Screen, Name: strings.TrimRight(strings.Join(a.traced[:], "/"), "/")})
	}
}

func (m *match) screenName() string {
	switch {
	case m.round.Number == 0:
		return "starting"
	case m.overlay.Frozen():
		return "frozen"
	case m.inLobby():
		return "warm-up"
	case m.lastKill.Playing():
		return "last kill"
	case m.showsResults():
		return "results"
	case m.round.Phase == game.PhaseResults:
		return "round over"
	}
	return "match"
}
