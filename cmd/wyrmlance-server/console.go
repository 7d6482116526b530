package main

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"net/netip"
	"strings"
	"sync"
	"text/tabwriter"
	"time"

	"wyrmlance/cmd/internal/cli"
	"wyrmlance/cmd/internal/storage"
	"wyrmlance/game"
	"wyrmlance/netcode"
	"wyrmlance/netcode/reason"
)

// maxLineBytes is the length of the longest console command.
const maxLineBytes = 4096

// console runs the operators' commands, one at a time.
type console struct {
	host    *netcode.Host
	bans    *banList
	arenas  storage.ArenaShelf
	invites *invites // nil if the server makes none
	quit    func()

	mu  sync.Mutex
	out *bytes.Buffer // the answer to the running command; nil once closed
}

type command struct {
	name, argument, help string
	run                  func(c *console, argument string) error
}

var commands = []command{
	{"status", "", "show the match and who is in it", (*console).status},
	{"kick", "ID_OR_NAME", "remove a player or a spectator", (*console).kick},
	{"ban", "ID_NAME_OR_ADDRESS", "remove them and keep their address out", (*console).ban},
	{"unban", "ADDRESS", "let an address in again", (*console).unban},
	{"bans", "", "list the bans", (*console).listBans},
	{"invite", "", "show the invite", func(c *console, _ string) error { return c.invites.show(c.out) }},
	{"accept", "REPLY", "let in the guest who sent this reply", func(c *console, reply string) error { return c.invites.accept(reply, c.out) }},
	{"withdraw", "", "make a new invite, so that the old one stops working", func(c *console, _ string) error { return c.invites.withdraw(c.out) }},
	{"say", "TEXT", "write to everyone", (*console).say},
	{"arena", "NAME_OR_FILE", `keep to one arena from the next round on, or "rotate"`, (*console).arena},
	{"mode", "MODE", "keep to one mode from the next match on", (*console).mode},
	{"crowns", "N", "change how many crowns win, from the next match on", (*console).crowns},
	{"variants", "NAMES", `play these variants or presets from the next match on, or "classic"`, (*console).variants},
	{"bots", "N", "change the number of bots", (*console).bots},
	{"skill", "SKILLS", `change how well the bots fly: one skill, several or "mixed"`, (*console).skill},
	{"next", "", "start the next round or match now", (*console).next},
	{"quit", "", "tell the players and stop", (*console).stop},
}

// read runs commands until the input ends, which is no reason to stop the server.
func (c *console) read(input io.Reader, output io.Writer) {
	reader := bufio.NewReaderSize(input, maxLineBytes)
	for skipping := false; ; {
		line, tooLong, err := reader.ReadLine()
		switch {
		case err != nil:
			return
		case tooLong && !skipping:
			fmt.Fprintf(output, "error: a command is at most %d bytes\n", maxLineBytes)
		case !skipping:
			fmt.Fprint(output, c.answer(string(line)))
		}
		skipping = tooLong
	}
}

// answer runs a command. The caller prints the result, so that an operator who
// reads slowly holds up no other.
func (c *console) answer(line string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.out == nil {
		return "error: the server is stopping\n"
	}
	c.out.Reset()
	if err := c.run(line); err != nil {
		fmt.Fprintln(c.out, "error:", cli.Line(err))
	}
	return c.out.String()
}

// close waits for the running command, which may be saving a ban, and runs no more.
func (c *console) close() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.out = nil
}

func (c *console) run(line string) error {
	name, argument, _ := strings.Cut(game.CleanText(line, maxLineBytes), " ")
	if name = strings.ToLower(name); name == "" {
		return nil
	}
	if name == "help" {
		return c.help()
	}
	for _, command := range commands {
		if command.name != name {
			continue
		}
		if (argument == "") != (command.argument == "") {
			return fmt.Errorf("usage: %s %s", command.name, command.argument)
		}
		return command.run(c, argument)
	}
	return fmt.Errorf("there is no command %q; type help", name)
}

