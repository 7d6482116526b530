package transport

import (
	"bytes"
	"encoding/binary"
	"slices"
	"time"

	"github.com/xtaci/kcp-go/v5"
)

const (
	// MaxMessage is the size of the largest message.
	MaxMessage = 128 << 10
	// MaxBacklog is how many bytes of messages may be unacknowledged.
	MaxBacklog = 256 << 10

	kcpWindow = 128
	// A buffer that one big message has grown past this is given back.
	keptBuffer = 4 << 10
)

// stream is the KCP lane: messages, each after its length, cut into segments.
//
// KCP would send its whole window in one burst and start every timer. So it is
// handed new bytes only when the next datagram has room for them, and what it
// writes is held until there is a datagram to carry it.
//
// KCP also resends on a timer, which in a growing queue doubles what is merely in flight.
// So a resend is held until the peer has echoed the last copy's datagram, or a later one.
type stream struct {
	kcp *kcp.KCP

	unsent        bytes.Buffer
	inFlight      []flight // the segments from firstInFlight on
	firstInFlight uint32
	flightBytes   int
	acks, pushes  []segment // held
	resends       []segment // held until the last copy is known to be lost

	received bytes.Buffer
	scratch  []byte
}

type flight struct {
	size   uint8
	sentAt time.Time // of its last copy; zero before the first
}

func newStream() *stream {
	s := &stream{scratch: make([]byte, 0, 2*MaxDatagram)}
	s.kcp = kcp.NewKCP(0, s.hold)
	s.kcp.NoDelay(1, 10, 2, 1)
	s.kcp.WndSize(kcpWindow, kcpWindow)
	s.kcp.SetMtu(kcp.IKCP_OVERHEAD + maxSegment)
	return s
}

func (s *stream) backlog() int { return s.unsent.Len() + s.flightBytes }

func (s *stream) send(message []byte) error {
	var buffer [binary.MaxVarintLen32]byte
	if len(message) > MaxMessage {
		return ErrTooLong
	}
	length := binary.AppendUvarint(buffer[:0], uint64(len(message)))
	if s.backlog()+len(length)+len(message) > MaxBacklog {
		return ErrBacklog
	}
	s.unsent.Write(length)
	s.unsent.Write(message)
	return nil
}

// prepare runs KCP for a datagram with room bytes free, and reports whether there is anything to carry.
// What was sent up to provenAt has arrived or never will.
func (s *stream) prepare(room int, provenAt time.Time) bool {
	room -= len(s.acks) * segmentHeaderSize
	for i := range s.pushes {
		room -= s.pushes[i].wireSize()
	}
	for s.unsent.Len() > 0 && len(s.inFlight) < kcpWindow {
		size := min(s.unsent.Len(), maxSegment, room-segmentHeaderSize)
		// A sliver would use up a place in the window for next to nothing.
		if size < min(s.unsent.Len(), maxSegment/4) {
			break
		}
		s.kcp.Send(s.unsent.Next(size))
		s.inFlight = append(s.inFlight, flight{size: uint8(size)})
		s.flightBytes += size
		room -= segmentHeaderSize + size
	}
	shrink(&s.unsent)
	s.kcp.Update()
	s.resends = slices.DeleteFunc(s.resends, func(held segment) bool {
		lost := !s.flightOf(&held).sentAt.After(provenAt)
		if lost {
			s.pushes = insertSegment(s.pushes, held)
		}
		return lost
	})
	return len(s.acks)+len(s.pushes) > 0
}

// hold takes KCP's output. A segment replaces those that it makes needless, so at
// most a window of each kind is held.
func (s *stream) hold(output []byte, size int) {
	var next segment
	for rest := output[:size]; len(rest) > 0; {
		switch rest = next.readKCP(rest); next.command {
		case kcp.IKCP_CMD_ACK:
			s.acks = append(slices.DeleteFunc(s.acks, func(held segment) bool {
				return held.number == next.number || held.number-next.cumulative >= kcpWindow
			}), next)
		case kcp.IKCP_CMD_PUSH:
			if s.flightOf(&next).sentAt.IsZero() {
				s.pushes = insertSegment(s.pushes, next)
			} else {
				s.resends = insertSegment(s.resends, next)
			}
		}
	}
}

