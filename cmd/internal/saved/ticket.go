package saved

import (
	"wyrmlance/cmd/internal/session"
	"wyrmlance/cmd/internal/storage"
)

func (d *Data) loadTicket() {
	stored, err := d.Claim.LoadTicket()
	d.ticket.Store((*session.Ticket)(&stored))
	// One that has run out is wiped, since it holds other players' addresses.
	if d.WarnOnce(err); err != nil || stored.Codes != nil && d.Ticket().Codes == nil {
		d.KeepTicket(session.Ticket{})
	}
}

// Ticket returns the way back into a match that was hosted here, for as long as that may work.
func (d *Data) Ticket() session.Ticket {
	if ticket := d.ticket.Load(); d.ui.Now.Before(ticket.Until) {
		return *ticket
	}
	return session.Ticket{}
}

// KeepTicket stores a ticket in the background.
func (d *Data) KeepTicket(ticket session.Ticket) {
	d.ticket.Store(&ticket)
	d.ui.Tasks.Go(func() func() {
		err := d.Claim.SaveTicket(func() storage.Ticket { return storage.Ticket(*d.ticket.Load()) })
		return func() { d.WarnOnce(err) }
	})
}
