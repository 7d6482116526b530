package main

import (
	"net/netip"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/cmd/internal/storage"
)

func bansIn(t *testing.T, dir string) *banList {
	t.Helper()
	bans, err := loadBans(storage.Open(dir))
	if err != nil {
		t.Fatal(err)
	}
	return bans
}

var pest, cheat = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2")

func TestServersThatShareAFolderKeepAndEnforceEachOthersBans(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		first, second := bansIn(t, dir), bansIn(t, dir)
		defer first.watch()()
		if first.add(subnet(pest), "") != nil || second.add(subnet(cheat), "") != nil {
			t.Fatal("a ban was not saved")
		}
		time.Sleep(3 * time.Second)
		if first.admit(cheat) == nil || len(bansIn(t, dir).all()) != 2 {
			t.Errorf("the bans are %v", bansIn(t, dir).all())
		}
	})
}

func TestABanWaitsForAFileThatIsBeingMendedAndHoldsMeanwhile(t *testing.T) {
	dir := t.TempDir()
	bans := bansIn(t, dir)
	stop := bans.watch()
	const halfEdited = "[[ban]]\naddresses = '192.0.2.2"
	writeFile(t, dir, bansKey, []byte(halfEdited))
	err := bans.add(subnet(pest), "")
	if text, _ := os.ReadFile(filepath.Join(dir, bansKey)); err == nil || bans.admit(pest) == nil || string(text) != halfEdited {
		t.Errorf("add gave %v, and the file holds %q", err, text)
	}
	writeFile(t, dir, bansKey, []byte(halfEdited+"'"))
	if stop(); len(bansIn(t, dir).all()) != 2 {
		t.Errorf("the bans are %v", bansIn(t, dir).all())
	}
}
