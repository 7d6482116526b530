package reach

import "wyrmlance/netcode/transport"

// Target is what a player gave to join a match, checked but not looked up.
type Target struct {
	address transport.Address
}

// Parse reads an address.
func Parse(text string) (Target, error) {
	address, err := transport.ParseAddress(text)
	return Target{address: address}, err
}

// String names the target for a log or a screen.
func (t Target) String() string { return t.address.String() }