// flightOf returns the record of a segment, or a blank one if it has been acknowledged.
func (s *stream) flightOf(push *segment) *flight {
	if at := push.number - s.firstInFlight; at < uint32(len(s.inFlight)) {
		return &s.inFlight[at]
	}
	return new(flight)
}

// insertSegment keeps segments in order, and one of each number.
func insertSegment(held []segment, next segment) []segment {
	i := slices.IndexFunc(held, func(other segment) bool { return !before(other.number, next.number) })
	switch {
	case i < 0:
		return append(held, next)
	case held[i].number == next.number:
		held[i] = next
		return held
	default:
		return slices.Insert(held, i, next)
	}
}

// appendSegments moves held segments into a datagram. One push goes first, so
// that acknowledgements cannot crowd it out; they fill what the pushes leave.
func (s *stream) appendSegments(datagram []byte, room int, now time.Time) []byte {
	limit := len(datagram) + room
	if len(s.pushes) > 0 && len(s.acks) > 0 && segmentHeaderSize+s.pushes[0].wireSize() <= room {
		datagram, s.pushes = s.move(datagram, len(datagram)+s.pushes[0].wireSize(), s.pushes, now)
	}
	datagram, s.acks = s.move(datagram, limit, s.acks, now)
	datagram, s.pushes = s.move(datagram, limit, s.pushes, now)
	return datagram
}

func (s *stream) move(datagram []byte, limit int, held []segment, now time.Time) ([]byte, []segment) {
	moved := 0
	for ; moved < len(held) && len(datagram)+held[moved].wireSize() <= limit; moved++ {
		datagram = held[moved].appendWire(datagram)
		if held[moved].command == kcp.IKCP_CMD_PUSH {
			s.flightOf(&held[moved]).sentAt = now
		}
	}
	return datagram, slices.Delete(held, 0, moved)
}

// receive takes a datagram's segments and delivers the messages they complete, until deliver returns false.
func (s *stream) receive(segments []byte, deliver func(message []byte) bool) error {
	if err := s.input(segments); err != nil {
		return err
	}
	chunk := s.scratch[:maxSegment]
	for n := s.kcp.Recv(chunk); n >= 0; n = s.kcp.Recv(chunk) {
		s.received.Write(chunk[:n])
	}
	for {
		length, prefix := binary.Uvarint(s.received.Bytes())
		if prefix < 0 || length > MaxMessage {
			return ErrProtocol
		}
		if prefix == 0 || s.received.Len() < prefix+int(length) {
			shrink(&s.received)
			return nil
		}
		if !deliver(slices.Clip(s.received.Next(prefix + int(length))[prefix:])) {
			return nil
		}
	}
}

func (s *stream) input(segments []byte) error {
	var next segment
	whole := s.scratch[:0]
	for len(segments) > 0 {
		var ok bool
		if segments, ok = next.readWire(segments); !ok || next.command != kcp.IKCP_CMD_PUSH && next.command != kcp.IKCP_CMD_ACK {
			return ErrProtocol
		}
		whole = next.appendKCP(whole)
		if next.command == kcp.IKCP_CMD_ACK {
			s.resends = slices.DeleteFunc(s.resends, func(held segment) bool { return held.number == next.number })
		}
	}
	s.kcp.Input(whole, kcp.IKCP_PACKET_REGULAR, false)

	arrived := len(s.inFlight) - s.kcp.WaitSnd()
	for _, segment := range s.inFlight[:arrived] {
		s.flightBytes -= int(segment.size)
	}
	s.inFlight = slices.Delete(s.inFlight, 0, arrived)
	s.firstInFlight += uint32(arrived)
	acknowledged := func(held segment) bool { return before(held.number, s.firstInFlight) }
	s.pushes, s.resends = slices.DeleteFunc(s.pushes, acknowledged), slices.DeleteFunc(s.resends, acknowledged)
	return nil
}

func shrink(b *bytes.Buffer) {
	if b.Len() == 0 && b.Cap() > keptBuffer {
		*b = bytes.Buffer{}
	}
}
