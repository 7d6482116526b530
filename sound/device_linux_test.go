package sound

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A process can open the device only once, so each test runs this program again as the game.
const playAsGame = "WYRMLANCE_TEST_SPEAKER"

func TestMain(m *testing.M) {
	if os.Getenv(playAsGame) == "" {
		os.Exit(m.Run())
	}
	speaker := Open()
	speaker.SetMusic(MenuMusic)
	_, _ = io.Copy(io.Discard, os.Stdin)
	for range 50 {
		speaker.Blip(Confirm)
		time.Sleep(10 * time.Millisecond)
	}
	speaker.Close()
}

// room is a folder for a private sound server. Nothing run in it reaches the real one.
type room struct {
	t   *testing.T
	ctx context.Context
	dir string
}

func newRoom(t *testing.T) room {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return room{t, ctx, t.TempDir()}
}

func (r room) socket() string { return filepath.Join(r.dir, "s") }

func (r room) command(name string, args ...string) *exec.Cmd {
	if _, err := exec.LookPath(name); err != nil {
		r.t.Skipf("%s is not installed", name)
	}
	cmd := exec.CommandContext(r.ctx, name, args...)
	cmd.Env = []string{
		"HOME=" + r.dir, "XDG_RUNTIME_DIR=" + r.dir, "PULSE_SERVER=unix:" + r.socket(),
		"ALSA_CONFIG_PATH=" + os.DevNull, "DBUS_SESSION_BUS_ADDRESS=disabled:", playAsGame + "=1",
	}
	return cmd
}

func (r room) start(cmd *exec.Cmd) {
	if err := cmd.Start(); err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() { stop(cmd) })
}

func stop(cmd *exec.Cmd) {
	_ = cmd.Process.Kill()
	_ = cmd.Wait()
}

func TestGameGoesOnWithoutAWordWhenThereIsNoDevice(t *testing.T) {
	if output, err := newRoom(t).command(os.Args[0]).CombinedOutput(); err != nil || len(output) > 0 {
		t.Errorf("%v: %s", err, output)
	}
}

func TestGameIsHeardAndGoesOnWhenTheSoundServerStops(t *testing.T) {
	r := newRoom(t)
	server := r.command("pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm",
		"-L", "module-null-sink sink_name=speakers norewinds=1",
		"-L", "module-native-protocol-unix auth-anonymous=1 socket="+r.socket())
	r.start(server)
	for _, err := os.Stat(r.socket()); err != nil && r.ctx.Err() == nil; _, err = os.Stat(r.socket()) {
		time.Sleep(20 * time.Millisecond)
	}

	var output strings.Builder
	game := r.command(os.Args[0])
	game.Stdout, game.Stderr = &output, &output
	keepPlaying, _ := game.StdinPipe()
	r.start(game)

	recorder := r.command("parec", "-d", "speakers.monitor", "--latency-msec=50")
	pipe, _ := recorder.StdoutPipe()
	r.start(recorder)
	for recording := bufio.NewReader(pipe); ; {
		if b, err := recording.ReadByte(); err != nil {
			t.Fatalf("the recording stayed silent: %v", err)
		} else if b != 0 {
			break
		}
	}

	stop(server)
	_ = keepPlaying.Close()
	if err := game.Wait(); err != nil {
		t.Errorf("%v: %s", err, &output)
	}
}
