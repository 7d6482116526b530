// Package wire turns what hosts and clients say into bytes and back.
// docs/builders/protocol.md describes the same formats in prose.
//
// It knows nothing of connections or time. No input makes a decoder panic, and
// each list and text has a limit that is checked before anything is allocated.
package wire

import "wyrmlance/game"

const protocolVersion = 5

// Version is what two programs must share to play together.
const Version uint32 = protocolVersion*1000 + game.RulesVersion
