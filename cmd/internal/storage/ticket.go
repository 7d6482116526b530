package storage

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"time"

	"wyrmlance/game/tomlfile"
)

const (
	ticketVersion  = 1
	maxTicketBytes = 16 << 10
	maxTicketCodes = 4
)

const ticketFile = `# The way back into the match that this game hosted last. The game rewrites this file.
version = %d
until = %q
codes = [%s]
`

// Ticket is a session.Ticket as it is stored. It is of use only with its token.
type Ticket struct {
	Codes []string
	Until time.Time
}

func (c *Claim) ticketKey() string { return c.key + "-rejoin.toml" }

// LoadTicket returns the zero Ticket if there is none.
func (c *Claim) LoadTicket() (Ticket, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.key == "" {
		return Ticket{}, nil
	}
	data, err := c.store.Load(c.ticketKey())
	if errors.Is(err, fs.ErrNotExist) {
		return Ticket{}, nil
	} else if err != nil {
		return Ticket{}, err
	}
	ticket, err := parseTicket(data)
	if err != nil {
		return Ticket{}, fmt.Errorf("%s: %w", c.store.Path(c.ticketKey()), err)
	}
	return ticket, nil
}

func parseTicket(data []byte) (t Ticket, err error) {
	file, err := tomlfile.Parse(data, maxTicketBytes)
	if err != nil {
		return t, err
	}
	file.Need("version").Int(1, ticketVersion, ticketVersion)
	until := file.Need("until")
	if t.Until, err = time.Parse(time.RFC3339, strings.ToUpper(strings.TrimSpace(until.Text("")))); err != nil {
		until.Fail("must be a time such as 2030-01-31T12:00:00Z")
	}
	for _, code := range file.Get("codes").List(maxTicketCodes) {
		t.Codes = append(t.Codes, code.Text(""))
	}
	return t, file.Err()
}

// SaveTicket stores what latest returns once it has the file to itself, so that calls may overtake each other.
func (c *Claim) SaveTicket(latest func() Ticket) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.key == "" {
		return nil // nor would a restarted game have the token
	}
	ticket := latest()
	var codes []string
	for _, code := range ticket.Codes[:min(len(ticket.Codes), maxTicketCodes)] {
		codes = append(codes, tomlfile.Quote(code))
	}
	return c.store.Save(c.ticketKey(), fmt.Appendf(nil, ticketFile, ticketVersion, ticket.Until.UTC().Format(time.RFC3339), strings.Join(codes, ", ")))
}
