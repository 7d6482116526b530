//go:build !linux

package transport

import "net"

// batchWriter makes one system call a datagram where there is none for many.
type batchWriter struct{}

func (batchWriter) write(conn *net.UDPConn, b *batch) { writeEach(conn, b) }