func (c *console) table() *tabwriter.Writer { return tabwriter.NewWriter(c.out, 0, 0, 2, ' ', 0) }

func (c *console) help() error {
	table := c.table()
	for _, command := range commands {
		fmt.Fprintf(table, "%s %s\t%s\n", command.name, command.argument, command.help)
	}
	return table.Flush()
}

func (c *console) status(string) error {
	info, totals := c.host.Info(), c.host.Totals()
	fmt.Fprintf(c.out, "%s: %v on %s, round %d, %d players and %d bots in %d seats\n",
		info.Name, info.Mode, info.Arena, totals.Rounds, info.Riders, info.Bots, info.Seats)
	if variants := c.host.Match().Rules.Variants; variants != 0 {
		fmt.Fprintln(c.out, "variants:", variants)
	}
	table := c.table()
	for i, guest := range c.host.Guests() {
		if i == 0 {
			fmt.Fprintln(table, "ID\tSCORE\tPING\tADDRESS\tNAME")
		}
		score, address := "watching", "link down"
		if guest.ID != 0 {
			score = fmt.Sprint(guest.Score)
		}
		if guest.Address.IsValid() {
			address = guest.Address.String()
		}
		fmt.Fprintf(table, "%d\t%s\t%v\t%s\t%s\n", guest.Member, score, guest.RTT.Round(time.Millisecond), address, guest.Name)
	}
	return table.Flush()
}

// find looks a member up by ID, and else by name, so that no name can pass for
// another's ID.
func (c *console) find(who string) (netcode.Guest, error) {
	var named []netcode.Guest
	for _, guest := range c.host.Guests() {
		if fmt.Sprint(guest.Member) == who {
			return guest, nil
		}
		if strings.EqualFold(guest.Name, who) {
			named = append(named, guest)
		}
	}
	switch len(named) {
	case 0:
		return netcode.Guest{}, fmt.Errorf("nobody is called %q or has that ID; type status", who)
	case 1:
		return named[0], nil
	}
	return netcode.Guest{}, fmt.Errorf("%d are called %q; give an ID or ban an address", len(named), who)
}

func (c *console) kick(who string) error {
	guest, err := c.find(who)
	if err != nil {
		return err
	}
	c.host.Remove(guest.Member, reason.Kicked)
	fmt.Fprintln(c.out, "kicked", guest.Name)
	return nil
}

func (c *console) ban(who string) error {
	addresses, err := parseAddresses(who)
	note := ""
	if err != nil {
		guest, err := c.find(who)
		if err != nil {
			return err
		}
		if !guest.Address.IsValid() {
			c.host.Ban(guest.Member)
			fmt.Fprintln(c.out, "banned", guest.Name, "until a restart; their link is down, and the log has the address to ban for good")
			return nil
		}
		addresses, note = subnet(guest.Address.Addr()), guest.Name
	}
	err = c.bans.add(addresses, note)
	c.kickBanned(addresses)
	if err == nil {
		fmt.Fprintln(c.out, "banned", addresses)
	}
	return err
}

func (c *console) kickBanned(addresses netip.Prefix) {
	for _, guest := range c.host.Guests() {
		if addresses.Contains(guest.Address.Addr().WithZone("")) {
			c.host.Remove(guest.Member, reason.Banned)
		}
	}
}

func (c *console) unban(text string) error {
	addresses, err := parseAddresses(text)
	if err == nil {
		err = c.bans.remove(addresses)
	}
	if err == nil {
		fmt.Fprintln(c.out, "unbanned", addresses)
	}
	return err
}

func (c *console) listBans(string) error {
	bans := c.bans.all()
	fmt.Fprintln(c.out, len(bans), "banned")
	table := c.table()
	for _, b := range bans {
		fmt.Fprintf(table, "%v\t%s\n", b.addresses, cmp.Or(b.note, "-"))
	}
	return table.Flush()
}

func (c *console) say(text string) error {
	c.host.Say(text)
	return nil
}

func (c *console) stop(string) error {
	c.quit()
	return nil
}
