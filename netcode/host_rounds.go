package netcode

import (
	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// rematchTicks is how much longer a match with a lobby shows its results, so
// that players can ask for a rematch.
const rematchTicks = 6 * game.TicksPerSecond

// rounds is where the host stands in its order of play.
type rounds struct {
	due         game.Tick // when a scheduled round or lobby begins
	arena, mode int       // places in the rotations
	played      bool      // the arena and mode at those places have had their round
	outdated    bool      // the lobby shows what the host has since changed
}

func (h *Host) openMatch() {
	if h.config.Lobby {
		h.scheduleRound(game.ChangeLobby)
	} else {
		h.scheduleRound(game.ChangeRound)
	}
	h.fillWithBots()
}

// tendRound moves on from a lobby or from the results, when it is time.
func (h *Host) tendRound() {
	round := &h.world.Round
	if h.rounds.outdated {
		h.scheduleRound(game.ChangeLobby)
	}
	if h.world.Tick < h.rounds.due {
		return
	}
	results := round.Phase == game.PhaseResults
	if results && round.PhaseAge == 0 {
		h.config.Log.Info("round over", "round", round.Number, "winner", round.WinnerName.String())
	}
	switch {
	case (results || round.Phase == game.PhaseLobby) && h.everyoneReady():
		h.scheduleRound(game.ChangeRound)
	case results && !h.config.Lobby && round.PhaseAge >= game.ResultsTicks-changeLead:
		h.scheduleRound(game.ChangeRound)
	case results && round.PhaseAge >= game.ResultsTicks+rematchTicks:
		h.scheduleRound(game.ChangeLobby)
	}
}

// everyoneReady does not wait for a player whose link is down.
func (h *Host) everyoneReady() bool {
	present := func(s *seat) bool { return s.owner != nil && !s.owner.away }
	ready := h.countSeats(func(s *seat) bool { return present(s) && s.profile.Ready })
	return ready > 0 && ready == h.countSeats(present)
}

// scheduleRound schedules a ChangeRound or a ChangeLobby. A lobby shows the
// arena and mode of the round that follows it.
func (h *Host) scheduleRound(kind game.ChangeKind) {
	if h.rounds.played {
		h.rounds.arena = h.nextArena()
		h.rounds.mode++
	}
	h.rounds.played, h.rounds.outdated = kind == game.ChangeRound, false
	change := game.Change{Kind: kind, Mode: h.config.Mode, Length: h.config.roundTicks(), Arena: h.config.Arena}
	if change.Arena == nil {
		change.Arena = h.config.Rotation[h.rounds.arena]
	}
	if modes := h.config.Modes; len(modes) > 0 {
		change.Mode = modes[h.rounds.mode%len(modes)]
	}
	h.rounds.due = h.schedule(change)
	for at := range h.seats {
		if profile := h.seats[at].profile; profile.Ready {
			profile.Ready = false
			h.restyle(game.Seat(at), profile)
		}
	}
	if kind == game.ChangeRound {
		h.totals.Rounds++
		h.config.Log.Info("round starts", "arena", change.Arena.Name, "mode", change.Mode.String())
	}
}

// nextArena returns the next place in the rotation that suits the number of
// riders, or else the one that comes closest.
func (h *Host) nextArena() int {
	riders, rotation := h.people()+h.bots(), h.config.Rotation
	best, bestMisfit := 0, game.MaxRiders+1
	for step := 1; step <= len(rotation); step++ {
		place := (h.rounds.arena + step) % len(rotation)
		arena := rotation[place]
		if misfit := max(0, arena.MinRiders-riders, riders-arena.MaxRiders); misfit < bestMisfit {
			best, bestMisfit = place, misfit
		}
	}
	return best
}

func (h *Host) setup() *wire.Setup {
	m := &h.config.Match
	return &wire.Setup{
		Mode: m.Mode, Length: m.roundTicks(), Bots: m.Bots, Skill: m.Skill,
		Rotate: m.Arena == nil, Lobby: h.config.Lobby,
	}
}

// Match returns what the host has chosen.
func (h *Host) Match() Match {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.config.Match
}

// SetMatch changes the bots at once. The rest changes at once in a lobby, and
// otherwise with the next round. A new mode replaces HostConfig.Modes.
func (h *Host) SetMatch(m Match) {
	h.mu.Lock()
	defer h.mu.Unlock()
	before := h.config.Match
	m = m.withinLimits()
	h.config.Match = m
	if m.Mode != before.Mode {
		h.config.Modes = nil
	}
	h.fillWithBots()
	inLobby := !h.rounds.played
	if inLobby && (m.Mode != before.Mode || m.Arena != before.Arena || m.Round != before.Round) {
		h.rounds.outdated = true
	}
	h.broadcast(h.setup())
}

// SetModes changes the modes that are played in turn, from the next round on.
func (h *Host) SetModes(modes []game.Mode) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.config.Modes = modes
}

// StartRound starts a round now, unless one is just about to start.
func (h *Host) StartRound() {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.world.Tick >= h.rounds.due || !h.rounds.played {
		h.scheduleRound(game.ChangeRound)
	}
}

// OpenLobby leaves the round for a lobby, and returns to one between rounds from now on.
func (h *Host) OpenLobby() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.config.Lobby = true
	if h.rounds.played {
		h.scheduleRound(game.ChangeLobby)
	}
	h.broadcast(h.setup())
}
