//go:build !unix

package main

import (
	"net"
	"syscall"
)

const refused = syscall.Errno(10061) // WSAECONNREFUSED

// listenForGroup leaves it to the folder's permissions who may connect.
func listenForGroup(path string) (net.Listener, error) { return net.Listen("unix", path) }
