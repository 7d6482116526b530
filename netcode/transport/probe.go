package transport

import (
	"bytes"
	"context"
	"net/netip"
	"time"
)

// MaxDescription is how much of ListenConfig.Describe's answer a probe brings back.
const MaxDescription = probeSize - plainHeaderSize

const (
	probeSize     = 400
	probeInterval = 250 * time.Millisecond
)

// ProbeReply is what a host tells anyone who asks, of whatever version. Nothing in it is authenticated.
type ProbeReply struct {
	Version     uint32
	Description []byte
	Ping        time.Duration
}

// Probe asks a host about itself without joining. It blocks until the host answers,
// or fails with ErrNoAnswer when ctx ends or 5 s have passed.
func Probe(ctx context.Context, host netip.AddrPort) (ProbeReply, error) {
	socket, err := Open(host)
	if err != nil {
		return ProbeReply{}, err
	}
	defer socket.Close()
	return probe(ctx, socket, socket.Arrived(), host)
}

// ProbeOn is Probe from a port that nobody else is reading.
func ProbeOn(ctx context.Context, port Port, host netip.AddrPort) (ProbeReply, error) {
	return probe(ctx, port, time.Tick(probeInterval/10), host)
}

func probe[T any](ctx context.Context, port Port, arrived <-chan T, host netip.AddrPort) (ProbeReply, error) {
	ctx, cancel := context.WithTimeout(ctx, silence)
	defer cancel()
	again := time.NewTimer(0)
	defer again.Stop()
	askedAt := map[uint64]time.Time{}
	for {
		select {
		case <-ctx.Done():
			return ProbeReply{}, noAnswer(host)
		case <-again.C:
			now, nonce := time.Now(), randomUint64()
			askedAt[nonce] = now
			port.Send(now, host, padTo(plainHeader{kind: plainProbe, nonce: nonce}.append(nil), probeSize))
			port.Flush(now)
			again.Reset(probeInterval)
		case <-arrived:
			for p, ok := port.Receive(time.Now()); ok && ctx.Err() == nil; p, ok = port.Receive(time.Now()) {
				header, body, _ := parsePlain(p.Data)
				if asked, ours := askedAt[header.nonce]; ours && header.kind == plainDescription {
					return ProbeReply{header.version, bytes.Clone(body), p.At.Sub(asked)}, nil
				}
			}
		}
	}
}
