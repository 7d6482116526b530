package netcode

import (
	"time"

	"wyrmlance/game"
	"wyrmlance/netcode/internal/wire"
)

// Stage is how a client stands with its host.
type Stage uint8

// The stages.
const (
	StageConnecting   Stage = iota
	StagePlaying            // the match runs
	StageTroubled           // prediction has reached its limit, and the match stands still
	StageReconnecting       // the link is lost, and the client tries to get back in
	StageEnded
)

// Status is a client's view of its connection.
type Status struct {
	Stage Stage
	// Err is a plain line that says why the client is reconnecting or has ended.
	// It is nil after Close.
	Err error

	RTT, Jitter       time.Duration
	Loss              float64       // from 0 to 1
	Queue             time.Duration // how much of the round trip is spent waiting for a full line
	Trouble           Trouble
	BytesIn, BytesOut int64 // since the client began, with IP and UDP headers

	Paused    bool          // by the host
	ResumesIn time.Duration // zero until the host counts down

	InputDelay int     // ticks
	Lead       float64 // ticks that commands are ahead of the newest tick heard of

	Rollbacks, Resyncs, Repairs int
}

// Trouble says whose link loses datagrams or makes them queue.
type Trouble uint8

// The answers. A link that is only long is no trouble.
const (
	TroubleNone    = Trouble(wire.TroubleNone)
	TroubleBetween = Trouble(wire.TroubleBetween) // there is no other guest to compare with
	TroubleYours   = Trouble(wire.TroubleYours)   // most other guests' links are fine
	TroubleHosts   = Trouble(wire.TroubleHosts)   // most are poor; the hosting player is told so too
)

// Status returns how things stand after the last Update.
func (c *Client) Status() Status {
	status := c.status
	status.Paused, status.ResumesIn = c.pause.on, c.pause.left(c.now)
	if c.link.conn != nil {
		stats := c.link.conn.Stats()
		status.RTT, status.Jitter, status.Loss = stats.RTT, stats.Jitter, stats.Loss
		status.Queue = stats.Queue
		status.Trouble = Trouble(c.inbox.trouble)
		status.BytesIn += int64(stats.BytesIn)
		status.BytesOut += int64(stats.BytesOut)
	}
	if c.following() {
		status.InputDelay = c.clock.delay
		status.Lead = c.clock.command - float64(c.timeline.log.Ran)
	}
	return status
}

// NoticeKind says what a Notice is about.
type NoticeKind uint8

// The kinds of notice.
const (
	NoticeJoined   NoticeKind = iota // also after a lost link
	NoticeRollback                   // Ticks were redone
	NoticeResync                     // the client fell too far behind
	NoticeRepair                     // a hash differed
	NoticeLost                       // Err says why
	NoticeLeft                       // the client has ended
	NoticeChat                       // from the host itself when Name is empty
	NoticeRefused                    // Err is the reason.Reason for what the host would not do
	NoticeMigrated                   // the match goes on, and Member hosts it
	NoticeHeir                       // Member is the first heir, and this client has reached it
)

// Notice is something that happened to a client. Its texts are safe to show.
type Notice struct {
	Kind   NoticeKind
	Ticks  int
	Member MemberID      // who spoke; zero for the host itself
	From   game.DragonID // zero for a spectator
	Name   string
	Text   string // a line of chat, or Err in words
	Err    error
}

// maxNotices bounds the notices of a caller who never reads them.
const maxNotices = 256

func (c *Client) notify(notice Notice) {
	if len(c.notices) < maxNotices {
		c.notices = append(c.notices, notice)
	}
}

// Notices returns what has happened since the last call. The slice is valid
// until the next Update or Close.
func (c *Client) Notices() []Notice {
	notices := c.notices
	c.notices = c.notices[:0]
	return notices
}
