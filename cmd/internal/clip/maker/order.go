package maker

import (
	"bytes"
	"fmt"
	"path/filepath"
	"time"

	"wyrmlance/cmd/internal/clip"
	"wyrmlance/game"
	"wyrmlance/netcode/replay"
)

// Source is the ticks that a clip can be made from.
type Source struct {
	Reel replay.Reel
	// Path is the file that Reel reads. With none, Reel is read on another goroutine, and must not change.
	Path string
}

// Order is a clip to be made.
type Order struct {
	Source
	From, To game.Tick
	Follow   game.DragonID
}

// Ending orders the six seconds up to a tick, or as much of them as there is.
func (s Source) Ending(tick game.Tick, follow game.DragonID) Order {
	first, last := s.Reel.Span()
	tick = min(tick, last)
	return Order{s, max(tick-game.Tick(clip.UsualLength/game.TickLength), first), tick, follow}
}

func (o Order) span() clip.Span {
	first, _ := o.Reel.Span()
	return clip.Span{From: time.Duration(o.From-first) * game.TickLength, To: time.Duration(o.To-first) * game.TickLength}
}

// args returns the command line that makes the clip in a folder. No player's text is in it.
func (o Order) args(folder string, flashes bool) []string {
	span, file := o.span(), o.Path
	if file == "" {
		file = "-"
	}
	return []string{
		"clip", "--progress", "--from=" + span.From.String(), "--to=" + span.To.String(), fmt.Sprint("--rider=", uint32(o.Follow)),
		fmt.Sprint("--flashes=", flashes), "--out=" + folder + string(filepath.Separator), "--", file,
	}
}

// input returns the replay for that command to read, unless it is in a file.
func (o Order) input() ([]byte, error) {
	if o.Path != "" {
		return nil, nil
	}
	var file bytes.Buffer
	var world game.World
	var input game.Input
	writer := replay.NewWriter(&file, time.Now())
	for tick, _ := o.Reel.Span(); tick <= o.To; tick++ {
		if err := o.Reel.Read(tick, &world, &input); err != nil {
			return nil, err
		}
		if err := writer.Add(&world, &input); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return file.Bytes(), err
}
