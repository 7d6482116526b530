//go:build unix

package main

import (
	"net"
	"syscall"
)

const refused = syscall.ECONNREFUSED

// listenForGroup sets the socket's mode as it is made, since anyone could connect
// before a chmod. The mask is the whole process's, so call it before other work starts.
func listenForGroup(path string) (net.Listener, error) {
	defer syscall.Umask(syscall.Umask(0o117))
	return net.Listen("unix", path)
}
