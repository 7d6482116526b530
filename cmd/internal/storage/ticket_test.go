package storage

import (
	"os"
	"reflect"
	"strings"
	"testing"
	"time"
)

func TestTicketIsStoredBesideItsToken(t *testing.T) {
	store := Open(t.TempDir())
	ours, _ := store.ClaimToken("Ada")
	defer ours.Release()
	others, _ := store.ClaimToken("Bo")
	defer others.Release()
	want := Ticket{[]string{"FIRST", "SECOND"}, time.Date(2030, 1, 31, 12, 0, 0, 0, time.UTC)}
	if err := ours.SaveTicket(func() Ticket { return want }); err != nil {
		t.Fatal(err)
	}
	if got, err := others.LoadTicket(); err != nil || got.Codes != nil {
		t.Errorf("another copy has %v, %v", got, err)
	}
	fixture, _ := os.ReadFile("testdata/rejoin-v1.toml")
	saved, _ := store.Load(ours.ticketKey())
	for _, text := range []string{string(saved), string(fixture), "\ufeff" + strings.ReplaceAll(string(fixture), "\n", " \r\n")} {
		_ = store.Save(ours.ticketKey(), []byte(text))
		if got, err := ours.LoadTicket(); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %v, %v", text, got, err)
		}
	}
	_ = store.Save(ours.ticketKey(), []byte("version = 1\nuntil = \"soon\""))
	if _, err := ours.LoadTicket(); err == nil || !strings.Contains(err.Error(), "until") {
		t.Errorf("got %v", err)
	}
}

func FuzzParseTicket(f *testing.F) {
	fixture, _ := os.ReadFile("testdata/rejoin-v1.toml")
	f.Add(fixture)
	f.Fuzz(func(t *testing.T, data []byte) {
		if ticket, err := parseTicket(data); err == nil && len(ticket.Codes) > maxTicketCodes {
			t.Errorf("%d codes", len(ticket.Codes))
		}
	})
}
