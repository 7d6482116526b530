package wire

const (
	// MaxNewsBulletins is how many bulletins one News holds.
	MaxNewsBulletins = 63
	// NewsOverhead bounds what News adds to its bulletins' bytes.
	NewsOverhead = 7
	// BulletinOverhead bounds what it adds for each of them.
	BulletinOverhead = 3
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
	// MinDelay is the input delay that the client should take at least.
	MinDelay uint8

	First     uint16 // the number of Bulletins[0]
	Bulletins [][]byte
}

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

func (n *News) code(s *stream) {
	number(s, &n.Sync, syncBits)
	if n.Timed = s.flag(n.Timed); n.Timed {
		number(s, &n.Transit, 16)
	}
	number(s, &n.MinDelay, 3)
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

const syncBits = 6

// NextSync returns the Sync after the given one. It is never 0, which stands
// for "no snapshot yet".
func NextSync(sync uint8) uint8 { return sync%(1<<syncBits-1) + 1 }
