package netcode

import (
	"context"
	"net/netip"
	"time"

	"wyrmlance/netcode/internal/roster"
	"wyrmlance/netcode/internal/wire"
	"wyrmlance/netcode/transport"
)

var resignation = wire.Encode(new(wire.Resignation))

// Resign tells an heir, from a port that nobody else is reading, that the host with this token
// has been restarted. That host then counts as having left, so even its only guest can take over.
// It returns when the heir has answered, or has not for five seconds, or when ctx ends.
func Resign(ctx context.Context, port transport.Port, heir netip.AddrPort, pass transport.Pass, token Token) {
	dialer := transport.Dial(port, heir, transport.DialConfig{Version: Version, Pass: pass, Token: token, Greeting: resignation})
	var a approach
	for ticker := time.Tick(10 * time.Millisecond); ctx.Err() == nil && a.conn == nil; <-ticker {
		if dialer.Poll(time.Now(), &a) != nil {
			return // a refusal is the only answer
		}
	}
}

// takeResignation believes the host alone, and only once it has fallen silent.
func (b *standby) takeResignation(from roster.Credential) {
	if m := b.roster.Holder(from); b.host == nil && m != nil && m.ID == b.roster.Host && b.succession.takeover.lost() {
		m.Deposed = true
	}
}
