package wire

import (
	"wyrmlance/game"
	"wyrmlance/netcode/frames"
)

const (
	// MaxPlayers is how many players one connection can have.
	MaxPlayers = frames.MaxLocalPlayers
	// ReportTicks is how many ticks of commands a report repeats. An older one
	// would arrive too late to run, so commands need no acknowledgement.
	ReportTicks = 13
	// MaxMissing is the most that a report can say is missing.
	MaxMissing = 127
	// MaxLoss is the highest loss that it can say.
	MaxLoss = 31
)

// Report is what a client sends its host on every tick and at once after a
// press or a turn, on either lane. It addresses commands by player, so it has no way to name another's seat.
type Report struct {
	Sync    uint8
	Next    uint16 // the number of the first bulletin that it lacks
	Missing uint8  // how many from there on it has seen overtaken
	Loss    uint8  // the percentage of the host's datagrams that never came
	Stamp   uint16 // the client's clock, in milliseconds
	Delay   uint8  // its input delay

	Newest   uint16 // the tick of each player's last command
	Playing  [MaxPlayers]bool
	Commands [MaxPlayers][ReportTicks]game.Command // oldest first
	// Drafts are the commands of the tick after Newest, as they stand part of the way through it.
	Drafted bool
	Drafts  [MaxPlayers]game.Command
}

// Append appends the encoded report.
func (r *Report) Append(dst []byte) []byte {
	s := writer(dst)
	r.code(&s)
	return s.data
}

// Read decodes a report into r.
func (r *Report) Read(data []byte) error {
	*r = Report{}
	s := reader(data)
	r.code(&s)
	return s.err
}

func (r *Report) code(s *stream) {
	number(s, &r.Sync, syncBits)
	number(s, &r.Next, 16)
	if s.flag(r.Missing != 0) {
		number(s, &r.Missing, 7)
	}
	number(s, &r.Loss, 5)
	number(s, &r.Stamp, 16)
	number(s, &r.Delay, 2)
	number(s, &r.Newest, 16)
	r.Drafted = s.flag(r.Drafted)
	for player := range r.Commands {
		if r.Playing[player] = s.flag(r.Playing[player]); !r.Playing[player] {
			continue
		}
		var before game.Command
		for i, c := range r.Commands[player] {
			before = s.command(c, before)
			r.Commands[player][i] = before
		}
		if r.Drafted {
			r.Drafts[player] = s.command(r.Drafts[player], before)
		}
	}
}
