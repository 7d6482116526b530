// Package testnet builds small networks for tests out of Linux network namespaces.
// None of them is connected to the machine's own network, and all end with the test.
package testnet

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

const insideVariable = "WYRMLANCE_TESTNET"

// Isolate runs scenario on a host of its own with only loopback, by running the
// calling top-level test again in a new process. It skips the test without root
// or without one of the named tools.
func Isolate(t *testing.T, tools []string, scenario func(home *Host)) {
	t.Helper()
	if os.Getenv(insideVariable) == t.Name() {
		scenario(setUp(t, os.Getpid()))
		return
	}
	skipUnlessPossible(t, append(tools, "ip", "nsenter", "mount"))
	t.Parallel()
	again := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.v")
	flag.Visit(func(f *flag.Flag) {
		if f.Name == "test.timeout" || !strings.HasPrefix(f.Name, "test.") {
			again.Args = append(again.Args, "-"+f.Name+"="+f.Value.String())
		}
	})
	again.Env = append(os.Environ(), insideVariable+"="+t.Name())
	again.SysProcAttr = isolated()
	output, err := again.CombinedOutput()
	if err != nil || !bytes.Contains(output, []byte("--- PASS: "+t.Name()+" ")) {
		t.Fatalf("%v\n%s", err, output)
	}
	t.Logf("%s", output)
}

func skipUnlessPossible(t *testing.T, tools []string) {
	t.Helper()
	if testing.Short() {
		t.Skip("runs in real time")
	}
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("needs %s", tool)
		}
	}
	trial := exec.Command("true")
	trial.SysProcAttr = isolated()
	if err := trial.Run(); err != nil {
		t.Skipf("needs root, to make network namespaces: %v", err)
	}
}

func isolated() *syscall.SysProcAttr {
	return &syscall.SysProcAttr{Unshareflags: syscall.CLONE_NEWNET | syscall.CLONE_NEWNS, Pdeathsig: syscall.SIGKILL}
}

// Host is a network namespace with an empty /run of its own, where daemons keep their sockets.
type Host struct {
	t   *testing.T
	pid string
}

func setUp(t *testing.T, pid int) *Host {
	h := &Host{t, strconv.Itoa(pid)}
	h.Run("mount -t tmpfs tmpfs /run && ip link set lo up")
	return h
}

// NewHost returns another host, connected to nothing.
func (h *Host) NewHost() *Host { return newHost(h.t) }

func newHost(t *testing.T) *Host {
	t.Helper()
	holder := exec.Command("sleep", "600")
	holder.SysProcAttr = isolated()
	return setUp(t, start(t, holder).cmd.Process.Pid)
}

// Wire joins two hosts by an interface that has the same name on both. The addresses are like 10.0.0.1/24.
func (h *Host) Wire(name, address string, peer *Host, peerAddress string) {
	h.t.Helper()
	h.Run(fmt.Sprintf("ip link add %s type veth peer name %[1]s netns %s", name, peer.pid))
	h.Run(fmt.Sprintf("ip address add %s dev %s && ip link set %[2]s up", address, name))
	peer.Run(fmt.Sprintf("ip address add %s dev %s && ip link set %[2]s up", peerAddress, name))
}

// Firewall makes the host drop all that arrives unasked, but for what the given nftables rules accept.
func (h *Host) Firewall(rules ...string) {
	h.t.Helper()
	h.Run(`nft -f - <<END
table inet firewall {
	chain input {
		type filter hook input priority filter; policy drop
		ct state established,related accept; iifname lo accept; meta l4proto ipv6-icmp accept
		` + strings.Join(rules, "\n") + `
	}
}
END`)
}

// Run runs a shell script on the host and returns its output. The test ends if it fails.
func (h *Host) Run(script string) string {
	h.t.Helper()
	output, err := h.command("sh", "-ec", script).CombinedOutput()
	if err != nil {
		h.t.Fatalf("%s: %v\n%s", script, err, output)
	}
	return string(output)
}

// Start runs a program on the host until it is stopped or the test ends.
func (h *Host) Start(program ...string) *Process {
	h.t.Helper()
	return start(h.t, h.command(program...))
}

func (h *Host) command(program ...string) *exec.Cmd {
	cmd := exec.Command("nsenter", append([]string{"--target", h.pid, "--net", "--mount"}, program...)...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// Do calls open on the host. Sockets that it makes stay there, whichever goroutine uses them later.
func (h *Host) Do(open func() error) {
	h.t.Helper()
	runtime.LockOSThread()
	home, err := os.Open("/proc/thread-self/ns/net")
	h.check(err)
	defer home.Close()
	there, err := os.Open("/proc/" + h.pid + "/ns/net")
	h.check(err)
	defer there.Close()
	h.check(unix.Setns(int(there.Fd()), unix.CLONE_NEWNET))
	err = open()
	h.check(unix.Setns(int(home.Fd()), unix.CLONE_NEWNET))
	runtime.UnlockOSThread()
	h.check(err)
}

func (h *Host) check(err error) {
	h.t.Helper()
	if err != nil {
		h.t.Fatal(err)
	}
}

// Process is a program that runs on a Host.
type Process struct {
	cmd    *exec.Cmd
	exited func() error
	stdin  io.Writer

	mu     sync.Mutex
	output strings.Builder
}

func start(t *testing.T, cmd *exec.Cmd) *Process {
	t.Helper()
	p := &Process{cmd: cmd, exited: sync.OnceValue(cmd.Wait)}
	cmd.Stdout, cmd.Stderr, cmd.WaitDelay = p, p, time.Second
	var err error
	if p.stdin, err = cmd.StdinPipe(); err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if p.Kill(); t.Failed() && p.Output() != "" {
			t.Logf("%v:\n%s", cmd.Args, p.Output())
		}
	})
	return p
}

func (p *Process) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(data)
}

// Output returns what the program has printed so far.
func (p *Process) Output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// Type gives the program a line on its standard input. One that has ended does not get it.
func (p *Process) Type(line string) { _, _ = fmt.Fprintln(p.stdin, line) }

// ID returns the program's process ID.
func (p *Process) ID() int { return p.cmd.Process.Pid }

// Kill ends the program as a crash would.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill()
	_ = p.exited()
}

// Wait waits for the program to end.
func (p *Process) Wait() error { return p.exited() }

// Stop asks the program to end, and waits for it.
func (p *Process) Stop() error {
	_ = p.cmd.Process.Signal(syscall.SIGTERM)
	return p.exited()
}

// Await waits, generously, until done. The test ends if it never is.
func Await(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("waited in vain for %s", what)
		}
	}
}
