package meetserver

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"net"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"wyrmlance/netcode/internal/meetwire"
)

// program is a real wyrmlance-meet on loopback. It takes the benchmark for a
// proxy, so that each client can have an address of its own.
type program struct {
	b    *testing.B
	pid  int
	addr netip.AddrPort
}

func startProgram(b *testing.B) program {
	dir := b.TempDir()
	if out, err := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-o", dir, "wyrmlance/cmd/wyrmlance-meet").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	config := filepath.Join(dir, "meet.toml")
	if err := os.WriteFile(config, []byte("listen = '127.0.0.1:0'\n[proxy]\ntrusted = '127.0.0.1'"), 0o600); err != nil {
		b.Fatal(err)
	}
	command := exec.CommandContext(b.Context(), filepath.Join(dir, "wyrmlance-meet"), "--config", config)
	command.Env = []string{} // No GOGC.
	stdout, _ := command.StdoutPipe()
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = command.Wait() })
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	return program{b, command.Process.Pid, netip.MustParseAddrPort(strings.TrimSpace(strings.TrimPrefix(line, "listening on")))}
}

func (p program) enter(client int, code string) (line, meetwire.Welcome) {
	return enter(p.b, p.addr, fmt.Sprintf("198.18.%d.%d", client/256, client%256), fmt.Sprint(client), code)
}

func (p program) allocate(client int, code string) (relayed, meetwire.Welcome) {
	_, w := p.enter(client, code)
	local := netip.AddrFrom4([4]byte{127, 1, byte(client / 256), byte(client)})
	return newTURNClientAt(p.b, local, p.addr, w.Username, w.Password).allocate(p.b), w
}

func (p program) read(name string) string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.pid, name))
	if err != nil {
		p.b.Fatal(err)
	}
	return string(text)
}

func (p program) peakMiB() float64 {
	kB, _ := strconv.ParseFloat(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindStringSubmatch(p.read("status"))[1], 64)
	return kB / 1024
}

// measureCPU reports the share of a core that the program uses during work.
func (p program) measureCPU(work func()) {
	used := func() time.Duration {
		fields := strings.Fields(p.read("stat"))
		user, _ := strconv.Atoi(fields[13])
		system, _ := strconv.Atoi(fields[14])
		return time.Duration(user+system) * 10 * time.Millisecond
	}
	before, start := used(), time.Now()
	work()
	p.b.ReportMetric(100*float64(used()-before)/float64(time.Since(start)), "%-of-a-core")
	p.b.ReportMetric(0, "ns/op")
}

// The rooms are held for 150 s, which is long enough for the heap to fill and be collected.
func BenchmarkFiveThousandIdleRooms(b *testing.B) {
	p, hosts := startProgram(b), make([]line, 5000)
	for i := range hosts {
		hosts[i], _ = p.enter(i, "")
	}
	p.measureCPU(func() {
		for i, start := 0, time.Now(); i < 10*len(hosts); i++ {
			time.Sleep(time.Until(start.Add(meetwire.KeepAlive * time.Duration(i) / time.Duration(len(hosts)))))
			if hosts[i%len(hosts)].say([]byte("{}")).Welcome == nil {
				b.Fatal("a room was lost")
			}
		}
	})
	b.ReportMetric(p.peakMiB(), "peak-MiB")
}

// Each of 100 guests, in rooms of ten, trades 40 datagrams a second each way with
// its host. They are larger than those of a full match.
func BenchmarkHundredRelayedPlayers(b *testing.B) {
	const rooms, guests, interval, duration, up, down = 10, 10, 25 * time.Millisecond, 20 * time.Second, 50, 200
	p, start := startProgram(b), time.Now()
	var (
		mu      sync.Mutex
		delays  []time.Duration
		sending sync.WaitGroup
		senders []func()
	)
	listen := func(at net.PacketConn) {
		for data := make([]byte, down); ; {
			if _, _, err := at.ReadFrom(data); err != nil {
				return
			}
			delay := time.Since(start) - time.Duration(binary.BigEndian.Uint64(data))
			mu.Lock()
			delays = append(delays, delay)
			mu.Unlock()
		}
	}
	// A host sends to all its guests at once, as at a tick; everyone has a phase of their own.
	addSender := func(from relayed, size int, to ...relayed) {
		_ = from.SetReadDeadline(time.Time{})
		go listen(from)
		phase := interval * time.Duration(len(senders)*37%110) / 110
		senders = append(senders, func() {
			for i, began, data := 0, time.Now(), make([]byte, size); i < int(duration/interval); i++ {
				time.Sleep(time.Until(began.Add(phase + time.Duration(i)*interval)))
				for _, peer := range to {
					binary.BigEndian.PutUint64(data, uint64(time.Since(start)))
					_, _ = from.WriteTo(data, peer.LocalAddr()) // What is lost is counted.
				}
			}
		})
	}
	for room := range rooms {
		host, w := p.allocate(room*256, "")
		members := make([]relayed, guests)
		for i := range members {
			members[i], _ = p.allocate(room*256+1+i, w.Code)
			// The first datagrams bind the channels.
			members[i].send(b, host, "up")
			expect(b, host, members[i], "up")
			host.send(b, members[i], "down")
			expect(b, members[i], host, "down")
			addSender(members[i], up, host)
		}
		addSender(host, down, members...)
	}
	p.measureCPU(func() {
		for _, send := range senders {
			sending.Go(send)
		}
		sending.Wait()
	})
	time.Sleep(time.Second)

	mu.Lock()
	defer mu.Unlock()
	slices.Sort(delays)
	for _, percentile := range []int{50, 99} {
		b.ReportMetric(delays[len(delays)*percentile/100].Seconds()*1000, fmt.Sprintf("ms-p%d", percentile))
	}
	b.ReportMetric(float64(2*rooms*guests*int(duration/interval)-len(delays)), "lost")
}
