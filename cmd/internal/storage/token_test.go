package storage

import (
	"os"
	"path/filepath"
	"testing"
)

func claimIn(t *testing.T, dir, player string) *Claim {
	t.Helper()
	claim, err := Open(dir).ClaimToken(player)
	must(t, err)
	t.Cleanup(claim.Release)
	return claim
}

// crash drops the lock as the system does when a process dies.
func (c *Claim) crash() { c.drop() }

func TestRunningCopiesNeverShareAToken(t *testing.T) {
	dir := t.TempDir()
	seen := map[[16]byte]bool{}
	for n := range maxCopies + 2 {
		claim, err := Open(dir).ClaimToken("Ash")
		t.Cleanup(claim.Release)
		if seen[claim.Token] || (err == nil) != (n < maxCopies) {
			t.Fatalf("copy %d got %x, %v", n, claim.Token, err)
		}
		seen[claim.Token] = true
	}
}

func TestRestartedCopyGetsItsOwnTokenBack(t *testing.T) {
	dir := t.TempDir()
	quitter, ash, birch := claimIn(t, dir, "Ash"), claimIn(t, dir, "Ash"), claimIn(t, dir, "Birch")
	quitter.Release()
	ash.crash()
	birch.crash()
	if claimIn(t, dir, "Birch").Token != birch.Token {
		t.Error("Birch got another token")
	}
	if claimIn(t, dir, "Renamed").Token != ash.Token {
		t.Error("a released token was preferred to an abandoned one")
	}
	if claimIn(t, dir, "Ash").Token != quitter.Token {
		t.Error("a released token was not kept")
	}
}

func TestUnusableFolderStillGivesAToken(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	must(t, os.WriteFile(file, nil, 0o600))
	claim, err := Open(file).ClaimToken("Ash")
	defer claim.Release()
	if err == nil || claim.Token == [16]byte{} {
		t.Errorf("got %x, %v", claim.Token, err)
	}
}

func TestATokenIsStoredOnceTheFolderCanBeWritten(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "data")
	must(t, os.WriteFile(dir, nil, 0o600))
	store := Open(dir)
	claim, _ := store.ClaimToken("Ash")
	must(t, os.Remove(dir))
	other := claimIn(t, dir, "Birch")
	other.crash()
	store.Retry(nil)()
	if claim.unlock == nil {
		t.Fatal("the token is still not stored")
	}
	claim.crash()
	if claimIn(t, dir, "Ash").Token != claim.Token || claimIn(t, dir, "Birch").Token != other.Token {
		t.Error("a restarted copy got another token")
	}
}
