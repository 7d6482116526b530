// Package trace writes down what a player sees, hears and presses, one JSON
// object a line, and reads it back. docs/builders/formats.md describes the format.
package trace

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"

	"wyrmlance/game"
)

// Kind says what a record is about.
type Kind string

// The kinds of record, each with the fields that it has.
const (
	Arena     Kind = "arena"     // Width, Height
	Confirmed Kind = "confirmed" // Tick, Hash, Dragons, Cues, Jousts
	Frame     Kind = "frame"     // Time, Own, Dragons
	Sound     Kind = "sound"     // Op, Key, Tick
	Press     Kind = "press"     // Button
	Link      Kind = "link"      // What; and Name, of the host that the match has moved to
	Result    Kind = "result"    // Tick, Winner, Name, Team: a confirmed end of a round or a bout
	Standings Kind = "standings" // the same, for a whole match of bouts
	Route     Kind = "route"     // Via: how a guest reaches the host from now on
	Heir      Kind = "heir"      // Name: who would take the match over, once this machine has reached them
	Screen    Kind = "screen"    // Name: what the window shows from now on
)

// Record is one line of a trace. Only Name may hold a player's text.
type Record struct {
	Is Kind    `json:"is"`
	MS float64 `json:"ms"`

	Width   float64         `json:"width"`
	Height  float64         `json:"height"`
	Tick    game.Tick       `json:"tick"`
	Hash    string          `json:"hash"`
	Dragons []Dragon        `json:"dragons"`
	Cues    []string        `json:"cues"`
	Jousts  []Joust         `json:"jousts"`
	Time    float64         `json:"time"`
	Own     []game.DragonID `json:"own"`
	Op      string          `json:"op"`
	Key     string          `json:"key"`
	Button  string          `json:"button"`
	What    string          `json:"what"`
	Via     string          `json:"via"`
	Winner  game.DragonID   `json:"winner"`
	Name    string          `json:"name"`
	Team    string          `json:"team"` // left out unless a side won
}

// Dragon is a dragon's place in a record. Only a frame has the fields after Y.
type Dragon struct {
	ID   game.DragonID `json:"id"`
	X    float64       `json:"x"`
	Y    float64       `json:"y"`
	Wing float64       `json:"wing"`
	Snap bool          `json:"snap"`
	// These are left out when they are zero.
	Stagger float64 `json:"stagger"`
	Lance   int8    `json:"lance"` // the way that it points, or 0 while it comes round
	Open    bool    `json:"open"`  // the lance hangs
	Pike    bool    `json:"pike"`  // it is the longer one
}

// Joust is a death by a lance.
type Joust struct {
	Winner game.DragonID `json:"winner"`
	Loser  game.DragonID `json:"loser"`
	Margin float64       `json:"margin"` // how much higher the winner's lance was
}

// maxLine is far more than a record of a full match takes.
const maxLine = 1 << 20

var byteOrderMark = []byte("\ufeff")

// Read calls visit for each record. A last line that was cut off is left out,
// as a killed process leaves one.
func Read(r io.Reader, visit func(*Record)) error {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLine)
	var whole bool
	lines.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		advance, line, err := bufio.ScanLines(data, atEOF)
		whole = advance > 0 && data[advance-1] == '\n'
		return advance, line, err
	})
	number := 1
	for ; lines.Scan(); number++ {
		var record Record
		if err := json.Unmarshal(bytes.TrimPrefix(lines.Bytes(), byteOrderMark), &record); err == nil {
			visit(&record)
		} else if whole && len(bytes.TrimSpace(lines.Bytes())) > 0 {
			return fmt.Errorf("line %d is not a trace record: %w", number, err)
		}
	}
	if err := lines.Err(); err != nil {
		return fmt.Errorf("line %d: %w", number, err)
	}
	return nil
}

// line builds JSON by hand: a swarm writes half a million positions a second,
// which encoding/json cannot do beside the match, nor to three decimals.
type line []byte

func (l line) record(r *Record) line {
	l = l.raw(`{"is":"`).raw(string(r.Is)).raw(`","ms":`).decimal(r.MS)
	switch r.Is {
	case Arena:
		l = l.raw(`,"width":`).exact(r.Width).raw(`,"height":`).exact(r.Height)
	case Confirmed:
		l = l.raw(`,"tick":`).whole(int64(r.Tick)).text("hash", r.Hash).dragons(r).raw(`,"cues":[`)
		for i, key := range r.Cues {
			l = l.comma(i).raw(`"`).raw(key).raw(`"`)
		}
		l = l.raw("]").jousts(r.Jousts)
	case Frame:
		l = l.raw(`,"time":`).decimal(r.Time).raw(`,"own":[`)
		for i, id := range r.Own {
			l = l.comma(i).whole(int64(id))
		}
		l = l.raw("]").dragons(r)
	case Sound:
		l = l.text("op", r.Op).text("key", r.Key).raw(`,"tick":`).whole(int64(r.Tick))
	case Press:
		l = l.text("button", r.Button)
	case Link:
		if l = l.text("what", r.What); r.Name != "" {
			l = l.name(r.Name)
		}
	case Route:
		l = l.text("via", r.Via)
	case Result, Standings:
		l = l.raw(`,"tick":`).whole(int64(r.Tick)).raw(`,"winner":`).whole(int64(r.Winner)).name(r.Name)
		if r.Team != "" {
			l = l.text("team", r.Team)
		}
	case Screen, Heir:
		l = l.name(r.Name)
	}
	return l.raw("}\n")
}

func (l line) dragons(r *Record) line {
	l = l.raw(`,"dragons":[`)
	for i, d := range r.Dragons {
		l = l.comma(i).raw(`{"id":`).whole(int64(d.ID)).raw(`,"x":`).decimal(d.X).raw(`,"y":`).decimal(d.Y)
		if r.Is == Frame {
			l = strconv.AppendBool(l.raw(`,"wing":`).decimal(d.Wing).raw(`,"snap":`), d.Snap)
		}
		if d.Stagger > 0 {
			l = l.raw(`,"stagger":`).decimal(d.Stagger)
		}
		if d.Lance != 0 {
			l = l.raw(`,"lance":`).whole(int64(d.Lance))
		}
		if d.Open {
			l = l.raw(`,"open":true`)
		}
		if d.Pike {
			l = l.raw(`,"pike":true`)
		}
		l = l.raw("}")
	}
	return l.raw("]")
}

func (l line) jousts(jousts []Joust) line {
	if len(jousts) == 0 {
		return l
	}
	list, _ := json.Marshal(jousts) // whole numbers cannot fail
	return append(l.raw(`,"jousts":`), list...)
}

func (l line) raw(text string) line { return append(l, text...) }
func (l line) whole(n int64) line   { return strconv.AppendInt(l, n, 10) }
func (l line) exact(x float64) line { return strconv.AppendFloat(l, x, 'f', -1, 64) }

func (l line) text(name, value string) line {
	return l.raw(`,"`).raw(name).raw(`":"`).raw(value).raw(`"`)
}

func (l line) name(text string) line {
	quoted, _ := json.Marshal(text) // a string cannot fail
	return append(l.raw(`,"name":`), quoted...)
}

func (l line) comma(index int) line {
	if index > 0 {
		return l.raw(",")
	}
	return l
}

func (l line) decimal(x float64) line {
	n := int64(math.Round(x * 1000))
	if n < 0 {
		l, n = l.raw("-"), -n
	}
	return append(l.whole(n/1000), '.', byte('0'+n/100%10), byte('0'+n/10%10), byte('0'+n%10))
}
