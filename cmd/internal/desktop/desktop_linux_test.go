package desktop

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/atotto/clipboard"
	"github.com/godbus/dbus/v5"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// pasteWith puts a script in the place of the program that reads the clipboard.
func pasteWith(t *testing.T, script string) {
	if clipboard.Unsupported {
		t.Skip("xclip is not installed")
	}
	dir := t.TempDir()
	for _, name := range []string{"xclip", "xsel", "wl-paste"} {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte("#!/bin/sh\n"+script), 0o755))
	}
	t.Setenv("PATH", dir)
}

func TestAClipboardWithoutTextSaysSo(t *testing.T) {
	for _, script := range []string{"echo 'target STRING not available' >&2; exit 1", "true", `printf '\211PNG\r\n\032\n\0\0\0\rIHDR'`} {
		pasteWith(t, script)
		if text, err := NewClipboard("linux").Read(); text != "" || !errors.Is(err, errNoText) {
			t.Errorf("%s: %q, %v", script, text, err)
		}
	}
}

// The script does as pbpaste's manual says: UTF-8 only if the locale asks for it.
func TestAnAccentIsPastedWholeOnAMacWithNoLocale(t *testing.T) {
	pasteWith(t, `case ${LC_ALL:-${LC_CTYPE:-$LANG}} in *UTF-8) printf 'Zo\303\251';; *) printf 'Zo\216';; esac`)
	for _, name := range []string{"LC_ALL", "LC_CTYPE", "LANG"} {
		t.Setenv(name, "")
	}
	if text, err := NewClipboard("darwin").Read(); text != "Zoé" || err != nil {
		t.Errorf("%q, %v", text, err)
	}
}

// screenSaver is the desktop's side of idle inhibition. It passes on who asked.
type screenSaver chan dbus.Sender

func (s screenSaver) Inhibit(sender dbus.Sender, _, _ string) (uint32, *dbus.Error) {
	s <- sender
	return 1, nil
}

func TestTheDesktopIsAskedToStayAwakeUntilItIsLetGo(t *testing.T) {
	if _, err := exec.LookPath("dbus-daemon"); err != nil {
		t.Skip(err)
	}
	patience, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	config, address := filepath.Join(t.TempDir(), "bus.conf"), "unix:path="+filepath.Join(t.TempDir(), "s")
	must(t, os.WriteFile(config, []byte(`<busconfig><listen>`+address+`</listen><policy context="default">
		<allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>`), 0o644))
	daemon := exec.CommandContext(patience, "dbus-daemon", "--config-file", config, "--print-address")
	ready, err := daemon.StdoutPipe()
	must(t, errors.Join(err, daemon.Start()))
	t.Cleanup(func() { _ = daemon.Wait() }) // killed
	_, err = bufio.NewReader(ready).ReadString('\n')
	must(t, err)
	t.Setenv("DBUS_SESSION_BUS_ADDRESS", address)

	bus, err := dbus.Connect(address, dbus.WithContext(patience))
	must(t, err)
	asked := make(screenSaver, 1)
	_, err = bus.RequestName("org.freedesktop.ScreenSaver", 0)
	must(t, errors.Join(err, bus.Export(asked, "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver")))

	playing, letGo := context.WithCancel(patience)
	defer letGo()
	go holdScreenAwake(playing)
	var game dbus.Sender
	select {
	case game = <-asked:
	case <-patience.Done():
		t.Fatal("the desktop was not asked")
	}
	connected := func() (is bool) {
		time.Sleep(50 * time.Millisecond)
		must(t, bus.BusObject().Call("org.freedesktop.DBus.NameHasOwner", 0, game).Store(&is))
		return is
	}
	if !connected() {
		t.Fatal("the game left the bus, which ends its hold")
	}
	for letGo(); connected(); {
		t.Log("still held")
	}
}
