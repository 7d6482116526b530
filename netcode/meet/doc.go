// Package meet is the client of a meeting server. A host opens a room there and
// gets a short code; a guest enters with the code; and the two pass each other
// signals, whose meaning this package does not know. The server also names a
// STUN server and a relay, and keeps a public list of matches.
//
// It sends no game traffic. Package meetserver is the other side.
package meet
