// Package reach gets datagrams between a guest and a host, wherever they are.
//
// Its rule is that no address stands for a machine: all are tried, the one that
// answers is used, and when it falls silent all are tried again.
//
// A [Guest] is a transport.Port. It does its slow work in the background, and
// knows nothing of what the datagrams mean.
package reach
