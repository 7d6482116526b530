package reach

import (
	"flag"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"wyrmlance/netcode/internal/testnet"
)

var takeovers = flag.Int("takeovers", 0, "lose a host this many times in each way, at each place, with and without loss")

// The gaps are logged and not asserted, since the machine may be busy. Package netcode asserts them on simulated time.
func TestWindowsOutliveTheirHost(t *testing.T) {
	testnet.Isolate(t, []string{"nft", "ss", "Xvfb", "xdotool", "go"}, func(*testnet.Host) {
		bin := testnet.Build(t, "wyrmlance/cmd/wyrmlance", "wyrmlance/cmd/wyrmlance-meet")
		const cone, symmetric = testnet.Cone, testnet.Symmetric
		if *takeovers == 0 {
			openParty(t, bin, "0%", cone, symmetric, symmetric).lose(losses[2])
			return
		}
		for _, loss := range []string{"0%", "2%"} {
			for place, routers := range map[string][]testnet.Router{"loopback": make([]testnet.Router, 4), "homes": {cone, symmetric, cone, symmetric}} {
				gaps := make([][]time.Duration, len(losses))
				for range *takeovers {
					t.Run(place+","+loss, func(t *testing.T) {
						p := openParty(t, bin, loss, routers...)
						for i, how := range losses {
							gaps[i] = append(gaps[i], p.lose(how).Round(10*time.Millisecond))
						}
					})
				}
				for i, how := range losses {
					if slices.Sort(gaps[i]); gaps[i] != nil {
						t.Logf("RESULT %-9s %s loss, the host %-13s %v", place+",", loss, how.name, gaps[i])
					}
				}
			}
		}
	})
}

// loss is a way to lose a host, and for it to come back.
type loss struct {
	name         string
	strike, mend func(*window)
}

var losses = []loss{
	{"leaves", (*window).leave, (*window).takeOffer},
	{"gets SIGTERM", func(w *window) { w.party.must(w.Stop()) }, func(w *window) { w.launch(); w.takeOffer() }},
	{"is killed", func(w *window) { w.Kill() }, (*window).comeByCode},
	{"is cut off", (*window).cut, func(w *window) { w.machine.Run("nft delete table inet cut") }},
}

// party is real windows in one match.
type party struct {
	*trial
	link    []string
	code    string // the first host's short code; none on loopback
	windows []*window
	host    *window
}

// window is the game on a screen of its own.
type window struct {
	*player
	party               *party
	machine             *testnet.Host
	name, data, display string
}

// openParty puts a window behind each router, or all on one loopback if those are empty.
func openParty(t *testing.T, bin, loss string, routers ...testnet.Router) *party {
	p := &party{trial: &trial{T: t, Internet: testnet.NewInternet(t), bin: bin, dir: t.TempDir()}}
	p.link = []string{"--rtt", "100ms", "--jitter", "10ms", "--loss", loss}
	alone := p.NewHost()
	for i, router := range routers {
		w := &window{party: p, machine: alone, name: fmt.Sprint("Rider", i), data: t.TempDir()}
		if router != "" {
			w.machine = p.NewHome(router).NewMachine()
		}
		screen := w.machine.Start("Xvfb", "-displayfd", "1", "-screen", "0", "320x180x24", "-nolisten", "tcp", "-nolisten", "unix", "-noreset")
		testnet.Await(t, "a screen", func() bool {
			w.display = regexp.MustCompile(`(?m)^\d+$`).FindString(screen.Output())
			return w.display != ""
		})
		p.windows = append(p.windows, w)
	}
	p.host = p.windows[0]
	target, match := "", []string{"host", "--mode", "melee", "--round", "30m", "--bots", "2"}
	if routers[0] == "" {
		p.host.launch(append(match, "--listen", "127.0.0.1:0")...)
		target = p.said(p.host.Process, "listening on")
	} else {
		p.startMeet()
		p.host.launch(append(match, "--meet", meetingServer, "--password", "ember")...)
		p.code = p.said(p.host.Process, "invite")
		target = p.code
	}
	for _, w := range p.windows[1:] {
		w.launch("join", target)
	}
	return p
}

func (p *party) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

// await waits until something is true of every window's story.
func (p *party) await(what string, windows []*window, done func(story) bool) {
	p.Helper()
	testnet.Await(p.T, what, func() bool {
		time.Sleep(200 * time.Millisecond)
		return !slices.ContainsFunc(windows, func(w *window) bool { return !done(w.story()) })
	})
}

