package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/daemon"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/meet/meetserver"
)

// Importing kcp-go starts goroutines that never end, hence IgnoreCurrent.
func TestMain(m *testing.M) { goleak.VerifyTestMain(m, goleak.IgnoreCurrent()) }

func mustParse(t *testing.T, text string) config {
	t.Helper()
	c, err := parseConfig([]byte(text), "")
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func writeConfig(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "meet.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestExampleConfigShowsTheDefaults(t *testing.T) {
	if example, defaults := mustParse(t, string(exampleConfig)), mustParse(t, ""); !reflect.DeepEqual(example, defaults) || defaults.server.Listen != ":7421" {
		t.Errorf("the example gives\n%+v\nand no file gives\n%+v", example, defaults)
	}
}

func TestConfigOfVersionOneReadsAsPeopleSaveIt(t *testing.T) {
	fixture, err := os.ReadFile("testdata/meet-v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	want := config{daemon.Config{JSONLog: true, LogLevel: slog.LevelWarn, Metrics: "9421"}, meetserver.Config{
		Listen: "203.0.113.1:7421", Public: netip.MustParseAddr("203.0.113.9"), Salt: "pepper",
		ProxyListen: "127.0.0.1:8421", Proxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32"), netip.MustParsePrefix("2001:db8::/32")},
		Coturn: []string{"turn.example.org:3478", "203.0.113.2:7420"}, CoturnSecret: "north wind",
		Limits: meetserver.Limits{Rooms: 100, RoomsPerAddress: 2, Guests: 200, Allocations: 50, GuestRate: 64_000, TotalRate: 2_000_000},
	}}
	edited := "\ufeff" + strings.NewReplacer("\n", " \r\n", "[relay]", "[ Relay ]", "rooms ", "ROOMS ", `= "`, `= " `, `["`, `[" `).Replace(string(fixture))
	for _, text := range []string{string(fixture), edited} {
		if got := mustParse(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("read %+v", got)
		}
	}
}

// quietFlags runs the server for no time, without touching the test's signals.
type quietFlags struct{ flags }

func (f *quietFlags) Run() error {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	return serve(ctx, &f.flags, io.Discard, io.Discard)
}

func TestFailuresAreOneLineWithTheirStatus(t *testing.T) {
	taken, err := meetserver.Listen(meetserver.Config{Listen: "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	for _, c := range []struct {
		flag, value string
		status      int
		cause       string
	}{
		{"--listen", taken.Addr().String(), 1, "in use"},
		{"--listen", "127.0.0.1:70000", 1, "port"},
		{"--public", "example.org", 2, "--public"},
		{"--public", "0.0.0.0", 1, "--public"},
		{"--config", writeConfig(t, "\n"), 1, "empty"},
		{"--config", writeConfig(t, "version = 2"), 1, "newer release"},
		{"--config", writeConfig(t, "\nslat = 'x'"), 1, "line 2"},
		{"--config", writeConfig(t, "[proxy]\ntrusted = ['localhost']"), 1, "line 2"},
		{"--config", writeConfig(t, "[relay]\ncoturn = ['turn.example']"), 1, "coturn_secret"},
	} {
		var stderr bytes.Buffer
		status := cli.Execute([]string{"--listen", "127.0.0.1:0", c.flag, c.value}, &stderr, "meet", "", &quietFlags{})
		if line := stderr.String(); status != c.status || !strings.Contains(line, c.cause) || strings.Count(line, "\n") != 1 {
			t.Errorf("%s %s: status %d, %q", c.flag, c.value, status, line)
		}
	}
}

func TestServerSaysWhereItListensAndCountsItsRooms(t *testing.T) {
	stdout, toStdout := io.Pipe()
	stderr, toStderr := io.Pipe()
	defer stderr.Close()
	ctx, stop := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	f := &flags{Flags: daemon.Flags{Config: writeConfig(t, "[log]\nformat = 'json'"), Metrics: "0"}, Listen: "127.0.0.1:0"}
	go func() { ended <- serve(ctx, f, toStdout, toStderr); toStdout.Close() }()
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	server, err := meet.ParseServer(strings.TrimPrefix(line, "listening on"))
	if err != nil {
		t.Fatal(line, <-ended)
	}
	var logged struct{ Address string }
	if err := json.NewDecoder(stderr).Decode(&logged); err != nil {
		t.Fatal(err)
	}

	host := meet.Host(server, meet.Secret{1}, meet.Secret{2})
	defer host.Close()
	for !host.Status().Open {
		<-host.Changed()
	}
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for path, want := range map[string]string{"/healthz": "ok\n", "/metrics": "\nwyrmlance_meet_rooms 1\n"} {
		response, err := client.Get("http://" + logged.Address + path)
		if err != nil {
			t.Fatal(err)
		}
		body, _ := io.ReadAll(response.Body)
		response.Body.Close()
		if !strings.Contains(string(body), want) {
			t.Errorf("%s: %s", path, body)
		}
	}
	stderr.Close()
	if stop(); <-ended != nil {
		t.Error("it did not stop cleanly")
	}
}

func FuzzParseConfig(f *testing.F) {
	f.Add(exampleConfig)
	f.Add([]byte("public = '::ffff:1.2.3.4'\n[proxy]\ntrusted = ['::1', '10.0.0.0/8']\n[relay]\ncoturn = 'a'\ncoturn_secret = 1"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if c, err := parseConfig(data, ""); err == nil && (c.server.Limits.Rooms < 1 || c.server.Coturn != nil && c.server.CoturnSecret == "") {
			t.Fatalf("accepted %+v", c)
		}
	})
}
