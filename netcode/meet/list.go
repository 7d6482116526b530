package meet

import (
	"cmp"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/netip"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"wyrmlance/netcode"
	"wyrmlance/netcode/internal/meetwire"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/transport"
)

const (
	maxListBytes   = 256 << 10
	browseInterval = 5 * time.Second
	maxProbes      = 32
	probeTimeout   = 1500 * time.Millisecond
)

// Listing is what a host says of its match. Port is where strangers reach it.
type Listing = meetwire.Listing

// Listed is a match on the public list. Its text is cleaned for showing.
type Listed struct {
	Addr netip.AddrPort
	Listing
}

// List fetches a server's public list, the fullest match first.
func List(ctx context.Context, server Server) ([]Listed, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, server.url+meetwire.ListPath, nil)
	if err != nil {
		return nil, unreachable(server, err)
	}
	visit := server.visit()
	response, err := visit.httpClient().Do(request)
	if err != nil {
		return nil, visit.failure(nil, err)
	}
	defer response.Body.Close()
	matches, err := readList(response.Body, <-visit.remote)
	if err != nil || response.StatusCode != http.StatusOK {
		return nil, visit.failure(response, err)
	}
	return matches, nil
}

func readList(page io.Reader, server netip.Addr) (matches []Listed, err error) {
	var list meetwire.List
	if err := json.NewDecoder(io.LimitReader(page, maxListBytes)).Decode(&list); err != nil {
		return nil, err
	}
	for _, m := range list.Matches[:min(len(list.Matches), meetwire.MaxListed)] {
		if m.Addr.Addr().Zone() == "" && mayName(server, m.Addr.Addr()) {
			matches = append(matches, Listed{m.Addr, m.Clean()})
		}
	}
	return matches, nil
}

// Browser keeps a server's public list, with each match's own answer and ping, until it is closed.
type Browser struct {
	stop context.CancelFunc
	done sync.WaitGroup

	mu      sync.Mutex
	matches []lan.Match
	err     error
}

// Browse starts looking, in the background.
func Browse(server Server) *Browser {
	ctx, stop := context.WithCancel(context.Background())
	b := &Browser{stop: stop}
	b.done.Go(func() {
		for ctx.Err() == nil {
			b.refresh(ctx, server)
			select {
			case <-time.After(browseInterval):
			case <-ctx.Done():
			}
		}
	})
	return b
}

// Matches returns those that answer, by name. It is cheap enough for every frame.
func (b *Browser) Matches() []lan.Match {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.matches)
}

// Err returns why the list could not be fetched the last time, or nil.
func (b *Browser) Err() error {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.err
}

// Close stops looking.
func (b *Browser) Close() {
	b.stop()
	b.done.Wait()
}

func (b *Browser) refresh(ctx context.Context, server Server) {
	list, err := List(ctx, server)
	b.mu.Lock()
	b.err = err
	b.matches = slices.DeleteFunc(b.matches, func(m lan.Match) bool {
		return !slices.ContainsFunc(list, func(l Listed) bool { return l.Addr == m.Addr })
	})
	b.mu.Unlock()
	var probes errgroup.Group
	probes.SetLimit(maxProbes)
	for _, listed := range list {
		probes.Go(func() error { b.probe(ctx, listed); return nil })
	}
	_ = probes.Wait() // None fails.
}

func (b *Browser) probe(ctx context.Context, listed Listed) {
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	reply, err := transport.Probe(ctx, listed.Addr)
	match := lan.Match{Info: netcode.Info{Name: listed.Name}, Addr: listed.Addr, Ping: reply.Ping, OtherVersion: reply.Version != netcode.Version}
	if err == nil && !match.OtherVersion {
		match.Info, err = netcode.ParseInfo(reply.Description)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.matches = slices.DeleteFunc(b.matches, func(m lan.Match) bool { return m.Addr == listed.Addr })
	if err == nil {
		b.matches = append(b.matches, match)
		slices.SortFunc(b.matches, func(a, b lan.Match) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.Addr.Compare(b.Addr)) })
	}
}
