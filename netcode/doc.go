// Package netcode keeps one match in step on many machines.
//
// A Host decides: it runs each tick on time, never waits and never rewinds, and
// publishes the commands that it ran. A Client predicts: it runs ahead of what
// it has been told on guessed commands, and rolls back when a guess was wrong.
//
// Both are state machines. Time is an argument, and datagrams come and go
// through a transport.Port, so the same code runs on a socket, inside one
// process (Offline) and on simulated time. The package draws nothing and knows
// no rule of the game.
//
// To learn how it works, read host.go, internal/sequencer, client.go, rollback.go and clock.go,
// and then draft.go and internal/pace for what makes it quick on real links.
package netcode
