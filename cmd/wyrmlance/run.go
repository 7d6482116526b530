package main

import (
	"cmp"
	"context"
	"os"

	"github.com/atotto/clipboard"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/screens"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/cmd/internal/trace"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/replay"
	"wyrmlance/sound"
)

// run sets the game up, lets start choose its first scene, and plays until the end.
func (f *flags) run(recordDir string, start func(*screens.App) error) (err error) {
	interrupted, release := cli.UntilStopped()
	defer release()
	if err := findDisplay(); err != nil {
		return err
	}
	config := screens.Config{
		Version: cli.Version(), Name: f.Name, Smoothing: f.Smoothing, Link: f.Link.Conditions(),
		Store: storage.Open(f.Data), Hardware: new(devices.Window), Clipboard: systemClipboard{}, Errors: os.Stderr,
		Browse: func() screens.Browser { return lan.Browse() },
	}
	defer config.Store.Retry(nil)()
	if f.Trace != "" {
		if config.Trace, err = trace.Create(f.Trace); err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, config.Trace.Close()) }()
	}
	if recordDir != "" {
		if config.Record, err = replay.NewRecorder(recordDir); err != nil {
			return err
		}
		defer func() { err = cmp.Or(err, config.Record.Close()) }()
	}
	speaker := sound.Open()
	defer speaker.Close()
	config.Speaker = speaker

	app, err := screens.New(config)
	if err != nil {
		return err
	}
	defer app.Close()
	if err := start(app); err != nil {
		return err
	}
	context.AfterFunc(interrupted, func() {
		release() // a second signal ends the program at once
		app.Quit()
	})
	return showWindow(app, f.Window)
}

type systemClipboard struct{}

func (systemClipboard) Read() (string, error)   { return clipboard.ReadAll() }
func (systemClipboard) Write(text string) error { return clipboard.WriteAll(text) }
