package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// udpSockets returns the local addresses of the game's, as the kernel writes them.
func (p *player) udpSockets() (addresses []string) {
	process := fmt.Sprint("/proc/", p.game.Process.Pid)
	files, _ := filepath.Glob(process + "/fd/*")
	for i, file := range files {
		files[i], _ = os.Readlink(file) // one may have been closed since
	}
	for _, table := range []string{"udp", "udp6"} {
		rows, _ := os.ReadFile(process + "/net/" + table) // there may be no IPv6
		for row := range strings.Lines(string(rows)) {
			if fields := strings.Fields(row); slices.Contains(files, "socket:["+fields[9]+"]") {
				addresses = append(addresses, fields[1])
			}
		}
	}
	return addresses
}

func TestOnlyAHostBeyondLoopbackAnnouncesItself(t *testing.T) {
	if noLAN != nil {
		t.Skip(noLAN)
	}
	const loopback, mdnsPort = "0100007F:", ":14E9"
	p := newPlayer(t)
	p.save("data/settings.toml", "[network]\nopen_router_port = true\n")
	p.host()
	p.sees("match")
	if sockets := p.udpSockets(); len(sockets) != 1 || !strings.HasPrefix(sockets[0], loopback) {
		t.Errorf("a host on loopback has the sockets %v", sockets)
	}
	p.stop(os.Interrupt)

	p.launch("host", "--listen", "192.168.77.1:0")
	p.until("a socket for mDNS", func() bool {
		return slices.ContainsFunc(p.udpSockets(), func(address string) bool { return strings.HasSuffix(address, mdnsPort) })
	})
}
