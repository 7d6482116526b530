package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"wyrmlance/cmd/internal/daemon"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
	"wyrmlance/netcode/reason"
)

const (
	bansKey      = "bans.toml"
	bansVersion  = 1
	maxBans      = 1000
	maxBansBytes = 512 << 10
	maxNoteRunes = 60
)

type ban struct {
	addresses netip.Prefix
	note      string
}

// banList is the addresses that may not join. Servers that share a data folder
// share it. It is safe for concurrent use.
type banList struct {
	store   *storage.Store
	mu      sync.Mutex // held while waiting for the disk, so admit does not take it
	inForce atomic.Pointer[[]ban]
}

// loadBans fails on a file that it cannot read: starting without it would let
// the banned back in.
func loadBans(store *storage.Store) (*banList, error) {
	list := &banList{store: store}
	list.inForce.Store(new([]ban))
	if err := list.reload(); err != nil && store.Exists(bansKey) {
		return nil, fmt.Errorf("%s: %w", store.Path(bansKey), err)
	}
	return list, nil
}

// watch takes in others' changes and retries our own, until stop is called.
func (l *banList) watch() (stop func()) { return l.store.Retry(func() { _ = l.reload() }) }

// reload leaves the bans as they are while the file cannot be read.
func (l *banList) reload() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	data, err := l.store.Load(bansKey)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	bans, err := parseBans(data)
	if err == nil {
		l.inForce.Store(&bans)
	}
	return err
}

func parseBans(data []byte) ([]ban, error) {
	file, err := tomlfile.Parse(data, maxBansBytes)
	if err != nil {
		return nil, err
	}
	file.Get("version").Int(1, bansVersion, bansVersion)
	var bans []ban
	for _, entry := range file.Get("ban").List(maxBans) {
		addresses, err := parseAddresses(entry.Need("addresses").Text(""))
		daemon.FailOn(entry.Get("addresses"), err)
		bans = append(bans, ban{addresses, game.CleanText(entry.Get("note").Text(""), maxNoteRunes)})
	}
	return bans, file.Strict()
}

// parseAddresses reads a range of addresses, or a single one.
func parseAddresses(text string) (netip.Prefix, error) {
	text = strings.TrimSpace(text)
	if address, err := netip.ParseAddr(text); err == nil {
		return subnet(address), nil
	}
	addresses, err := netip.ParsePrefix(text)
	if err != nil {
		return netip.Prefix{}, fmt.Errorf("%q is not an IP address or a range of them", text)
	}
	return addresses.Masked(), nil
}

// subnet returns the addresses that a machine can choose from by itself. With
// IPv6 that is a /64; on a mobile network anything wider would ban strangers.
func subnet(address netip.Addr) netip.Prefix {
	address = address.Unmap().WithZone("")
	return netip.PrefixFrom(address, min(address.BitLen(), 64)).Masked()
}

func (l *banList) admit(address netip.Addr) error {
	address = address.Unmap().WithZone("")
	if slices.ContainsFunc(*l.inForce.Load(), func(b ban) bool { return b.addresses.Contains(address) }) {
		return reason.Banned
	}
	return nil
}

// all returns a list that later changes leave alone.
func (l *banList) all() []ban {
	_ = l.reload()
	return *l.inForce.Load()
}

func without(bans []ban, addresses netip.Prefix) []ban {
	return slices.DeleteFunc(slices.Clone(bans), func(b ban) bool { return b.addresses == addresses })
}

func (l *banList) add(addresses netip.Prefix, note string) error {
	if len(without(l.all(), addresses)) >= maxBans {
		return fmt.Errorf("the list holds %d bans, which is its limit", maxBans)
	}
	return l.change(func(bans []ban) []ban {
		bans = append(without(bans, addresses), ban{addresses, game.CleanText(note, maxNoteRunes)})
		return bans[:min(len(bans), maxBans)] // another server may have filled it meanwhile
	})
}

func (l *banList) remove(addresses netip.Prefix) error {
	if bans := l.all(); len(without(bans, addresses)) == len(bans) {
		return fmt.Errorf("%v is not on the list; type bans to see it", addresses)
	}
	return l.change(func(bans []ban) []ban { return without(bans, addresses) })
}

// change puts a change in force, and then makes it to the file as it now stands.
func (l *banList) change(edit func([]ban) []ban) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.inForce.Store(new(edit(*l.inForce.Load())))
	err := l.store.Update(bansKey, func(old []byte) ([]byte, error) {
		bans, err := parseBans(old)
		text := fmt.Appendf(nil, "# Addresses that may not join. The server rewrites this file.\nversion = %d\n", bansVersion)
		for _, b := range edit(bans) {
			text = fmt.Appendf(text, "\n[[ban]]\naddresses = \"%v\"\nnote = %s\n", b.addresses, tomlfile.Quote(b.note))
		}
		return text, err
	})
	if err != nil {
		return fmt.Errorf("this is in force, and the server will go on trying to save it: %w", err)
	}
	return nil
}
