package reach

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"wyrmlance/netcode/internal/testnet"
)

const meetingServer = testnet.ServerIP + ":7421"

// trial is the real programs in homes round an Internet of their own.
type trial struct {
	*testing.T
	*testnet.Internet
	bin, dir string
	meet     *testnet.Process
	server   *testnet.Process
	// witness plays beside the server, so that every guest's hashes have others to agree with.
	witness *player
}

// The times are logged and not asserted, since the machine may be busy.
// TestJoinTakesUnderFiveSeconds asserts them on simulated time.
func TestFriendsPlayBetweenHomes(t *testing.T) {
	testnet.Isolate(t, []string{"nft", "conntrack", "turnserver", "go"}, func(*testnet.Host) {
		bin := testnet.Build(t, "wyrmlance/cmd/wyrmlance-server", "wyrmlance/cmd/wyrmlance-lab", "wyrmlance/cmd/wyrmlance-meet")
		trials := joinTrials()
		maps.Copy(trials, troubleTrials())
		trials["coturn"], trials["ban"] = relaysByCoturn, bansOneRelayedGuest
		// They mostly wait, so ten run side by side whatever -parallel is.
		var all sync.WaitGroup
		running := make(chan struct{}, 10)
		for name, run := range trials {
			running <- struct{}{}
			all.Go(func() {
				defer func() { <-running }()
				t.Run(name, func(t *testing.T) { run(&trial{T: t, Internet: testnet.NewInternet(t), bin: bin, dir: t.TempDir()}) })
			})
			time.Sleep(300 * time.Millisecond) // so that the times are not those of forty programs starting at once
		}
		all.Wait()
	})
}

// report logs a line of docs/figures.md.
func (r *trial) report(format string, arguments ...any) {
	r.Logf("RESULT %-38s %s", filepath.Base(r.Name()), fmt.Sprintf(format, arguments...))
}

// said waits for a line that begins with the words, and returns the rest of the last one.
func (r *trial) said(p *testnet.Process, words string) (rest string) {
	r.Helper()
	line := regexp.MustCompile(`(?m)^` + words + ` (\S+)\n`)
	testnet.Await(r.T, words, func() bool { return line.MatchString(p.Output()) })
	found := line.FindAllStringSubmatch(p.Output(), -1)
	return found[len(found)-1][1]
}

func (r *trial) logged(p *testnet.Process, text string) {
	r.Helper()
	testnet.Await(r.T, text, func() bool { return strings.Contains(p.Output(), text) })
}

func (r *trial) startMeet(flags ...string) {
	r.meet = r.Start(append([]string{r.bin + "/wyrmlance-meet", "--public", testnet.ServerIP}, flags...)...)
	r.said(r.meet, "listening on")
}

// host starts a server with --stun or --meet, and returns its invite.
func (r *trial) host(on *testnet.Host, flag string) (invite string) {
	if r.meet == nil {
		r.startMeet()
	}
	r.server = on.Start(r.bin+"/wyrmlance-server", "--data", r.dir, "--password", "ember", flag, meetingServer)
	invite = r.said(r.server, "invite")
	r.witness = r.join(on, "127.0.0.1", "--password", "ember")
	return invite
}

// player is a swarm of one.
type player struct {
	*testnet.Process
	trial   *trial
	trace   string
	started time.Time
	origin  time.Time // of the trace's clock: never too early, so no time is understated

	parsed           int // bytes of the trace
	told             story
	joined, lastTick time.Duration // by the trace's clock
}

func (r *trial) join(from *testnet.Host, arguments ...string) *player {
	p := &player{trial: r, trace: r.TempDir(), started: time.Now()}
	p.Process = from.Start(append([]string{r.bin + "/wyrmlance-lab", "swarm", "--clients", "1", "--fps", "0", "--duration", "4m", "--trace", p.trace}, arguments...)...)
	return p
}

// story is what a trace tells.
type story struct {
	joinedAt   time.Time
	routes     []Via
	links      map[string]int
	hashes     map[int]string
	lastTickAt time.Time
	longestGap time.Duration // between confirmed ticks

	host, heir string // by name; the host only after a move
	screen     string // of a window
	own        []int
}

// record is a line of a trace.
type record struct {
	Is, Hash, What, Name string
	Via                  Via
	Tick                 int
	MS                   float64
	Own                  []int
}

func (p *player) story() story {
	if p.parsed == 0 {
		p.told = story{links: map[string]int{}, hashes: map[int]string{}}
	}
	path := filepath.Join(p.trace, "0.jsonl")
	text, _ := os.ReadFile(path) // not there at first
	var at time.Duration
	for line := range bytes.Lines(text[p.parsed:]) {
		var r record
		if !bytes.HasSuffix(line, []byte("\n")) || json.Unmarshal(line, &r) != nil {
			break // it is being written
		}
		p.parsed, at = p.parsed+len(line), time.Duration(r.MS*float64(time.Millisecond))
		p.take(&r, at)
	}
	if file, err := os.Stat(path); err == nil && at > 0 && (p.origin.IsZero() || file.ModTime().Add(-at).Before(p.origin)) {
		p.origin = file.ModTime().Add(-at)
	}
	s := p.told
	s.hashes, s.joinedAt, s.lastTickAt = maps.Clone(s.hashes), p.origin.Add(p.joined), p.origin.Add(p.lastTick)
	return s
}

