// Package cue holds the released names of package wyrmlance/netcode/cue.
//
// Deprecated: import wyrmlance/netcode/cue.
package cue

import (
	"wyrmlance/game"
	"wyrmlance/netcode/cue"
)

// The types of package netcode/cue.
//
//nolint:revive // they are explained there
type (
	Cue     = cue.Cue
	Entry   = cue.Entry
	Local   = cue.Local
	Op      = cue.Op
	Tracker = cue.Tracker
	Verdict = cue.Verdict
)

// The constants of package netcode/cue.
const (
	Play      = cue.Play
	Stop      = cue.Stop
	Played    = cue.Played
	Duplicate = cue.Duplicate
	False     = cue.False
	Stopped   = cue.Stopped
)

// AwaitsHost calls [cue.AwaitsHost].
func AwaitsHost(kind game.EventKind) bool { return cue.AwaitsHost(kind) }
