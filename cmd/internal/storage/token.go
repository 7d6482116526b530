package storage

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"sync"
)

// maxCopies is how many running copies can each hold a stored token.
const maxCopies = 16

// Claim is one running copy's hold on a stored token, with which it takes its
// seats back after a crash. Keep it until the program ends.
type Claim struct {
	Token [16]byte

	store  *Store
	holder string

	mu     sync.Mutex
	key    string
	unlock func() // nil if no stored token is held
}

// How well a free token suits a copy that is starting, worst first.
const (
	released = iota
	abandoned
	abandonedByUs
)

// ClaimToken takes a token that no other running copy holds. It prefers one
// that was never released, above all by a copy with the same player's name,
// since a seat may be waiting for it.
//
// The Claim is always usable. After an error, Retry stores its token when it can.
func (s *Store) ClaimToken(player string) (*Claim, error) {
	claim := &Claim{store: s, holder: "held by " + player}
	_, _ = rand.Read(claim.Token[:]) // documented never to fail
	defer s.claim.Store(claim)
	unlock, err := s.lock("tokens", lockPatience)
	if err != nil {
		return claim, err
	}
	defer unlock()

	if err := claim.lockBest(); err != nil {
		return claim, err
	}
	stored, err := s.Load(claim.key)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		claim.drop() // a seat may be waiting for what the file holds
		return claim, err
	}
	if len(stored) >= len(claim.Token) {
		copy(claim.Token[:], stored)
	}
	return claim, claim.save(claim.holder)
}

// retry stores a token that is in use already, so it takes only a name that has none.
func (c *Claim) retry() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for n := 1; n <= maxCopies && c.unlock == nil && c.store.claim.Load() == c; n++ {
		if c.lock(tokenKey(n)) != nil {
			continue
		}
		if _, err := c.store.Load(c.key); errors.Is(err, fs.ErrNotExist) {
			_ = c.save(c.holder) // the store goes on trying
		} else {
			c.drop()
		}
	}
}

func tokenKey(n int) string { return fmt.Sprintf("token-%d", n) }

func (c *Claim) lock(key string) (err error) {
	if c.unlock, err = c.store.lockFile(key, 0); err == nil {
		c.key = key
		c.store.claimed.Store(key, true)
	}
	return err
}

// Release frees the token on a clean exit.
func (c *Claim) Release() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.store.claim.CompareAndSwap(c, nil)
	if c.unlock != nil {
		_ = c.save("") // at worst the token is taken for abandoned
		c.drop()
	}
}

func (c *Claim) drop() {
	c.store.claimed.Delete(c.key)
	c.unlock()
	c.unlock = nil
}

// A token's file holds its 16 bytes, then who holds it, if anyone.
func (c *Claim) save(holder string) error {
	return c.store.Save(c.key, append(c.Token[:], holder...))
}

func (c *Claim) lockBest() error {
	var keys [abandonedByUs + 1][]string
	for n := 1; n <= maxCopies; n++ {
		fit := c.fit(tokenKey(n))
		keys[fit] = append(keys[fit], tokenKey(n))
	}
	for _, key := range slices.Concat(keys[abandonedByUs], keys[abandoned], keys[released]) {
		if err := c.lock(key); !errors.Is(err, errBusy) {
			return err
		}
	}
	return fmt.Errorf("%d other copies of the game hold all the stored tokens", maxCopies)
}

func (c *Claim) fit(key string) int {
	stored, _ := c.store.Load(key)
	switch {
	case len(stored) <= len(c.Token):
		return released
	case string(stored[len(c.Token):]) == c.holder:
		return abandonedByUs
	}
	return abandoned
}
