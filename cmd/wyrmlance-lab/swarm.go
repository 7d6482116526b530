package main

import (
	"fmt"
	"time"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/swarm"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reach"
	"wyrmlance/render/smooth"
)

const (
	maxSwarmClients = 256
	maxSwarmFPS     = 1000
)

type swarmCommand struct {
	Address   string             `arg:"" placeholder:"ADDR" help:"The host: host, host:port, [v6]:port or an invite."`
	STUN      string             `name:"stun" placeholder:"ADDR" help:"Ask this STUN server in place of the invite's; none asks nobody."`
	Clients   int                `default:"16" placeholder:"N" help:"How many players (default: 16)."`
	Duration  time.Duration      `default:"30s" placeholder:"30s" help:"How long they play (default: 30s)."`
	Seed      uint64             `default:"1" placeholder:"N" help:"Seed their moves and their links."`
	Password  string             `placeholder:"P" help:"The match's password."`
	FPS       int                `name:"fps" default:"144" placeholder:"144" help:"Frames a second; 0 leaves out smoothing and frame records."`
	Smoothing smooth.Mode        `default:"lerp" placeholder:"M" help:"lerp, curve, ahead or raw (default: lerp)."`
	Delay     netcode.InputDelay `default:"auto" placeholder:"D" help:"The input delay in ticks: auto, 0, 1 or 2 (default: auto)."`
	Trace     string             `placeholder:"DIR" help:"Write each player's trace into this folder."`
	cli.Link  `embed:""`
}

func (c *swarmCommand) Validate() error {
	switch {
	case c.Clients < 1 || c.Clients > maxSwarmClients:
		return fmt.Errorf("--clients must be from 1 to %d", maxSwarmClients)
	case c.FPS < 0 || c.FPS > maxSwarmFPS:
		return fmt.Errorf("--fps must be from 0 to %d", maxSwarmFPS)
	case c.Duration <= 0:
		return fmt.Errorf("--duration must be more than 0, not %v", c.Duration)
	case c.STUN != "":
		if _, err := reach.ParseSTUN(c.STUN); err != nil {
			return fmt.Errorf("--stun: %w", err)
		}
	}
	return nil
}

func (c *swarmCommand) Run() error {
	ctx, stop := cli.UntilStopped()
	defer stop()
	host, err := reach.Parse(c.Address)
	if err != nil {
		return err
	}
	tuning := smooth.DefaultTuning()
	tuning.Mode = c.Smoothing
	began := time.Now()
	sum, err := swarm.Run(ctx, swarm.Config{
		Host: host, STUN: c.STUN, OnReply: func(code string) { fmt.Println("reply", code) },
		Password: c.Password, Clients: c.Clients, Duration: c.Duration, Seed: c.Seed,
		FPS: c.FPS, Tuning: tuning, Delay: c.Delay, Link: c.Conditions(), TraceDir: c.Trace,
	})
	if err != nil {
		return err
	}
	seconds := time.Since(began).Seconds()
	rate := func(bytes int64) float64 { return float64(bytes) / 1000 / seconds / float64(c.Clients) }
	fmt.Printf("a swarm of %d for %.0f s: %d rollbacks, %d resyncs, %d repairs; each %.2f kB/s down and %.2f kB/s up\n",
		c.Clients, seconds, sum.Rollbacks, sum.Resyncs, sum.Repairs, rate(sum.BytesIn), rate(sum.BytesOut))
	return nil
}
