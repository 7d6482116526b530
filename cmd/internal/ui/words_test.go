package ui

import (
	"testing"
	"time"
)

func TestClockShowsHoursOnlyWhenThereAreSome(t *testing.T) {
	for d, want := range map[time.Duration]string{
		0: "0:00", time.Hour - time.Second: "59:59", time.Hour: "1:00:00", 24*time.Hour + 65*time.Second: "24:01:05",
	} {
		if got := Clock(d); got != want {
			t.Errorf("%v is %q, want %q", d, got, want)
		}
	}
}
