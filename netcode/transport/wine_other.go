//go:build !windows

package transport

import "net/netip"

func listenUnderWine(_ netip.AddrPort, refusal error) (udpConn, error) { return nil, refusal }
