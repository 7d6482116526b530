package storage

import (
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"wyrmlance/game/tomlfile"
	"wyrmlance/netcode/transport"
)

const (
	matchKeyVersion  = 1
	maxMatchKeyBytes = 4 << 10
)

const matchKeyFile = `# What this server's invites are made of. Keep it to yourself: whoever has the
# key can pose as the server. The server rewrites this file; without it, it
# makes a new one, and no earlier invite works.
version = %d
key = "%x"
secret = "%x"
`

// MatchKey is one running server's hold on a stored key and secret, with which its
// invite outlasts a restart. Keep it until the server stops.
type MatchKey struct {
	Key    transport.Key
	Secret transport.Secret // as it was at the start

	seed    [32]byte
	store   *Store
	item    string
	unlock  func()
	unsaved error // why the file is not this server's to write
}

// ClaimMatchKey takes the key of the server on a port, and makes one the first
// time. Servers that run at once never get the same key.
//
// The MatchKey is always usable. After an error it may last for this run only; a
// file that cannot be read is left as it is.
func (s *Store) ClaimMatchKey(port uint16) (*MatchKey, error) {
	k := &MatchKey{store: s, Secret: transport.NewSecret()}
	_, _ = rand.Read(k.seed[:]) // documented never to fail
	k.Key = transport.KeyFromSeed(k.seed)
	if k.unsaved = k.lock(port); k.unsaved != nil {
		return k, k.unsaved
	}
	data, err := s.Load(k.item)
	if errors.Is(err, fs.ErrNotExist) {
		return k, k.SaveSecret(k.Secret)
	}
	if err == nil {
		err = k.parse(data)
	}
	if err != nil {
		k.unsaved = fmt.Errorf("%s: %w", s.Path(k.item), err)
	}
	return k, k.unsaved
}

// lock goes on without a lock where none can be made, as in a read-only folder.
func (k *MatchKey) lock(port uint16) error {
	k.item = fmt.Sprintf("invite-%d.toml", port)
	for n := 2; n <= maxCopies+1; n++ {
		var err error
		if k.unlock, err = k.store.lockFile(k.item+".held", 0); !errors.Is(err, errBusy) {
			return nil
		}
		k.item = fmt.Sprintf("invite-%d-%d.toml", port, n)
	}
	return fmt.Errorf("%d other servers hold all the stored keys for port %d", maxCopies, port)
}

func (k *MatchKey) parse(data []byte) error {
	file, err := tomlfile.Parse(data, maxMatchKeyBytes)
	if err != nil {
		return err
	}
	file.Need("version").Int(1, matchKeyVersion, matchKeyVersion)
	var seed [32]byte
	var secret transport.Secret
	readHex(file.Need("key"), seed[:])
	readHex(file.Need("secret"), secret[:])
	if err := file.Strict(); err != nil {
		return err
	}
	k.seed, k.Key, k.Secret = seed, transport.KeyFromSeed(seed), secret
	return nil
}

// readHex does not quote a bad value, which may be all but the real one.
func readHex(value *tomlfile.Value, into []byte) {
	data, err := hex.DecodeString(strings.TrimSpace(value.Text("")))
	if copy(into, data); err != nil || len(data) != len(into) || strings.Trim(string(data), "\x00") == "" {
		value.Fail(fmt.Sprintf("must be %d random hexadecimal digits", 2*len(into)))
	}
}

// SaveSecret stores the secret of a renewed invite. Until that has worked, a
// restart brings back the invite before it.
func (k *MatchKey) SaveSecret(secret transport.Secret) error {
	if k.unsaved != nil {
		return k.unsaved
	}
	return k.store.Save(k.item, fmt.Appendf(nil, matchKeyFile, matchKeyVersion, k.seed[:], secret[:]))
}

// Release lets another server have the key.
func (k *MatchKey) Release() {
	if k.unlock != nil {
		k.unlock()
		k.unlock = nil
	}
}
