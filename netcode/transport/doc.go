// Package transport carries sealed datagrams between a host and its guests.
//
// A [Port] moves bare datagrams: a [Socket] for real, a [MemoryPort] inside one
// process, and a [Link] makes either as bad as a test wants. On a port, a
// [Listener] and a [Dialer] shake hands and give each side a [Conn], which has
// two lanes: messages that must arrive in order, and a fresh payload that is
// worth nothing once it is late.
//
// Listener, Dialer and Conn are state machines for one goroutine: packets and
// the time go in, packets come out. The package knows nothing of what the lanes
// carry. docs/builders/transport.md has the wire format and the limits.
package transport
