// Package reach gets datagrams between a guest and a host, wherever they are.
//
// Its rule is that no address stands for a machine: all are tried, the one that
// answers is used, and when it falls silent all are tried again.
//
// A [Host] and a [Guest] are each a transport.Port on the game's own socket. In the
// background they learn their addresses (STUN), tell them to each other (by an invite
// and its reply, or through a meeting server), look for a direct path (ICE) and use a
// relay while there is none (TURN). The package knows nothing of what the datagrams
// mean, and knows no server that it is not given. docs/builders/reach.md has the limits.
package reach
