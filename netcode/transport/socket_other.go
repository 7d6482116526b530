//go:build !linux

package transport

// batchWriter makes one system call a datagram where there is none for many.
type batchWriter struct{}

func (batchWriter) write(conn udpConn, b *batch) { writeEach(conn, b) }
