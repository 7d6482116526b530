// Wyrmlance-meet is a meeting server: it gives hosts short codes, brings their
// guests to them, and relays for those who cannot reach them directly.
package main

import (
	"context"
	"fmt"
	"io"
	"net/netip"
	"os"
	"runtime/debug"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/daemon"
	"wyrmlance/netcode/meet/meetserver"
)

type flags struct {
	cli.Common
	daemon.Flags
	Listen string      `placeholder:"ADDR" help:"The address and port to serve, TCP and UDP (default: every address, port 7421)."`
	Public *netip.Addr `placeholder:"IP" help:"Where players reach the UDP port (default: at the name or address that they dialled)."`
}

func main() {
	cli.Run("wyrmlance-meet", "Bring Wyrmlance players together by short codes, and relay for them where needed.", &flags{})
}

// Run serves until a signal stops it.
func (f *flags) Run() error {
	if f.Example {
		_, err := os.Stdout.Write(exampleConfig)
		return err
	}
	// Idle rooms make little garbage, so memory is scarcer than time to collect it.
	debug.SetGCPercent(50)
	return serve(daemon.Detach(), f, os.Stdout, os.Stderr)
}

func serve(ctx context.Context, f *flags, stdout, stderr io.Writer) error {
	c, err := loadConfig(f)
	if err != nil {
		return err
	}
	log, closeLog := c.NewLog(stderr)
	defer closeLog()
	c.server.Log = log
	server, err := meetserver.Listen(c.server)
	if err != nil {
		return err
	}
	defer server.Close()
	stopMetrics, err := c.ServeMetrics(log, server.Health, "wyrmlance_meet", metrics(server))
	if err != nil {
		return err
	}
	defer stopMetrics()
	if c.server.ProxyListen != "" {
		log.Info("serving the proxy", "address", server.WebAddr().String())
	}
	fmt.Fprintln(stdout, "listening on", server.Addr())
	<-ctx.Done()
	log.Info("stopped")
	return nil
}

func metrics(server *meetserver.Server) []daemon.Metric {
	totals := server.Totals
	return []daemon.Metric{
		{Name: "rooms", Help: "Rooms that have a host.", Value: func() int64 { return totals().Rooms }},
		{Name: "guests", Help: "Guests in rooms.", Value: func() int64 { return totals().Guests }},
		{Name: "listed", Help: "Matches on the public list.", Value: func() int64 { return totals().Listed }},
		{Name: "allocations", Help: "Allocations at the built-in relay.", Value: func() int64 { return totals().Allocations }},
		{Name: "opened_total", Help: "Hosts let in.", Value: func() int64 { return totals().Opened }},
		{Name: "joins_total", Help: "Guests let in.", Value: func() int64 { return totals().Joins }},
		{Name: "signals_total", Help: "Signals passed on.", Value: func() int64 { return totals().Signals }},
		{Name: "refusals_total", Help: "Clients turned away.", Value: func() int64 { return totals().Refusals }},
		{Name: "wrong_codes_total", Help: "Codes that no room had.", Value: func() int64 { return totals().WrongCodes }},
		{Name: "relayed_bytes_total", Help: "Bytes relayed, without headers.", Value: func() int64 { return totals().RelayedBytes }},
		{Name: "dropped_total", Help: "Datagrams not relayed: over a quota, or for nobody in the room.", Value: func() int64 { return totals().Dropped }},
	}
}
