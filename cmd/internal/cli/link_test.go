package cli

import (
	"testing"
	"time"

	"github.com/alecthomas/kong"

	"wyrmlance/netcode/transport"
)

func parseLink(args ...string) (transport.Conditions, error) {
	var link Link
	_, err := kong.Must(&link).Parse(args)
	return link.Conditions(), err
}

func TestLinkFlags(t *testing.T) {
	want := transport.Conditions{RTT: 100 * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.025}
	if got, err := parseLink("--rtt", "100ms", "--jitter=10 MS", "--loss", " 2.5 %"); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	want = transport.Conditions{Stall: time.Second, Blackout: 2 * time.Second, Swell: 3 * time.Second, Every: 8 * time.Second, Irregular: true, Rate: 2500}
	if got, err := parseLink("--stall=1s", "--blackout=2s", "--swell=3s", "--every=8s", "--irregular", "--rate", " 2.5 kB/s"); got != want || err != nil {
		t.Errorf("got %+v, %v", got, err)
	}
	if _, err := parseLink("--rtt", "0", "--loss", "0"); err != nil {
		t.Errorf("zero needs no unit: %v", err)
	}
	for _, bad := range []string{"--rtt=100", "--rtt=-1ms", "--jitter=1h", "--loss=0.5", "--loss=101%", "--loss=NaN%", "--rate=4", "--rate=4kb", "--rate=0kB"} {
		if got, err := parseLink(bad); err == nil {
			t.Errorf("%s gave %+v", bad, got)
		}
	}
}

func FuzzLinkFlags(f *testing.F) {
	f.Add("100ms", "2%", "4kB")
	f.Fuzz(func(t *testing.T, delay, loss, rate string) {
		var link Link
		if link.RTT.UnmarshalText([]byte(delay)) != nil || link.Loss.UnmarshalText([]byte(loss)) != nil || link.Rate.UnmarshalText([]byte(rate)) != nil {
			return
		}
		if c := link.Conditions(); c.RTT < 0 || c.RTT > maxDelay || !(c.Loss >= 0 && c.Loss <= 1) || c.Rate < 100 {
			t.Fatalf("accepted %+v", c)
		}
	})
}