// lose returns the longest gap between two confirmed ticks at any guest.
func (p *party) lose(how loss) (gap time.Duration) {
	old := p.host
	guests := slices.DeleteFunc(slices.Clone(p.windows), func(w *window) bool { return w == old })
	p.await("an heir whom all reach", p.windows, func(s story) bool { return s.heir != "" && s.heir == old.story().heir })
	p.playTogether(p.windows)
	seat, before := old.story().own, map[*window]map[string]int{}
	for _, w := range guests {
		w.story()
		before[w], w.told.host, w.told.longestGap = maps.Clone(w.told.links), "", 0
	}

	how.strike(old)
	p.await("the move after the host "+how.name, guests, func(s story) bool { return s.host != "" })
	movedAt := len(guests[0].story().hashes)
	p.await("play after the move", guests, func(s story) bool { return len(s.hashes) > movedAt+30 })
	p.compare(guests)
	for _, w := range guests {
		s := w.story()
		ticks := slices.Sorted(maps.Keys(s.hashes))
		if s.links["joined"] != before[w]["joined"] || s.links["repair"] > 0 || ticks[len(ticks)-1]-ticks[0] >= len(ticks) {
			p.Errorf("%s had %d of the ticks from %d to %d, and %v", w.name, len(ticks), ticks[0], ticks[len(ticks)-1], s.links)
		}
		if gap = max(gap, s.longestGap); s.host == w.name {
			p.host = w
		}
	}

	old.story()
	old.told.host, old.told.own = "", nil
	delete(old.told.links, "joined")
	how.mend(old)
	p.await("the old host", []*window{old}, func(s story) bool { return (s.host != "" || s.links["joined"] > 0) && len(s.own) > 0 })
	if p.playTogether(p.windows); !slices.Equal(old.story().own, seat) {
		p.Errorf("the old host rode %v, and now rides %v", seat, old.story().own)
	}
	p.Logf("the host %s: %s took over after %v", how.name, p.host.name, gap)
	return gap
}

// playTogether forgets the ticks so far, and waits for three seconds of new ones that agree.
func (p *party) playTogether(windows []*window) {
	p.Helper()
	for _, w := range windows {
		w.story()
		clear(w.told.hashes)
	}
	p.await("play", windows, func(s story) bool { return len(s.hashes) >= 60 })
	p.compare(windows)
}

func (p *party) compare(windows []*window) {
	p.Helper()
	want := windows[0].story().hashes
	for _, w := range windows[1:] {
		shared := 0
		for tick, hash := range w.story().hashes {
			if want[tick] == hash {
				shared++
			} else if want[tick] != "" {
				p.Fatalf("%s and %s differ at tick %d", w.name, windows[0].name, tick)
			}
		}
		if shared == 0 {
			p.Fatalf("%s and %s share no tick", w.name, windows[0].name)
		}
	}
}

func (w *window) launch(arguments ...string) {
	p := w.party
	w.player = &player{trial: p.trial, trace: p.TempDir(), started: time.Now()}
	w.Process = w.machine.Start(slices.Concat([]string{
		"env", "DISPLAY=:" + w.display, "HOME=" + p.dir, "XDG_RUNTIME_DIR=" + p.dir, "LP_NUM_THREADS=1", "DBUS_SESSION_BUS_ADDRESS=disabled:",
		"PULSE_SERVER=unix:" + p.dir + "/none", "ALSA_CONFIG_PATH=/dev/null", p.bin + "/wyrmlance",
	}, arguments, p.link, []string{"--name", w.name, "--data", w.data, "--window", "320x180", "--trace", w.trace + "/0.jsonl"})...)
	run := w.player
	p.Cleanup(func() {
		if s := run.story(); p.Failed() {
			p.Logf("%s is at %q, after %v by %v; its host is %q and its heir %q", w.name, s.screen, s.links, s.routes, s.host, s.heir)
		}
	})
}

// press waits for a screen, and presses a key there.
func (w *window) press(screen, key string) {
	w.party.Helper()
	w.party.await("the screen "+screen, []*window{w}, func(s story) bool { return strings.HasPrefix(s.screen, screen) })
	w.machine.Run("DISPLAY=:" + w.display + " xdotool key " + key)
}

func (w *window) leave() {
	w.press("match", "Escape")
	w.press("pause", "Up")
	w.press("pause/Leave or close the match", "Return")
	w.press("leave or close", "Return")
}

func (w *window) takeOffer() { w.press("title", "e") }

func (w *window) comeByCode() {
	if w.party.code != "" {
		w.launch("join", w.party.code)
	} else {
		w.launch()
		w.takeOffer()
	}
}

// cut drops all that the game sends and is sent.
func (w *window) cut() {
	rules := "iifname != lo drop; oifname != lo drop"
	if w.party.code == "" {
		sockets := w.machine.Run(fmt.Sprintf("ss -Huanp | grep pid=%d,", w.ID()))
		var ports []string
		for _, found := range regexp.MustCompile(`:(\d+) `).FindAllStringSubmatch(sockets, -1) {
			ports = append(ports, found[1])
		}
		rules = fmt.Sprintf("udp sport { %s } drop; udp dport { %[1]s } drop", strings.Join(ports, ", "))
	}
	w.machine.Run(fmt.Sprintf(`nft 'table inet cut { chain in { type filter hook input priority 0; %s; }; chain out { type filter hook output priority 0; %[1]s; }; }'`, rules))
}
