package viewer

import (
	"testing"
	"testing/synctest"
	"time"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/netcode"
)

func TestArenaIsTracedOnlyWhenItChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		d, records := newDuel(t, 100*time.Millisecond), 0
		d.me.tracer.out = trace.To(time.Time{}, func(r *trace.Record) {
			if r.Is == trace.Arena {
				records++
			}
		})
		d.Run(time.Second)
		d.Host.StartRound()
		d.Run(2 * time.Second)
		if records != 1 {
			t.Errorf("two rounds in one arena gave %d records", records)
		}
		d.Host.SetMatch(netcode.Match{Arena: arenas.All()[0]})
		d.Host.StartRound()
		d.Run(2 * time.Second)
		if records != 2 {
			t.Errorf("two arenas gave %d records", records)
		}
	})
}
