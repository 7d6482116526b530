package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"golang.org/x/net/netutil"

	"wyrmlance/netcode"
)

// The limits of the HTTP endpoints.
const (
	maxHTTPConns = 16
	httpTimeout  = 5 * time.Second
	// stalledAfter is how long the match may go without an update and be healthy.
	stalledAfter = 2 * time.Second
)

// listenForMetrics returns nil for no address. One without a host is on loopback.
func listenForMetrics(address string) (net.Listener, error) {
	if address == "" {
		return nil, nil
	}
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics: %w", err)
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics: %w", err)
	}
	return netutil.LimitListener(listener, maxHTTPConns), nil
}

func serveMetrics(listener net.Listener, host *netcode.Host, log *slog.Logger) (stop func()) {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(newRegistry(host), promhttp.HandlerOpts{DisableCompression: true}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if time.Since(host.Totals().Updated) > stalledAfter {
			http.Error(w, "the match has stalled", http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	server := &http.Server{
		Handler: mux, ReadTimeout: httpTimeout, WriteTimeout: httpTimeout, MaxHeaderBytes: 8 << 10,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug),
	}
	log.Info("serving metrics", "address", listener.Addr().String())
	go func() { _ = server.Serve(listener) }() // It ends when it is closed.
	return func() { server.Close() }
}

func newRegistry(host *netcode.Host) *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	gauge := func(name, help string, value func(netcode.Info) int) {
		registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Namespace: "wyrmlance", Name: name, Help: help},
			func() float64 { return float64(value(host.Info())) }))
	}
	gauge("players", "People who have a seat.", func(i netcode.Info) int { return i.Riders })
	gauge("bots", "Bots that have a seat.", func(i netcode.Info) int { return i.Bots })
	gauge("seats", "Seats in the match.", func(i netcode.Info) int { return i.Seats })

	type totals = netcode.Totals
	counter := func(name, help string, value func(totals) int64) {
		registry.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts{Namespace: "wyrmlance", Name: name + "_total", Help: help},
			func() float64 { return float64(value(host.Totals())) }))
	}
	counter("ticks", "Ticks run.", func(t totals) int64 { return t.Ticks })
	counter("rounds", "Rounds started.", func(t totals) int64 { return t.Rounds })
	counter("joins", "Connections let in.", func(t totals) int64 { return t.Joins })
	counter("snapshots", "Full states sent.", func(t totals) int64 { return t.Snapshots })
	counter("repairs", "Hash mismatches that clients reported.", func(t totals) int64 { return t.Repairs })
	counter("late_commands", "Commands that arrived after their tick.", func(t totals) int64 { return t.LateCommands })
	counter("received_bytes", "Bytes received on connections, with IP and UDP headers.", func(t totals) int64 { return t.BytesIn })
	counter("sent_bytes", "Bytes sent on connections, with IP and UDP headers.", func(t totals) int64 { return t.BytesOut })
	return registry
}
