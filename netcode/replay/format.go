package replay

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"wyrmlance/game"
	"wyrmlance/game/arenafile"
	"wyrmlance/netcode/replay/internal/chunk"
	"wyrmlance/netcode/replay/internal/table"
)

// Extension ends the name of every replay file.
const Extension = ".wyrm"

const (
	// The line ends in the signature show up a transfer that treated the file as text.
	signature     = "\x89WYRM\r\n\x1a\n"
	formatVersion = 1
	prefaceSize   = len(signature) + 2

	kindHeader = 'H'
	kindBlock  = 'B'
	kindEnd    = 'E'

	// A block is what a killed recorder loses, and what a seek has to decode.
	blockTicks = 3 * game.TicksPerSecond

	maxHeaderSize   = 512 << 10
	maxBlockTicks   = 128
	maxBlockChanges = 4096
	maxBlocks       = 1 << 18
	maxTick         = 1 << 62
)

// Reasons why a file cannot be opened or verified.
var (
	ErrNotReplay  = errors.New("not a Wyrmlance replay")
	ErrNewer      = errors.New("a newer release of Wyrmlance is needed")
	ErrOtherRules = errors.New("it can be played but not verified")
)

// DamageError says where a file stops making sense. Earlier ticks are sound.
type DamageError struct {
	Tick  game.Tick // the first that cannot be read
	Cause error
}

func (e *DamageError) Error() string {
	return fmt.Sprintf("the replay is damaged at tick %d: %v", e.Tick, e.Cause)
}

func (e *DamageError) Unwrap() error { return e.Cause }

// header is the first chunk of a file, as JSON.
type header struct {
	Rules    int            `json:"rules"`
	Probe    string         `json:"probe"` // see rulesFingerprint
	Recorded time.Time      `json:"recorded"`
	ID       string         `json:"id,omitempty"` // random; tells a recording from any other of the same round
	Arena    string         `json:"arena"`        // empty in a saved state
	State    []table.Family `json:"state"`
	Commands []table.Family `json:"commands"`
	Changes  []table.Family `json:"changes"`
}

// layouts holds the three tables of a block.
type layouts struct{ state, commands, changes *table.Layout }

var ownLayouts = sync.OnceValue(func() layouts {
	return layouts{table.NewLayout(game.Fields()), table.NewLayout(commandFields()), table.NewLayout(changeFields())}
})

func newHeader(arena *game.Arena, recorded time.Time) header {
	own := ownLayouts()
	h := header{game.RulesVersion, rulesFingerprint(), recorded.Truncate(time.Second), "", "", own.state.Families, own.commands.Families, own.changes.Families}
	if arena != nil {
		h.Arena = string(arenafile.Text(arena))
	}
	return h
}

// appendTo appends the start of a file.
func (h *header) appendTo(dst []byte) ([]byte, error) {
	text, err := json.Marshal(h)
	dst = binary.LittleEndian.AppendUint16(append(dst, signature...), formatVersion)
	return chunk.Append(dst, chunk.Head{Kind: kindHeader}, text), err
}

// readHeader reads the start of a file and returns the offset of what follows.
func readHeader(chunks *chunk.Reader) (h header, next int64, err error) {
	if err := checkPreface(chunks.From); err != nil {
		return h, 0, err
	}
	head, text, err := chunks.Unpack(int64(prefaceSize))
	if errors.Is(err, chunk.ErrTorn) {
		return h, 0, errCutShort
	}
	if err == nil && (head.Kind != kindHeader || len(text) > maxHeaderSize) {
		err = fmt.Errorf("it is missing or larger than %d KiB", maxHeaderSize>>10)
	}
	if err == nil {
		err = json.Unmarshal(text, &h)
	}
	if err != nil {
		return h, 0, damagedHeader(err)
	}
	return h, int64(prefaceSize) + chunk.HeadSize + int64(head.Size), nil
}

var errCutShort = errors.New("the replay is cut off before its first tick")

// damagedHeader cleans the cause, which may quote the file.
func damagedHeader(cause error) error {
	return errors.New("the replay's header is damaged: " + game.CleanText(cause.Error(), 200))
}

func checkPreface(from io.ReaderAt) error {
	var preface [prefaceSize]byte
	n, err := from.ReadAt(preface[:], 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	start := string(preface[:min(n, len(signature))])
	version := binary.LittleEndian.Uint16(preface[len(signature):])
	switch {
	case n == 0:
		return fmt.Errorf("%w: the file is empty", ErrNotReplay)
	case !strings.HasPrefix(signature, start) && strings.Contains(start, "WYRM") && start[0] >= 0x80:
		return fmt.Errorf("%w any more: it was converted as if it were text", ErrNotReplay)
	case !strings.HasPrefix(signature, start):
		return ErrNotReplay
	case n < prefaceSize:
		return errCutShort
	case version > formatVersion:
		return fmt.Errorf("the replay has format version %d and this build reads up to %d: %w", version, formatVersion, ErrNewer)
	case version == 0:
		return damagedHeader(errors.New("there is no format version 0"))
	}
	return nil
}

// layouts returns the tables that read the file's fields into this build's.
func (h *header) layouts() (layouts, error) {
	own := ownLayouts()
	state, err1 := own.state.Reading(h.State)
	commands, err2 := own.commands.Reading(h.Commands)
	changes, err3 := own.changes.Reading(h.Changes)
	return layouts{state, commands, changes}, errors.Join(err1, err2, err3)
}

// checkRules reports whether this build's Step should reproduce the file.
func (h *header) checkRules() error {
	if h.Rules != game.RulesVersion {
		return fmt.Errorf("the replay was recorded under rules version %d and this build has version %d: %w", h.Rules, game.RulesVersion, ErrOtherRules)
	}
	if own := ownLayouts(); !own.state.Same(h.State) || !own.commands.Same(h.Commands) || !own.changes.Same(h.Changes) {
		return fmt.Errorf("the replay was recorded under rules with other fields: %w", ErrOtherRules)
	}
	if h.Probe != rulesFingerprint() {
		return fmt.Errorf("the replay was recorded under rules with other tuning: %w", ErrOtherRules)
	}
	return nil
}
