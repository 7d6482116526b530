package daemon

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
)

// The limits of the HTTP endpoints.
const (
	maxHTTPConns = 16
	httpTimeout  = 5 * time.Second
)

// Metric is a number that is read when it is asked for. As Prometheus has it,
// one whose name ends in _total is a counter, and any other a gauge.
type Metric struct {
	Name, Help string
	Value      func() int64
}

// ServeMetrics serves /healthz and /metrics, if the config has an address for
// them. One without a host is on loopback.
func (c Config) ServeMetrics(log *slog.Logger, health func() error, namespace string, metrics []Metric) (stop func(), err error) {
	if c.Metrics == "" {
		return func() {}, nil
	}
	listener, err := listen(c.Metrics)
	if err != nil {
		return nil, fmt.Errorf("cannot serve metrics: %w", err)
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(newRegistry(namespace, metrics), promhttp.HandlerOpts{DisableCompression: true}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) {
		if err := health(); err != nil {
			http.Error(w, err.Error(), http.StatusServiceUnavailable)
			return
		}
		fmt.Fprintln(w, "ok")
	})
	server := &http.Server{
		Handler: mux, ReadTimeout: httpTimeout, WriteTimeout: httpTimeout, MaxHeaderBytes: 8 << 10,
		ErrorLog: slog.NewLogLogger(log.Handler(), slog.LevelDebug),
	}
	log.Info("serving metrics", "address", listener.Addr().String())
	go func() { _ = server.Serve(netutil.LimitListener(listener, maxHTTPConns)) }() // It ends when it is closed.
	return func() { server.Close() }, nil
}

func listen(address string) (net.Listener, error) {
	if !strings.Contains(address, ":") {
		address = ":" + address
	}
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		return nil, err
	}
	return net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
}

func newRegistry(namespace string, metrics []Metric) *prometheus.Registry {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	for _, m := range metrics {
		options, value := prometheus.Opts{Namespace: namespace, Name: m.Name, Help: m.Help}, func() float64 { return float64(m.Value()) }
		if strings.HasSuffix(m.Name, "_total") {
			registry.MustRegister(prometheus.NewCounterFunc(prometheus.CounterOpts(options), value))
		} else {
			registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts(options), value))
		}
	}
	return registry
}
