package main

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"log/slog"
	"sync"
	"time"

	"wyrmlance/cmd/internal/storage"
	"wyrmlance/netcode"
	"wyrmlance/netcode/lan"
	"wyrmlance/netcode/reach"
	"wyrmlance/netcode/reason"
	"wyrmlance/netcode/replay"
	"wyrmlance/netcode/transport"
)

// serve runs a server until ctx ends or the console says quit.
func serve(ctx context.Context, f *flags, stdin io.Reader, stdout, stderr io.Writer) error {
	c, err := loadConfig(f)
	if err != nil {
		return err
	}
	store := storage.Open(f.Data)
	bans, err := loadBans(store)
	if err != nil {
		return err
	}
	consoles, err := listenForConsoles(c.console)
	if err != nil {
		return err
	}
	if consoles != nil {
		defer consoles.Close()
	}
	defer bans.watch()()
	socket, err := transport.Listen(c.listen)
	if err != nil {
		return err
	}
	defer socket.Close()

	log, closeLog := c.NewLog(stderr)
	defer closeLog()
	c.host.Log, c.host.Admit = log, bans.admit
	if c.record != "" {
		stop, err := record(&c.host, c.record, log)
		if err != nil {
			return err
		}
		defer stop()
	}

	var key *storage.MatchKey
	if c.invite.enabled() {
		address, _ := transport.ParseListenAddress(c.listen) // Listen has read it.
		if key, err = store.ClaimMatchKey(address.Port); err != nil {
			log.Warn("the invite may not outlast a restart", "error", err.Error())
		}
		defer key.Release()
		c.host.Key, c.host.Secret = key.Key, key.Secret
	}

	port := reach.NewHost(socket)
	defer port.Close()
	host := netcode.NewHost(port, c.host)
	stopMetrics, err := serveMetrics(c.Config, host, log)
	if err != nil {
		return err
	}
	defer stopMetrics()
	if c.announce {
		defer lan.Announce(socket.Addr(), c.host.Name).Close()
	}
	fmt.Fprintln(stdout, "listening on", socket.Addr())

	ctx, quit := context.WithCancel(ctx)
	defer quit()
	operator := &console{host: host, bans: bans, arenas: store.Arenas(), out: new(bytes.Buffer), quit: quit}
	if key != nil {
		operator.invites = &invites{c.invite, host, port, key}
		operator.invites.offer()
		go operator.invites.watch(ctx, stdout, log)
	}
	go operator.read(stdin, stdout)
	var background sync.WaitGroup
	defer background.Wait()
	if consoles != nil {
		background.Go(func() { operator.serve(ctx, consoles) })
	}
	host.Serve(ctx)
	operator.close()
	host.End(time.Now(), reason.ServerStopped)
	log.Info("stopped")
	return nil
}

// record makes a host write replays, and logs how that goes.
func record(host *netcode.HostConfig, dir string, log *slog.Logger) (stop func(), err error) {
	recorder, err := replay.NewRecorder(dir)
	if err != nil {
		return nil, err
	}
	host.OnTick = recorder.Record
	logged := make(chan struct{})
	go func() {
		defer close(logged)
		for notice := range recorder.Notices() {
			if notice.Err != nil {
				log.Warn("recording", "error", notice.Err.Error())
			} else {
				log.Info("replay saved", "file", notice.Path)
			}
		}
	}()
	return func() {
		if err := recorder.Close(); err != nil {
			log.Error("recording", "error", err.Error())
			return
		}
		<-logged
	}, nil
}
