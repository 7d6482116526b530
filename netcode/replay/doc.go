// Package replay records rounds to .wyrm files and plays them again.
//
// A file holds each confirmed tick's state beside the input that led to it.
// Playing reads only the states, so a replay outlives the rules that made it;
// [File.Verify] steps the inputs, and needs the same rules. docs/builders/formats.md
// gives the format and its limits.
//
// A [Recorder] writes a file per round in the background, a [Shelf] keeps the
// last few, [Open] reads one and a [Player] turns it into netcode Frames. The
// package opens no socket and draws nothing.
package replay
