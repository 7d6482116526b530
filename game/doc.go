// Package game holds the rules of Wyrmlance as a deterministic simulation.
//
// The next State depends on the previous one, the Arena and that tick's Input,
// and on nothing else: no clock, goroutine, cache, map order or float. The
// package imports no other part of Wyrmlance and does no I/O.
package game
