package replay

import (
	"context"
	"sync"

	"wyrmlance/assets/palette"
	"wyrmlance/cmd/internal/reel"
	"wyrmlance/game"
	"wyrmlance/game/awards"
	"wyrmlance/netcode/replay"
)

// maxKills is how many are marked. A crowd of 64 takes hours to make so many.
const maxKills = 100_000

// kill is a mark on the bar.
type kill struct {
	tick   game.Tick
	killer game.DragonID
	colour palette.Colour
}

// findings is what has been read of a replay so far.
type findings struct {
	kills      []kill    // in order
	read       game.Tick // up to here
	done       bool
	highlights []awards.Highlight // once it is done
}

// index reads a replay through on a goroutine of its own, since an hour of one takes seconds.
type index struct {
	stop  context.CancelFunc
	mu    sync.Mutex
	found findings
}

func startIndex(path string) *index {
	ctx, stop := context.WithCancel(context.Background())
	x := &index{stop: stop}
	go x.read(ctx, path)
	return x
}

func (x *index) findings() findings {
	x.mu.Lock()
	defer x.mu.Unlock()
	return x.found
}

func (x *index) publish(found findings) {
	x.mu.Lock()
	defer x.mu.Unlock()
	x.found = found
}

// read ends quietly at damage, which the playback tells of.
func (x *index) read(ctx context.Context, path string) {
	var found findings
	var tally awards.Tally
	defer func() {
		found.done, found.highlights = true, tally.Highlights()
		x.publish(found)
	}()
	file, err := replay.OpenSeries(path)
	if err != nil {
		return
	}
	defer file.Close()
	for world := range reel.Worlds(file) {
		if ctx.Err() != nil {
			return
		}
		tally.Watch(&world.State)
		for _, event := range world.Events() {
			if seat, credited := awards.Killer(&world.State, event); credited && len(found.kills) < maxKills {
				found.kills = append(found.kills, kill{world.Tick, event.Other, palette.Dragon(&world.Dragons[seat])})
			}
		}
		found.read = world.Tick
		x.publish(found)
	}
}
