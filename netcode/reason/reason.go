// Package reason says why a host refuses something or why a connection ends.
//
// A reason travels as a code with arguments, and programs compare codes:
//
//	errors.Is(err, reason.Full)
//
// Only Error turns one into words, for a screen or a log.
package reason

import (
	"encoding/binary"
	"errors"
	"fmt"

	"wyrmlance/game"
)

// maxTextRunes is the length of the longest Text.
const maxTextRunes = 200

// Code is a kind of reason. The numbers are part of the protocol.
type Code uint8

// The codes.
const (
	Other Code = iota // Text says it
	Full              // Count of Limit seats are taken; Text names the mode, if that sets the limit
	NoSpectators
	NoRoomToWatch
	Busy
	ChatTooFast
	Kicked
	Banned
	Replaced
	HostClosed
	ServerStopped
	Left
	Behind // the guest may connect again at once
	Unreadable
	NotBack
	Invite
	Moved // Count is the low bits of the heir's ID
)

var words = map[Code]string{
	Full:          "the match is full",
	NoSpectators:  "the match is full: it has no room for a spectator",
	NoRoomToWatch: "the match has no room for a spectator",
	Busy:          "too many are joining at once: try again",
	ChatTooFast:   "not sent: you are chatting too fast",
	Kicked:        "the host removed you from the match",
	Banned:        "you are banned from this match",
	Replaced:      "this player has joined again from elsewhere",
	HostClosed:    "the host closed the match",
	ServerStopped: "the server has shut down",
	Left:          "left the match",
	Behind:        "the connection fell too far behind",
	Invite:        "this invite is unknown or has been withdrawn: ask for a new one",
	Moved:         "the host has handed the match on",
	NotBack:       "did not come back",
	Unreadable:    "the host cannot read this game's messages",
}

func (c Code) Error() string { return words[c] }

// Reason is a code with its arguments.
type Reason struct {
	Code         Code
	Count, Limit int // up to 65,535
	Text         string
}

// Of returns the reason in an error's chain, or else Other with the error's text.
func Of(err error) Reason {
	if r, ok := errors.AsType[Reason](err); ok {
		return r
	}
	if code, ok := errors.AsType[Code](err); ok {
		return Reason{Code: code}
	}
	return Reason{Text: err.Error()}
}

// Error is empty for a reason that says nothing.
func (r Reason) Error() string {
	switch {
	case r.Code == Other:
		return r.Text
	case r.Code == Full && r.Text != "":
		return game.CleanText(fmt.Sprintf("%v: %s seats %d riders", r.Code, r.Text, r.Limit), maxTextRunes)
	case r.Code == Full && r.Limit > 0:
		return fmt.Sprintf("%v: %d of %d seats are taken", r.Code, r.Count, r.Limit)
	}
	return r.Code.Error()
}

func (r Reason) Unwrap() error { return r.Code }

// Append appends the encoded reason, which runs to the end of its message.
func (r Reason) Append(dst []byte) []byte {
	dst = binary.BigEndian.AppendUint16(append(dst, byte(r.Code)), uint16(r.Count))
	dst = binary.BigEndian.AppendUint16(dst, uint16(r.Limit))
	return append(dst, game.CleanText(r.Text, maxTextRunes)...)
}

// Read decodes a reason. One that is cut short says nothing.
func Read(data []byte) Reason {
	if len(data) < 5 {
		return Reason{}
	}
	count, limit := binary.BigEndian.Uint16(data[1:]), binary.BigEndian.Uint16(data[3:])
	return Reason{Code(data[0]), int(count), int(limit), game.CleanText(string(data[5:]), maxTextRunes)}
}
