package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"

	"wyrmlance/cmd/internal/app"
	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/desktop"
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene/title"
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/replay"
	"wyrmlance/render"
	"wyrmlance/render/paint"
	"wyrmlance/sound"
)

// run sets the game up, lets start choose its first scene, and plays until the end.
func (f *flags) run(recordDir string, start func(*app.App) error) (err error) {
	interrupted, release := cli.UntilStopped()
	defer release()
	if err := findDisplay(); err != nil {
		return err
	}
	config := app.Config{
		Name: f.Name, Smoothing: f.Smoothing, Delay: f.Delay, Session: session.Config{Link: f.Link.Conditions(), Network: session.UDP{}, Heirs: session.UDP{}},
		Store: storage.Open(f.Data), Hardware: new(devices.Window), Clipboard: desktop.NewClipboard(runtime.GOOS), Errors: os.Stderr,
		Servers: f.servers.choices(), Programs: desktop.NewPrograms(),
		Title: title.Config{
			Version: cli.Version(), Browse: func() title.Browser { return lan.Browse() },
			BrowsePublic: func(server meet.Server) title.PublicBrowser { return meet.Browse(server) },
		},
	}
	config.Session.OnReply = func(code string) { fmt.Println("reply", code) }
	if config.Servers.Flagged() { // or the secret would end up in a desktop's log
		config.Session.OnInvite = func(code string) { fmt.Println("invite", code) }
	}
	defer config.Store.Retry(nil)()
	if f.Trace != "" {
		if config.Session.Viewer.Trace, err = trace.Create(f.Trace); err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, config.Session.Viewer.Trace.Close()) }()
	}
	if recordDir != "" {
		if config.Session.Record, err = replay.NewRecorder(recordDir); err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, config.Session.Record.Close()) }()
	}
	speaker := sound.Open()
	defer speaker.Close()
	config.Speaker = speaker

	canvas := paint.NewCanvas()
	renderer, err := render.New(canvas)
	if err != nil {
		return err
	}
	a := app.New(canvas, renderer, config)
	defer a.Close()
	if err := start(a); err != nil {
		return err
	}
	context.AfterFunc(interrupted, func() {
		release() // a second signal ends the program at once
		a.Quit()
	})
	a.UpdateWindow()
	return showWindow(a, f.Window)
}
