package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"
	"time"

	"wyrmlance/cmd/internal/desktop"

	"github.com/hajimehoshi/ebiten/v2"
)

// The test binary also plays the game, and runs the tests inside a network
// namespace, so that nothing that a game announces can leave the machine.
const (
	roleVariable = "WYRMLANCE_TEST_ROLE"
	roleGame     = "game"
	roleIsolated = "isolated"
)

// noLAN says why there is no private network, if there is none.
var noLAN error

// shaderCache is shared by all the games, since compiling is much of a launch in software GL.
var shaderCache string

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case roleGame:
		runGame = func(game ebiten.Game, options *ebiten.RunGameOptions) error {
			return ebiten.RunGameWithOptions(slowScreen{game.(*desktop.Loop), time.Tick(time.Second / 15)}, options)
		}
		main()
	case roleIsolated:
		noLAN = makeLAN()
		if noLAN != nil {
			fmt.Fprintln(os.Stderr, noLAN)
		}
	default:
		status, err := runIsolated()
		if noLAN = err; err == nil {
			os.Exit(status)
		}
	}
	// The tests mostly wait for the clock, so more can run at once than there are cores.
	if err := flag.Set("test.parallel", "4"); err != nil {
		panic(err)
	}
	var err error
	if shaderCache, err = os.MkdirTemp("", "shaders"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(shaderCache)
	m.Run()
}

// slowScreen stands in for vsync, without which each window takes a whole core.
type slowScreen struct {
	*desktop.Loop
	refresh <-chan time.Time
}

func (s slowScreen) Update() error {
	<-s.refresh
	return s.Loop.Update()
}

func runIsolated() (status int, err error) {
	probe := isolated(exec.Command("ip", "link", "set", "lo", "up"))
	if err := probe.Run(); err != nil {
		return 0, fmt.Errorf("cannot make a network namespace with ip: %w", err)
	}
	tests := isolated(exec.Command(os.Args[0], os.Args[1:]...))
	tests.Env = append(os.Environ(), roleVariable+"="+roleIsolated)
	tests.Stdout, tests.Stderr = os.Stdout, os.Stderr
	err = tests.Run()
	if _, ran := errors.AsType[*exec.ExitError](err); ran {
		return 1, nil
	}
	return 0, err
}

func isolated(command *exec.Cmd) *exec.Cmd {
	command.SysProcAttr = &syscall.SysProcAttr{Cloneflags: syscall.CLONE_NEWNET, Pdeathsig: syscall.SIGKILL}
	if os.Geteuid() != 0 {
		command.SysProcAttr.Cloneflags |= syscall.CLONE_NEWUSER
		command.SysProcAttr.UidMappings = []syscall.SysProcIDMap{{HostID: os.Geteuid(), Size: 1}}
		command.SysProcAttr.GidMappings = []syscall.SysProcIDMap{{HostID: os.Getegid(), Size: 1}}
	}
	return command
}

// makeLAN gives the namespace a cable that leads nowhere.
func makeLAN() error {
	for _, step := range []string{
		"link set lo up", "link add lan type veth peer name wall", "address add 192.168.77.1/24 dev lan",
		"link set wall up", "link set lan up", "route add 224.0.0.0/4 dev lan",
	} {
		if out, err := exec.Command("ip", strings.Fields(step)...).CombinedOutput(); err != nil {
			return fmt.Errorf("ip %s: %w: %s", step, err, out)
		}
	}
	return nil
}
