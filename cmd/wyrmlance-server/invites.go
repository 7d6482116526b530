package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"time"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/netcode"
	"wyrmlance/netcode/meet"
	"wyrmlance/netcode/reach"
)

// listInterval is how often the listing is brought up to the match.
const listInterval = time.Second

var errNoInvites = errors.New("this server makes no invite: start it with --stun or --meet")

// invites keeps the server's invite current, and tells the operator of it.
type invites struct {
	config inviteConfig
	host   *netcode.Host
	port   *reach.Host
	key    *storage.MatchKey
}

func (v *invites) offer() {
	config := reach.InviteConfig{Pass: v.host.Pass(), Key: v.host.Key(), Meet: v.config.meet.String()}
	if v.config.stun != "" {
		config.STUN = []string{string(v.config.stun)}
	}
	v.port.Invite(config)
}

// watch prints each new code until ctx ends. A code is a secret, so none goes to the log.
func (v *invites) watch(ctx context.Context, stdout io.Writer, log *slog.Logger) {
	tick := time.NewTicker(listInterval)
	defer tick.Stop()
	var before reach.HostStatus
	for printed := ""; ctx.Err() == nil; {
		if info := v.host.Info(); v.config.listed {
			v.port.List(meet.Listing{Name: info.Name, Mode: info.Mode.String(), Riders: info.Riders, Seats: info.Seats, Locked: info.Locked})
		}
		status := v.port.Status()
		logChanges(log, before, status)
		// While the meeting server is away, Code is the long invite, which the console gives on request.
		if code := status.Code; code != "" && code != printed && (v.config.meet.IsZero() || code != status.Long) {
			printed = code
			fmt.Fprintln(stdout, "invite", code)
		}
		if words := replyOutcomes[status.Reply]; status.Reply != before.Reply && status.Reply != reach.Punching && words != "" {
			fmt.Fprintln(stdout, words)
		}
		if status.Code != "" || status.MeetErr != nil || status.STUNErr != nil {
			before = status
		}
		select {
		case <-v.port.Changed():
		case <-tick.C:
		case <-ctx.Done():
		}
	}
}

var replyOutcomes = map[reach.ReplyOutcome]string{
	reach.Punching:           "opening a way to the guest",
	reach.Punched:            "the guest is through",
	reach.NeedsMeetingServer: "no way to the guest was found: if they are still waiting, these routers need a meeting server",
}

// logChanges logs a trouble when it begins and when it ends, not at each new try.
func logChanges(log *slog.Logger, before, now reach.HostStatus) {
	for _, part := range []struct {
		name        string
		before, now error
	}{{"STUN", before.STUNErr, now.STUNErr}, {"meeting server", before.MeetErr, now.MeetErr}, {"public list", before.ListErr, now.ListErr}} {
		if part.before == nil && part.now != nil {
			log.Warn(part.name, "error", part.now.Error())
		} else if part.before != nil && part.now == nil && now.Code != "" {
			log.Info(part.name + " works again")
		}
	}
	if now.Listed.IsValid() && now.Listed != before.Listed {
		log.Info("listed", "address", now.Listed.String())
	}
}

func (v *invites) show(out io.Writer) error {
	if v == nil {
		return errNoInvites
	}
	status := v.port.Status()
	if status.Code == "" {
		return errors.New("the invite is being made: ask again in a moment")
	}
	fmt.Fprintln(out, "invite", status.Code)
	if status.Long != "" && status.Long != status.Code {
		fmt.Fprintln(out, "the long one, which proves this server:", status.Long)
	}
	if status.Listed.IsValid() {
		fmt.Fprintln(out, "listed at", status.Listed)
	}
	for _, err := range []error{status.STUNErr, status.MeetErr, status.ListErr} {
		if err != nil {
			fmt.Fprintln(out, "warning:", cli.Line(err))
		}
	}
	if status.Reply != reach.NoReply {
		fmt.Fprintln(out, "the last reply:", replyOutcomes[status.Reply])
	}
	return nil
}

func (v *invites) accept(reply string, out io.Writer) error {
	if v == nil {
		return errNoInvites
	}
	err := v.port.Accept(reply)
	if err == nil {
		fmt.Fprintln(out, replyOutcomes[reach.Punching])
	}
	return err
}

func (v *invites) withdraw(out io.Writer) error {
	if v == nil {
		return errNoInvites
	}
	pass := v.host.RenewInvite()
	v.offer()
	fmt.Fprintln(out, "withdrawn; those who are in stay, and invite shows the new one")
	if !v.host.Info().Locked {
		fmt.Fprintln(out, "warning: there is no password, so anyone who knows the address can still join")
	}
	if err := v.key.SaveSecret(pass.Secret); err != nil {
		return fmt.Errorf("a restart may bring the old invite back, because the new one is not saved: %w", err)
	}
	return nil
}
