package netreport

import (
	"math"
	"strconv"
	"strings"

	"wyrmlance/cmd/internal/trace"
	"wyrmlance/game"
	"wyrmlance/render/geom"
)

// answerTicks is how long the picture and the sound may take over an event. The
// events of a trace's last ticks are still open, and are not judged.
const answerTicks = 25

// meter takes the records of one trace in order.
type meter struct {
	figures Figures
	ring    geom.Ring

	// The confirmed ticks. Only the last few keep their positions.
	first, last game.Tick
	known       map[game.Tick]bool
	truth       map[game.Tick][]trace.Dragon
	waiting     []drawnRival // drawn at a time that is not confirmed yet

	frames      int
	frameMS     float64
	shown       float64 // the last frame's time
	movedMS     float64 // when that last changed
	own         game.DragonID
	riders      map[game.DragonID]*rider
	descent     descent
	presses     []press
	lanceDeaths []lanceDeath
	keys        map[string]*keyLog
}

// rider is what a trace holds of one dragon.
type rider struct {
	// From the frames.
	frame      int // the last that drew it
	pos        geom.Point
	speed      geom.Point // per standard frame
	moving     bool       // the speed is known
	wing       float64
	wingStarts []wingStart
	snaps      []float64 // the times shown
	stagger    float64
	reeling    bool // the stagger grows
	staggers   []float64
	encounters []encounter

	// From the confirmed ticks.
	alive                map[game.Tick]bool
	flaps, jumps, deaths []game.Tick
	clashed              game.Tick // last
}

func newMeter() *meter {
	return &meter{
		ring:  geom.Ring(math.Inf(1)),
		known: map[game.Tick]bool{}, truth: map[game.Tick][]trace.Dragon{},
		riders: map[game.DragonID]*rider{}, keys: map[string]*keyLog{},
	}
}

func (m *meter) take(record *trace.Record) {
	switch record.Is {
	case trace.Arena:
		if record.Width > 0 {
			m.ring = geom.Ring(record.Width)
		}
	case trace.Confirmed:
		m.takeConfirmed(record)
	case trace.Frame:
		m.takeFrame(record)
		m.watchJousts(record)
	case trace.Sound:
		if record.Op == "play" {
			m.takePlay(record)
		}
	case trace.Press:
		if record.Button == "flap" {
			m.takePress(record)
		}
	case trace.Link:
		m.takeLink(record.What)
	}
}

func (m *meter) takeLink(what string) {
	switch what {
	case "rollback":
		m.figures.rollbacks++
	case "resync":
		m.figures.resyncs++
	case "repair":
		m.figures.repairs++
	case "lost":
		m.figures.lostLinks++
	}
}

func (m *meter) takeConfirmed(record *trace.Record) {
	if len(m.known) == 0 {
		m.first = record.Tick
	}
	m.last, m.known[record.Tick] = record.Tick, true
	for _, d := range record.Dragons {
		m.rider(d.ID).alive[record.Tick] = true
	}
	for _, key := range record.Cues {
		m.key(key).confirmed = append(m.key(key).confirmed, record.Tick)
		switch kind, actor := splitKey(key); kind {
		case "flap":
			m.rider(actor).flaps = append(m.rider(actor).flaps, record.Tick)
		case "clash", "parry":
			m.takeClash(record.Tick, key)
		case "death":
			m.rider(actor).deaths = append(m.rider(actor).deaths, record.Tick)
		case "warp", "respawn":
			m.rider(actor).jumps = append(m.rider(actor).jumps, record.Tick)
		}
	}
	m.takeJousts(record)
	m.measureErrors(record)
}

func splitKey(key string) (kind string, actor game.DragonID) {
	kind, rest, _ := strings.Cut(key, "/")
	number, _, _ := strings.Cut(rest, "/")
	id, _ := strconv.ParseUint(number, 10, 32)
	return kind, game.DragonID(id)
}

func (m *meter) rider(id game.DragonID) *rider {
	r := m.riders[id]
	if r == nil {
		r = &rider{frame: -1, alive: map[game.Tick]bool{}}
		m.riders[id] = r
	}
	return r
}

// settled reports whether the trace confirms the ticks all around one, so that
// what became of its events is known.
func (m *meter) settled(tick game.Tick) bool {
	return m.known[tick] && m.known[tick-game.ContactTicks] && m.known[tick+game.ContactTicks] && tick+answerTicks <= m.last
}

// finish judges what needed the whole trace.
func (m *meter) finish() *Figures {
	for id, r := range m.riders {
		m.countSnaps(r)
		m.judgeStaggers(r)
		if id != m.own && m.frames > 0 {
			m.countUndrawnFlaps(r)
		}
	}
	m.judgePresses()
	m.judgeDeaths()
	for key, log := range m.keys {
		m.judgeSounds(key, log)
	}
	return &m.figures
}
