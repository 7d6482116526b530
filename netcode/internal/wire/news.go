package wire

import (
	"slices"

	"wyrmlance/game"
)

const (
	// MaxNewsBulletins is how many bulletins one News holds.
	MaxNewsBulletins = 63
	// NewsOverhead bounds what News adds to its bulletins' bytes.
	NewsOverhead = 10
	// BulletinOverhead bounds what it adds for each of them.
	BulletinOverhead = 3
	// MaxHints is how many hints it holds.
	MaxHints = 63
	// MaxHintBytes bounds what each adds.
	MaxHintBytes = 7
)

// News is what a host sends a client many times a second, on either lane.
type News struct {
	// Sync counts the snapshots sent on this connection. It tells news of an
	// older one apart.
	Sync uint8
	// Timed is set when a report arrived since the last news. Transit is then
	// the host's clock at its arrival minus its Stamp.
	Timed   bool
	Transit uint16
	Advice

	First     uint16 // the number of Bulletins[0]
	Bulletins [][]byte

	// Ran is the host's tick, which goes only with hints. A reader gets its low 16 bits,
	// and hints that count from there.
	Ran   game.Tick
	Hints []Hint
}

// Hint is a rider's likely command for a tick that the host has yet to run. It needs no
// earlier news to be understood, and is never resent: a bulletin will have the truth.
type Hint struct {
	Tick    game.Tick
	Seat    game.Seat
	Command game.Command
}

// Advice is what a host tells one client from what it sees of all their links.
type Advice struct {
	MinDelay uint8 // the input delay that it should take at least
	Trouble  Trouble
}

// Trouble is whose link is poor, as far as the host can tell.
type Trouble uint8

// The answers, which package netcode explains.
const (
	TroubleNone Trouble = iota
	TroubleBetween
	TroubleYours
	TroubleHosts
)

// Append appends the encoded news.
func (n *News) Append(dst []byte) []byte {
	s := writer(dst)
	n.code(&s)
	return s.data
}

// Read decodes news into n, reusing its list. The bulletins point into data.
func (n *News) Read(data []byte) error {
	s := reader(data)
	n.code(&s)
	return s.err
}

// AppendMessage appends what Encode would return, without allocating.
func (n *News) AppendMessage(dst []byte) []byte { return n.Append(append(dst, byte(kindNews))) }

// NewsWriter encodes news for many peers in a row. They are mostly sent the same hints,
// which are the slow part, so it keeps their bits. The zero value is ready.
type NewsWriter struct {
	ran   game.Tick
	hints []Hint
	coded stream
}

// Append appends what News.Append would.
func (w *NewsWriter) Append(dst []byte, n *News) []byte {
	if w.coded.bit == 0 || n.Ran != w.ran || !slices.Equal(n.Hints, w.hints) {
		w.ran, w.hints, w.coded = n.Ran, append(w.hints[:0], n.Hints...), writer(w.coded.data[:0])
		n.codeHints(&w.coded)
	}
	s := writer(dst)
	n.codeHead(&s)
	for i, b := range w.coded.data {
		s.bits(uint64(b), min(8, w.coded.bit-8*i))
	}
	n.codeBulletins(&s)
	return s.data
}

func (n *News) code(s *stream) {
	n.codeHead(s)
	n.codeHints(s)
	n.codeBulletins(s)
}

func (n *News) codeHead(s *stream) {
	number(s, &n.Sync, syncBits)
	if n.Timed = s.flag(n.Timed); n.Timed {
		number(s, &n.Transit, 16)
	}
	number(s, &n.MinDelay, 2)
	number(s, &n.Trouble, 2)
}

func (n *News) codeBulletins(s *stream) {
	number(s, &n.First, 16)
	count := len(n.Bulletins)
	number(s, &count, 6)
	if s.reading {
		n.Bulletins = n.Bulletins[:0]
		for range count {
			n.Bulletins = append(n.Bulletins, s.blob(nil, maxBulletinBytes, "a bulletin's size"))
		}
		return
	}
	for _, bulletin := range n.Bulletins {
		s.blob(bulletin, maxBulletinBytes, "a bulletin's size")
	}
}

func (n *News) codeHints(s *stream) {
	count, ran := len(n.Hints), uint16(n.Ran)
	if s.flag(count > 0) {
		number(s, &count, 6)
		number(s, &ran, 16)
	} else {
		count, ran = 0, 0
	}
	if s.reading {
		n.Ran, n.Hints = game.Tick(ran), append(n.Hints[:0], make([]Hint, count)...)
	}
	for i := range n.Hints {
		hint := &n.Hints[i]
		hint.Tick = n.Ran + 1 + game.Tick(s.unary(int(hint.Tick-n.Ran-1), MaxAhead-1))
		number(s, &hint.Seat, 6)
		hint.Command = s.command(hint.Command, game.Command{})
	}
}

const syncBits = 6

// NextSync returns the Sync after the given one. It is never 0, which stands
// for "no snapshot yet".
func NextSync(sync uint8) uint8 { return sync%(1<<syncBits-1) + 1 }
