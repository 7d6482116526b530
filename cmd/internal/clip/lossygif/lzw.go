package lossygif

import "math/bits"

// The codes of GIF's LZW, for 256 colours.
const (
	clearCode = 256
	endCode   = 257
	maxCodes  = 4096
)

// lzw writes one frame's codes. Unlike compress/lzw it shows its dictionary, so
// that the caller can choose among strings that are nearly right.
type lzw struct {
	entries [maxCodes]entry
	count   uint16 // of entries, the last of which waits for the next string's first ink
	last    uint16 // the code before
	out     []byte
	pending uint32
	held    int // bits in pending
}

// entry is a string of inks: its parent's and one more. Zero ends the list of a parent's children.
type entry struct {
	ink                    uint8
	parent, child, sibling uint16
}

func (z *lzw) begin() {
	z.out, z.pending, z.held, z.count = z.out[:0], 0, 0, endCode+1
	z.clear()
}

func (z *lzw) clear() {
	z.put(clearCode)
	for ink := range clearCode {
		z.entries[ink] = entry{ink: uint8(ink)}
	}
	z.count = endCode + 1
}

func (z *lzw) put(code uint16) {
	z.pending |= uint32(code) << z.held
	for z.held += bits.Len16(z.count - 1); z.held >= 8; z.held -= 8 {
		z.out, z.pending = append(z.out, byte(z.pending)), z.pending>>8
	}
}

// emit writes a code, and spells its string into inks, which has the string's length.
func (z *lzw) emit(code uint16, inks []uint8) {
	for i, at := len(inks)-1, code; i >= 0; i, at = i-1, z.entries[at].parent {
		inks[i] = z.entries[at].ink
	}
	if learnt := z.count - 1; learnt > endCode {
		z.entries[learnt] = entry{ink: inks[0], parent: z.last, sibling: z.entries[z.last].child}
		z.entries[z.last].child = learnt
	}
	z.put(code)
	if z.last, z.count = code, z.count+1; z.count == maxCodes {
		z.clear()
	}
}

// end returns the frame's bytes.
func (z *lzw) end() []byte {
	if z.put(endCode); z.held > 0 {
		z.out = append(z.out, byte(z.pending))
	}
	return z.out
}
