//go:build unix

package main

import (
	"bytes"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func ask(t *testing.T, socket, commands string) string {
	t.Helper()
	var answers bytes.Buffer
	if err := attach(socket, strings.NewReader(commands), &answers); err != nil {
		t.Fatal(err)
	}
	return answers.String()
}

func TestConsoleSocketIsTheGroupsAloneAndTakesEveryCommand(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0))
	socket := filepath.Join(t.TempDir(), "s")
	r := start(t, "--console", socket)
	r.stdin.Close()
	if info, err := os.Stat(socket); err != nil || info.Mode().Perm() != 0o660 {
		t.Errorf("the socket is %v, %v", info.Mode(), err)
	}
	g := r.join("Ember")

	// This one asks much and reads nothing.
	deaf, err := net.Dial("unix", socket)
	if err != nil {
		t.Fatal(err)
	}
	defer deaf.Close()
	fmt.Fprint(deaf, strings.Repeat("help\n", 2000))

	if got := ask(t, socket, "arena /dev/stdin\r\nstatus\nkick ember"); !strings.Contains(got, "not a plain file\n") || !strings.HasSuffix(got, "Ember\nkicked Ember\n") {
		t.Errorf("the answers: %s", got)
	}
	r.expectEnd(g, "removed")
	ask(t, socket, "quit\n")
	<-r.done
	if _, err := os.Stat(socket); err == nil {
		t.Error("the socket was left behind")
	}
}

func TestConsoleSocketReplacesOnlyAnAbandonedOne(t *testing.T) {
	dir := t.TempDir()
	socket := filepath.Join(dir, "s")
	killed, err := net.ListenUnix("unix", &net.UnixAddr{Name: socket})
	if err != nil {
		t.Fatal(err)
	}
	killed.SetUnlinkOnClose(false)
	killed.Close()
	start(t, "--console", socket)

	file := writeFile(t, dir, "notes", []byte("mine"))
	for _, taken := range []string{socket, file} {
		if _, err := listenForConsoles(taken); err == nil || !strings.Contains(err.Error(), "in use") {
			t.Errorf("%s: %v", taken, err)
		}
	}
	if text, _ := os.ReadFile(file); string(text) != "mine" || !strings.Contains(ask(t, socket, "status"), "round 1") {
		t.Error("a second server took what was not its own")
	}
}

func TestConsolesBeyondTheLimitAreToldSo(t *testing.T) {
	socket := filepath.Join(t.TempDir(), "s")
	start(t, "--console", socket)
	for range maxConsoles {
		conn, err := net.Dial("unix", socket)
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		fmt.Fprintln(conn, "bans")
		if _, err := conn.Read(make([]byte, 1)); err != nil {
			t.Fatal(err)
		}
	}
	if got := ask(t, socket, ""); !strings.Contains(got, "limit") {
		t.Errorf("one too many read %q", got)
	}
}

// The test's own program stands in for the server's, so that real signals reach it.
func init() {
	if os.Getenv("WYRMLANCE_TEST_SERVER") != "" {
		main()
	}
}

func TestEveryStopSignalTellsThePlayersAndClosesTheReplay(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		dir, r := t.TempDir(), &running{t: t}
		// env undoes a nohup round the tests.
		server := exec.CommandContext(t.Context(), "env", "--default-signal", "WYRMLANCE_TEST_SERVER=1", os.Args[0],
			"--listen", "127.0.0.1:0", "--data", dir, "--record", dir, "--console", dir+"/s")
		server.Stdout, server.Stderr = &r.stdout, &r.stderr
		if err := server.Start(); err != nil {
			t.Fatal(err)
		}
		r.address = netip.MustParseAddrPort(r.expect(&r.stdout, `^listening on (\S+)\n`))
		g := r.join("Ember")
		r.until("a second has passed", func() bool { return g.frame.Confirmed > 20 })
		for range 2 { // A closing terminal sends two.
			_ = server.Process.Signal(signal)
		}
		r.expectEnd(g, "shut down")
		if err := server.Wait(); err != nil || !strings.Contains(r.stderr.String(), "replay saved") {
			t.Errorf("%v: %v, and the log:\n%s", signal, err, &r.stderr)
		}
	}
}