func (p *player) take(r *record, at time.Duration) {
	switch s := &p.told; r.Is {
	case "route":
		s.routes = append(s.routes, r.Via)
	case "link":
		if s.links[r.What]++; r.What == "joined" && p.joined == 0 {
			p.joined = at
		} else if r.What == "migrated" {
			s.host, s.heir = r.Name, ""
		}
	case "heir":
		s.heir = r.Name
	case "screen":
		s.screen = r.Name
	case "frame":
		s.own = r.Own
	case "confirmed":
		if len(s.hashes) > 0 {
			s.longestGap = max(s.longestGap, at-p.lastTick)
		}
		s.hashes[r.Tick], p.lastTick = r.Hash, at
	}
}

// plays waits until the player has come by one of the routes, and has agreed with the witness for a second more.
func (p *player) plays(routes ...Via) (s story) {
	r := p.trial
	r.Helper()
	before := p.story().hashes
	testnet.Await(r.T, fmt.Sprint("play by ", routes), func() bool {
		time.Sleep(200 * time.Millisecond)
		s = p.story()
		agreed := 0
		for tick, want := range r.witness.story().hashes {
			if hash, ok := s.hashes[tick]; ok && hash != want {
				r.Fatalf("tick %d has hash %s, and %s at the host's", tick, hash, want)
			} else if ok && before[tick] == "" {
				agreed++
			}
		}
		return agreed >= 20 && len(s.routes) > 0 && slices.Contains(routes, s.routes[len(s.routes)-1])
	})
	if s.links["repair"] > 0 {
		r.Errorf("%d repairs", s.links["repair"])
	}
	return s
}

// playsOn counts only play that comes after trouble has been made.
func (p *player) playsOn(route Via) {
	p.trial.Helper()
	troubleAt := time.Now()
	testnet.Await(p.trial.T, "a tick", func() bool {
		time.Sleep(200 * time.Millisecond)
		return p.story().lastTickAt.After(troubleAt.Add(maxSilence))
	})
	s := p.plays(route)
	p.trial.report("%v, longest gap %.2f s, lost %d times", s.routes, s.longestGap.Seconds(), s.links["lost"])
}

// sameHome stands for the guest's router when it is the host's.
const sameHome testnet.Router = "same"

func (r *trial) twoMachines(hosts, guests testnet.Router) (host, guest *testnet.Host) {
	home := r.NewHome(hosts)
	host = home.NewMachine()
	if guests != sameHome {
		home = r.NewHome(guests)
	}
	return host, home.NewMachine()
}

func joinTrials() map[string]func(*trial) {
	direct, either, none := []Via{Direct}, []Via{Direct, Relay}, []Via{}
	trials := map[string]func(*trial){}
	for _, row := range []struct {
		host, guest           testnet.Router
		alone, replied, meets []Via // nil: not tried
	}{
		{testnet.Forwarded, testnet.Cone, direct, nil, direct},
		{testnet.Forwarded, testnet.Symmetric, direct, nil, direct},
		{testnet.Cone, testnet.Cone, nil, direct, direct},
		{testnet.Cone, testnet.Symmetric, nil, none, either},
		{testnet.Symmetric, testnet.Cone, nil, none, either},
		{testnet.Symmetric, testnet.Symmetric, nil, none, []Via{Relay}},
		{testnet.Cone, testnet.Leaky, nil, direct, either},
		{testnet.Leaky, testnet.Leaky, nil, none, either},
		{testnet.Symmetric, sameHome, direct, nil, direct},
		{testnet.IPv6, testnet.IPv6, nil, direct, direct},
	} {
		cell := func(column, flag string, routes []Via) {
			if routes == nil {
				return
			}
			trials[fmt.Sprintf("%s,%s,%s", row.host, row.guest, column)] = func(r *trial) {
				host, guest := r.twoMachines(row.host, row.guest)
				friend := r.join(guest, r.host(host, flag))
				pastedAt := friend.started
				if column == "reply" {
					reply := r.said(friend.Process, "reply")
					pastedAt = time.Now()
					r.server.Type("accept " + reply)
				}
				if len(routes) == 0 {
					r.logged(r.server, "meeting server")
					if friend.Stop() == nil || !regexp.MustCompile("no route.*meeting server").MatchString(friend.Output()) {
						r.Error("the guest was not told to use a meeting server")
					}
					r.report("both are told that a meeting server is needed")
					return
				}
				s := friend.plays(routes...)
				r.report("%v in %.1f s", s.routes, s.joinedAt.Sub(pastedAt).Seconds())
			}
		}
		cell("alone", "--stun", row.alone)
		cell("reply", "--stun", row.replied)
		cell("meet", "--meet", row.meets)
	}
	return trials
}

