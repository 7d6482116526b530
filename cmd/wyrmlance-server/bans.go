package main

import (
	"errors"
	"fmt"
	"io/fs"
	"net/netip"
	"slices"
	"strings"
	"sync"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/game/tomlfile"
)

const (
	bansKey      = "bans.toml"
	bansVersion  = 1
	maxBans      = 1000
	maxBansBytes = 512 << 10
	maxNoteRunes = 60
)

var errBanned = errors.New("you are banned from this server")

type ban struct {
	addresses netip.Prefix
	note      string
}

// banList is the addresses that may not join. It is safe for concurrent use.
type banList struct {
	store *storage.Store
	mu    sync.Mutex
	bans  []ban
}

// loadBans fails on a file that it cannot read: starting without it would let
// the banned back in, and the next ban would overwrite it.
func loadBans(store *storage.Store) (*banList, error) {
	list := &banList{store: store}
	if !store.Exists(bansKey) {
		return list, nil
	}
	data, err := store.Load(bansKey)
	if err == nil {
		list.bans, err = parseBans(data)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: %w", store.Path(bansKey), err)
	}
	return list, nil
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
		failOn(entry.Get("addresses"), err)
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
	if slices.ContainsFunc(l.all(), func(b ban) bool { return b.addresses.Contains(address) }) {
		return errBanned
	}
	return nil
}

// all returns a list that later changes leave alone.
func (l *banList) all() []ban {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.bans
}

func (l *banList) without(addresses netip.Prefix) []ban {
	return slices.DeleteFunc(slices.Clone(l.all()), func(b ban) bool { return b.addresses == addresses })
}

func (l *banList) add(addresses netip.Prefix, note string) error {
	bans := l.without(addresses)
	if len(bans) >= maxBans {
		return fmt.Errorf("the list holds %d bans, which is its limit", maxBans)
	}
	return l.replace(append(bans, ban{addresses, game.CleanText(note, maxNoteRunes)}))
}

func (l *banList) remove(addresses netip.Prefix) error {
	bans := l.without(addresses)
	if len(bans) == len(l.all()) {
		return fmt.Errorf("%v is not on the list; type bans to see it", addresses)
	}
	return l.replace(bans)
}

// replace puts a list in force, and then saves it without holding up the match.
func (l *banList) replace(bans []ban) error {
	l.mu.Lock()
	l.bans = bans
	l.mu.Unlock()

	text := fmt.Appendf(nil, "# Addresses that may not join. The server rewrites this file.\nversion = %d\n", bansVersion)
	for _, b := range bans {
		text = fmt.Appendf(text, "\n[[ban]]\naddresses = \"%v\"\nnote = %s\n", b.addresses, tomlfile.Quote(b.note))
	}
	if err := l.store.Save(bansKey, text); err != nil {
		return fmt.Errorf("this holds only until a restart, because the bans cannot be saved: %w", err)
	}
	return nil
}
