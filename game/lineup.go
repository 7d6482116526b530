package game

import "slices"

// drawLots appends the riders' seats to dst in an order drawn for this round.
func (s *State) drawLots(dst []Seat) []Seat {
	var pool [MaxRiders]uint64
	lots := pool[:0]
	for seat := range MaxRiders {
		if d := &s.Dragons[seat]; d.seated() {
			lots = append(lots, uint64(s.random(forLineUp, d.ID, s.Round.Number))<<32|uint64(d.ID)<<8&0xffffff00|uint64(seat))
		}
	}
	slices.Sort(lots)
	for _, lot := range lots {
		dst = append(dst, Seat(lot))
	}
	return dst
}

// clearRecords begins a match for every rider. Only their wins of the evening stay.
func (s *State) clearRecords() {
	for seat := range MaxRiders {
		d := &s.Dragons[seat]
		d.Score, d.Kills, d.Deaths = 0, 0, 0
	}
}

// placeRiders deals out the spawns.
func (w *World) placeRiders() {
	var pool [MaxRiders]Seat
	seats, spawns := w.drawLots(pool[:0]), max(len(w.Arena.Spawns), 1)
	first := int(w.random(forLineUp, 0, w.Round.Number) % uint32(spawns))
	for i, seat := range seats {
		d := &w.Dragons[seat]
		d.Streak, d.Ready = 0, d.Ready && w.Round.Phase == PhaseLobby
		if d.Status == StatusAway && !w.leaveAdrift(d, d.Respawn) {
			d.Held, d.Spare, d.Ammo = ItemNone, 0, startShots
			continue
		}
		w.enter(seat, w.besideSpawn(first+i*max(spawns/len(seats), 1), i/spawns))
	}
	if w.Round.oneLife() {
		w.helpTrailers()
	}
}

// besideSpawn finds room for the nth rider to share a spawn: right, then left,
// and ever farther out.
func (w *World) besideSpawn(index, nth int) Vec {
	at := w.spawnPoint(index)
	beside := Vec{at.X + Fixed((nth+1)/2*(nth%2*2-1))*(BodyWidth+4*Unit), at.Y}
	if nth == 0 || w.inRock(beside, Vec{BodyWidth / 2, BodyHeight / 2}) {
		return at
	}
	return beside
}