func relaysByCoturn(r *trial) {
	shipped, err := filepath.Abs("../../cmd/wyrmlance-meet/coturn.conf")
	if err != nil {
		r.Fatal(err)
	}
	r.Internet.Run(fmt.Sprintf(`sed 's/SECRET/north/; s/PUBLIC_IP/%s/; s/^syslog/log-file=stdout/' %[3]s >%[2]s/coturn.conf
			printf '[relay]\ncoturn = ["%[1]s:3478"]\ncoturn_secret = "north"\n' >%[2]s/meet.toml`, testnet.ServerIP, r.dir, shipped))
	command := []string{"turnserver", "-c", r.dir + "/coturn.conf", "--pidfile", r.dir + "/pid", "--db", r.dir + "/db", "--listening-ip", testnet.ServerIP}
	coturn := r.Start(command...)
	testnet.Await(r.T, "coturn", func() bool { return strings.Contains(r.Internet.Run("ss -uln"), ":3478") })
	r.startMeet("--config", r.dir+"/meet.toml")
	host, guest := r.NewHome(testnet.Symmetric), r.NewHome(testnet.Symmetric)
	friend := r.join(guest.NewMachine(), r.host(host.NewMachine(), "--meet"))
	r.report("[relay] in %.1f s", friend.plays(Relay).joinedAt.Sub(friend.started).Seconds())
	host.Forget()
	guest.Forget()
	friend.playsOn(Relay)
	coturn.Kill()
	time.Sleep(3 * maxSilence / 2)
	r.Start(command...)
	friend.playsOn(Relay)
	r.meet.Kill() // so that there are newer credentials than the allocations had
	r.startMeet("--config", r.dir+"/meet.toml")
	friend.playsOn(Relay)
	r.meet.Kill() // which leaves nothing but coturn to carry the match
	friend.playsOn(Relay)
}

func bansOneRelayedGuest(r *trial) {
	invite := r.host(r.NewHome(testnet.Symmetric).NewMachine(), "--meet")
	rude, polite := r.NewHome(testnet.Symmetric).NewMachine(), r.NewHome(testnet.Symmetric).NewMachine()
	banned, other := r.join(rude, invite), r.join(polite, invite)
	banned.plays(Relay)
	other.plays(Relay)
	r.server.Type("ban 198.51.2.2")
	for _, p := range []*player{banned, r.join(rude, invite)} {
		r.logged(p.Process, "banned")
	}
	if s := other.plays(Relay); s.links["left"] > 0 {
		r.Error("the other guest was put out too")
	}
}

func troubleTrials() map[string]func(*trial) {
	// through starts a match by a meeting server, makes trouble, and waits for play by a route.
	through := func(hosts, guests testnet.Router, before, after Via, trouble func(r *trial, host, guest *testnet.Home)) func(*trial) {
		return func(r *trial) {
			host, guest := r.NewHome(hosts), r.NewHome(guests)
			friend := r.join(guest.NewMachine(), r.host(host.NewMachine(), "--meet"))
			friend.plays(before)
			trouble(r, host, guest)
			friend.playsOn(after)
		}
	}
	const cone, symmetric = testnet.Cone, testnet.Symmetric
	hostForgets := func(_ *trial, host, _ *testnet.Home) { host.Forget() }
	guestForgets := func(_ *trial, _, guest *testnet.Home) { guest.Forget() }
	restart := func(r *trial, _, _ *testnet.Home) {
		r.meet.Kill()
		time.Sleep(time.Second)
		r.startMeet()
	}
	const wall = "nft 'add table ip wall; add chain ip wall forward { type filter hook forward priority 0; }; add rule ip wall forward drop'"
	return map[string]func(*trial){
		"direct, both routers forget":    through(cone, cone, Direct, Direct, func(_ *trial, host, guest *testnet.Home) { host.Forget(); guest.Forget() }),
		"direct, guest's router forgets": through(testnet.Forwarded, symmetric, Direct, Direct, guestForgets),
		"direct, guest is renumbered":    through(cone, cone, Direct, Direct, func(_ *trial, _, guest *testnet.Home) { guest.Renumber() }),
		"direct, host is renumbered":     through(cone, cone, Direct, Direct, func(_ *trial, host, _ *testnet.Home) { host.Renumber() }),
		"direct, server is gone":         through(cone, cone, Direct, Direct, func(r *trial, _, _ *testnet.Home) { r.meet.Kill() }),
		"direct, path closes":            through(cone, cone, Direct, Relay, func(r *trial, _, _ *testnet.Home) { r.Internet.Run(wall) }),
		"relay, host's router forgets":   through(symmetric, symmetric, Relay, Relay, hostForgets),
		"relay, guest's router forgets":  through(symmetric, symmetric, Relay, Relay, guestForgets),
		"relay, server restarts":         through(symmetric, symmetric, Relay, Relay, restart),
		"relay, direct path opens": func(r *trial) {
			r.Internet.Run(wall)
			through(cone, cone, Relay, Direct, func(r *trial, _, _ *testnet.Home) { r.Internet.Run("nft flush ruleset") })(r)
		},
	}
}
