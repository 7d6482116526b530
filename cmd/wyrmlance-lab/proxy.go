package main

import (
	"errors"
	"fmt"
	"time"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/proxy"
	"wyrmlance/netcode/transport"
)

const (
	proxyStep    = time.Millisecond
	uploadLength = 700 * time.Millisecond
)

type proxyCommand struct {
	Address     string        `arg:"" placeholder:"ADDR" help:"The host: host, host:port or [v6]:port."`
	Listen      string        `default:"127.0.0.1:0" placeholder:"ADDR" help:"Where guests are to join (default: any port on loopback)."`
	HostRate    cli.Rate      `placeholder:"75kB" help:"What the host's line carries a second, for all guests together. Its queue is printed each second."`
	UploadAfter time.Duration `placeholder:"10s" help:"Let something else fill the host's line for 0.7 s, once."`
	Seed        uint64        `default:"1" placeholder:"N" help:"Seed the links."`
	cli.Link    `embed:""`
}

func (c *proxyCommand) Validate() error {
	if c.UploadAfter != 0 && c.HostRate == 0 {
		return errors.New("--upload-after needs a line to fill: give --host-rate")
	}
	return nil
}

func (c *proxyCommand) Run() error {
	ctx, stop := cli.UntilStopped()
	defer stop()
	address, err := transport.ParseAddress(c.Address)
	if err != nil {
		return err
	}
	hosts, err := address.ResolveAll(ctx)
	if err != nil {
		return err
	}
	front, err := transport.Listen(c.Listen)
	if err != nil {
		return err
	}
	defer front.Close()
	p := proxy.New(front, proxy.Config{
		Host: hosts[0], Guests: c.Conditions(), HostRate: int(c.HostRate), Seed: c.Seed,
		Open: func() (proxy.Port, error) { return transport.Open(hosts[0]) },
	})
	defer p.Close()
	fmt.Println("listening on", front.Addr())

	var upload, second <-chan time.Time
	if c.UploadAfter > 0 {
		upload = time.After(c.UploadAfter)
	}
	if c.HostRate > 0 {
		second = time.Tick(time.Second)
	}
	for step, began, before := time.Tick(proxyStep), time.Now(), 0; err == nil; {
		select {
		case <-ctx.Done():
			return nil
		case <-step:
			err = p.Update(time.Now())
		case now := <-upload:
			p.Upload(now, uploadLength)
		case now := <-second:
			queue, sent := p.Line(now)
			fmt.Printf("%.0f s: %d ms of queue, %.1f kB/s from the host\n", now.Sub(began).Seconds(), queue.Milliseconds(), float64(sent-before)/1000)
			before = sent
		}
	}
	return err
}
