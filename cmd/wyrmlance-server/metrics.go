package main

import (
	"errors"
	"log/slog"
	"time"

	"wyrmlance/cmd/internal/daemon"
	"wyrmlance/netcode"
)

// stalledAfter is how long the match may go without an update and be healthy.
const stalledAfter = 2 * time.Second

func serveMetrics(config daemon.Config, host *netcode.Host, log *slog.Logger) (stop func(), err error) {
	health := func() error {
		if time.Since(host.Totals().Updated) > stalledAfter {
			return errors.New("the match has stalled")
		}
		return nil
	}
	return config.ServeMetrics(log, health, "wyrmlance", []daemon.Metric{
		{Name: "players", Help: "People who have a seat.", Value: func() int64 { return int64(host.Info().Riders) }},
		{Name: "bots", Help: "Bots that have a seat.", Value: func() int64 { return int64(host.Info().Bots) }},
		{Name: "seats", Help: "Seats in the match.", Value: func() int64 { return int64(host.Info().Seats) }},
		{Name: "ticks_total", Help: "Ticks run.", Value: func() int64 { return host.Totals().Ticks }},
		{Name: "rounds_total", Help: "Rounds started.", Value: func() int64 { return host.Totals().Rounds }},
		{Name: "joins_total", Help: "Connections let in.", Value: func() int64 { return host.Totals().Joins }},
		{Name: "snapshots_total", Help: "Full states sent.", Value: func() int64 { return host.Totals().Snapshots }},
		{Name: "repairs_total", Help: "Hash mismatches that clients reported.", Value: func() int64 { return host.Totals().Repairs }},
		{Name: "late_commands_total", Help: "Commands that arrived after their tick.", Value: func() int64 { return host.Totals().LateCommands }},
		{Name: "received_bytes_total", Help: "Bytes received on connections, with IP and UDP headers.", Value: func() int64 { return host.Totals().BytesIn }},
		{Name: "sent_bytes_total", Help: "Bytes sent on connections, with IP and UDP headers.", Value: func() int64 { return host.Totals().BytesOut }},
	})
}
