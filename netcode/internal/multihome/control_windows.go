package multihome

import (
	"bytes"
	"net"

	"golang.org/x/sys/windows"
)

// A socket for both families needs both options; an IPv4 socket refuses the second.
func reportDestinations(conn *net.UDPConn) {
	if raw, err := conn.SyscallConn(); err == nil {
		_ = raw.Control(func(socket uintptr) {
			_ = windows.SetsockoptInt(windows.Handle(socket), windows.IPPROTO_IP, windows.IP_PKTINFO, 1)
			_ = windows.SetsockoptInt(windows.Handle(socket), windows.IPPROTO_IPV6, windows.IPV6_PKTINFO, 1)
		})
	}
}

// replyControl has nothing to change: WSASendMsg takes the address and interface that WSARecvMsg gives.
func replyControl(received []byte) []byte { return bytes.Clone(received) }
