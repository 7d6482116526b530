package handover

import (
	"math"
	"strconv"
)

// Hold says why the picture stands still. The title is empty if it does not.
func (p Pages) Hold() (title, detail string) {
	const goesOn = "Get ready: play goes on from here."
	s := p.Session
	heir, holding := s.Holding()
	switch status := s.Status(); {
	case heir.ID != 0 && heir.ID == s.Client.Self():
		return "You are taking over the match", goesOn
	case heir.ID != 0:
		return heir.Name + " is taking over the match", goesOn
	case holding:
		return "Waiting for the host", "If they are gone, another rider takes over."
	case status.ResumesIn > 0:
		return "Play goes on in " + strconv.Itoa(int(math.Ceil(status.ResumesIn.Seconds()))), "Get ready."
	case status.Paused && s.Host != nil:
		return "Paused for all", "Go on from the menu."
	case status.Paused:
		return "The host has paused the match", "There is a countdown before it goes on."
	}
	return "", ""
}
