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
	if _, err := parseLink("--rtt", "0", "--loss", "0"); err != nil {
		t.Errorf("zero needs no unit: %v", err)
	}
	for _, bad := range []string{"--rtt=100", "--rtt=-1ms", "--jitter=1h", "--loss=0.5", "--loss=101%", "--loss=NaN%"} {
		if got, err := parseLink(bad); err == nil {
			t.Errorf("%s gave %+v", bad, got)
		}
	}
}

func FuzzLinkFlags(f *testing.F) {
	f.Add("100ms", "2%")
	f.Fuzz(func(t *testing.T, delay, loss string) {
		var link Link
		if link.RTT.UnmarshalText([]byte(delay)) != nil || link.Loss.UnmarshalText([]byte(loss)) != nil {
			return
		}
		if c := link.Conditions(); c.RTT < 0 || c.RTT > maxDelay || !(c.Loss >= 0 && c.Loss <= 1) {
			t.Fatalf("accepted %+v", c)
		}
	})
}
