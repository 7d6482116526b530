// Package maker has clips made in the background, whatever scene is on show.
//
// Each is drawn by `wyrmlance clip` in a process of its own, at a low priority.
// Drawing here would stall the window at every frame that it read back.
package maker

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"wyrmlance/cmd/internal/settings"
	"wyrmlance/cmd/internal/ui"
	"wyrmlance/cmd/internal/widget"
	"wyrmlance/game"
	"wyrmlance/sound"
)

const (
	maxJobs = 3
	// A press this soon after the last order or outcome was meant for what went before.
	bounce = 700 * time.Millisecond
	// savedTime is how long the path of a new clip stays on show.
	savedTime = 12 * time.Second
)

// Desktop is what a Maker needs of the machine. Its calls may take a while.
type Desktop interface {
	// RunSelf runs the game's own program until it ends or ctx does, and passes on each line that it prints.
	RunSelf(ctx context.Context, args []string, input []byte, printed func(line string)) error
	OpenFolder(path string) error
}

// Maker belongs to the frame loop. A clip that is on its way when the game quits is still finished.
type Maker struct {
	ui      *ui.Context
	desktop Desktop
	folder  string

	jobs               []*job
	orderedAt, endedAt time.Time
	saved              string // the news of the last clip
}

type job struct {
	cancel    context.CancelFunc
	cancelled bool
	percent   atomic.Int32
	done      atomic.Bool
	// The outcome, once it is done.
	path string
	err  error
}

// New returns a Maker that saves into a folder.
func New(u *ui.Context, desktop Desktop, folder string) *Maker {
	return &Maker{ui: u, desktop: desktop, folder: folder}
}

// Asked reports whether the clip key was pressed. A gamepad has one button for it in flight,
// and another elsewhere, where the first has a use already.
func (m *Maker) Asked(flying bool) bool {
	if in := &m.ui.Input; in.Gamepad && !flying {
		return in.Has(widget.Clip)
	} else if !in.Gamepad && in.Has(widget.Clip) { // a click on its hint
		return true
	}
	return m.ui.Devices.Pressed(settings.Clip)
}

// Make starts on a clip, or says why not.
func (m *Maker) Make(order Order) {
	var err error
	switch {
	case m.ui.Now.Sub(m.orderedAt) < bounce:
		return
	case order.From == order.To:
		err = errors.New("there is nothing to clip yet")
	case len(m.jobs) == maxJobs:
		err = fmt.Errorf("%d clips are on their way already", maxJobs)
	default:
		err = order.span().Check()
	}
	if err != nil {
		m.ui.Speaker.Blip(sound.Refuse)
		m.ui.Notices.Tell(ui.Describe(err))
		return
	}
	m.ui.Speaker.Blip(sound.Confirm)
	ctx, cancel := context.WithCancel(context.Background())
	j, args := &job{cancel: cancel}, order.args(m.folder, m.ui.Renderer.Options.Flashes)
	m.jobs, m.orderedAt = append(m.jobs, j), m.ui.Now
	go func() {
		defer j.done.Store(true)
		defer cancel()
		var input []byte
		if input, j.err = order.input(); j.err == nil {
			j.err = m.desktop.RunSelf(ctx, args, input, j.hear)
		}
	}()
}

// hear takes a line of `wyrmlance clip --progress`.
func (j *job) hear(line string) {
	if percent, err := strconv.ParseInt(strings.TrimSuffix(line, "%"), 10, 32); err == nil {
		j.percent.Store(int32(percent))
	} else if strings.HasSuffix(line, ".gif") {
		j.path = line
	}
}

// Making reports whether there is a clip to cancel.
func (m *Maker) Making() bool {
	return slices.ContainsFunc(m.jobs, func(j *job) bool { return !j.cancelled })
}

// Cancel calls off the newest clip that is on its way.
func (m *Maker) Cancel() {
	for _, j := range slices.Backward(m.jobs) {
		if !j.cancelled {
			j.cancel()
			j.cancelled, m.endedAt, m.saved = true, m.ui.Now, ""
			m.ui.Notices.Tell("The clip is cancelled")
			return
		}
	}
}

// OpenFolder shows the clips on the desktop.
func (m *Maker) OpenFolder() {
	m.saved = ""
	m.ui.Tasks.Go(func() func() {
		if err := m.desktop.OpenFolder(m.folder); err != nil {
			return func() { m.ui.Notices.Warn(fmt.Errorf("cannot open %s: %w", m.folder, err)) }
		}
		return nil
	})
}

// FolderItem is OpenFolder for a menu.
func (m *Maker) FolderItem() widget.Item {
	return widget.Item{ID: "clips folder", Label: "Open the folder of clips", Help: m.folder, Press: m.OpenFolder}
}

// Update runs one frame: it takes outcomes, and keeps the notice and its key.
func (m *Maker) Update() {
	m.jobs = slices.DeleteFunc(m.jobs, m.settle)
	since := m.ui.Now.Sub(m.endedAt)
	pressed := m.ui.Input.Has(widget.NoticeAction) && since > bounce
	switch {
	case m.Making() && pressed:
		m.Cancel()
	case m.saved != "" && pressed:
		m.OpenFolder()
	case since > savedTime:
		m.saved = ""
	}
	m.ui.Notices.Pinned = m.notice()
}

func (m *Maker) settle(j *job) (done bool) {
	if !j.done.Load() {
		return false
	}
	if j.path != "" {
		m.saved, m.endedAt = "The clip is saved: "+game.CleanText(j.path, 200), m.ui.Now
	} else if j.err != nil && !j.cancelled {
		m.ui.Notices.Warn(j.err)
	}
	return true
}

var makingTexts = [maxJobs + 1]string{"", "Making a clip", "Making two clips", "Making three clips"}

func (m *Maker) notice() ui.Pinned {
	making, percent := 0, int32(0)
	for _, j := range m.jobs {
		if !j.cancelled {
			making, percent = making+1, percent+j.percent.Load()
		}
	}
	if making == 0 {
		return ui.Pinned{Text: m.saved, Action: "Open the folder"}
	}
	return ui.Pinned{Text: makingTexts[making], Action: "Cancel", Working: true, Share: float64(percent) / float64(100*making)}
}
