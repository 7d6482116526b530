package storage

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"wyrmlance/netcode/transport"
)

func claimKey(t *testing.T, dir string, port uint16) *MatchKey {
	t.Helper()
	k, err := Open(dir).ClaimMatchKey(port)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(k.Release)
	return k
}

func keyFixture(t testing.TB) string {
	data, err := os.ReadFile("testdata/invite-v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func folderWithKey(t *testing.T, text string) (dir, file string) {
	dir = t.TempDir()
	file = filepath.Join(dir, "invite-7420.toml")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir, file
}

func TestServerKeepsItsKeyAndItsLatestSecret(t *testing.T) {
	dir := t.TempDir()
	first := claimKey(t, dir, 7420)
	first.Release()
	second, renewed := claimKey(t, dir, 7420), transport.NewSecret()
	if second.Key != first.Key || second.Secret != first.Secret || second.SaveSecret(renewed) != nil {
		t.Fatal("a restart changed the invite")
	}
	second.Release()
	if third := claimKey(t, dir, 7420); third.Key != first.Key || third.Secret != renewed {
		t.Error("a restart brought back a withdrawn invite")
	}
	if info, err := os.Stat(filepath.Join(dir, "invite-7420.toml")); err != nil || runtime.GOOS != "windows" && info.Mode() != 0o600 {
		t.Errorf("the file is %v: %v", info, err)
	}
}

func TestServersThatShareAFolderHaveKeysOfTheirOwn(t *testing.T) {
	dir, keys := t.TempDir(), map[transport.Key]bool{}
	for range maxCopies {
		keys[claimKey(t, dir, 0).Key] = true
	}
	keys[claimKey(t, dir, 7420).Key] = true
	extra, err := Open(dir).ClaimMatchKey(0)
	if keys[extra.Key] = true; len(keys) != maxCopies+2 || err == nil || extra.SaveSecret(extra.Secret) == nil {
		t.Errorf("%d keys; one too many got %v", len(keys), err)
	}
}

// Invites that people hold depend on these figures, in every release.
func TestStoredKeyNamesTheSameMatchHoweverItIsSaved(t *testing.T) {
	clean := keyFixture(t)
	for _, text := range []string{clean, "\ufeff" + strings.ReplaceAll(strings.ToUpper(clean), "\"\n", " \" \r\n")} {
		dir, _ := folderWithKey(t, text)
		k := claimKey(t, dir, 7420)
		room := k.Key.Derive("room")
		if got := fmt.Sprintf("%x %x %x", k.Key.Match(), room[:8], k.Secret[:2]); got != "a3664fb80b8c156715efb2a340996def d9fb55cce7e77a06 a0a1" {
			t.Errorf("%q gives %s", text, got)
		}
	}
}

func TestKeyThatCannotBeReadIsNamedAndLeftAlone(t *testing.T) {
	clean := keyFixture(t)
	for text, cause := range map[string]string{
		strings.Replace(clean, "version = 1", "version = 2", 1): "version",
		strings.Replace(clean, "1e1f", "1e", 1):                 "64 random hexadecimal digits",
		strings.Replace(clean, "a0a1", "a0g1", 1):               "32 random hexadecimal digits",
		clean + strings.Repeat("#", maxMatchKeyBytes):           "4096 bytes",
		"": "version",
	} {
		dir, file := folderWithKey(t, text)
		k, err := Open(dir).ClaimMatchKey(7420)
		if err == nil || !strings.Contains(err.Error(), cause) || !strings.Contains(err.Error(), file) || strings.Contains(err.Error(), "a2a3") {
			t.Errorf("for %s it says %v", cause, err)
		}
		if k.Key == (transport.Key{}) || k.Secret == (transport.Secret{}) || k.SaveSecret(transport.NewSecret()) == nil {
			t.Errorf("for %s there is no key for this run, or it was saved", cause)
		}
		k.Release()
		if after, _ := os.ReadFile(file); string(after) != text {
			t.Errorf("for %s the file was changed", cause)
		}
	}
}

func FuzzMatchKeyFile(f *testing.F) {
	f.Add([]byte(keyFixture(f)))
	f.Fuzz(func(t *testing.T, data []byte) {
		var k, again MatchKey
		if k.parse(data) != nil {
			return
		}
		err := again.parse(fmt.Appendf(nil, matchKeyFile, matchKeyVersion, k.seed[:], k.Secret[:]))
		if err != nil || again.Key != k.Key || again.Secret != k.Secret || k.Secret == (transport.Secret{}) {
			t.Errorf("it does not survive being saved: %v", err)
		}
	})
}
