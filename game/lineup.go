package game

import "slices"

// lineUpRiders deals out sides and spawns in an order drawn by lot.
func (w *World) lineUpRiders(keepSides bool) {
	var lots [MaxRiders]uint64
	count := 0
	for seat := range MaxRiders {
		if d := &w.Dragons[seat]; d.Status != StatusEmpty {
			d.Score, d.Kills, d.Deaths, d.Streak, d.Held, d.Ammo = 0, 0, 0, 0, ItemNone, MaxAmmo
			d.Ready = d.Ready && w.Round.Phase == PhaseLobby
			lots[count] = uint64(w.random(forLineUp, d.ID, w.Round.Number))<<32 | uint64(d.ID)<<8&0xffffff00 | uint64(seat)
			count++
		}
	}
	slices.Sort(lots[:count])
	var seats [MaxRiders]Seat
	for i, lot := range lots[:count] {
		seats[i] = Seat(lot)
	}
	if keepSides {
		w.settleSides()
	} else {
		w.dealTeams(seats[:count])
	}

	spawns := max(len(w.Arena.Spawns), 1)
	first := int(w.random(forLineUp, 0, w.Round.Number) % uint32(spawns))
	for i, seat := range seats[:count] {
		if w.Dragons[seat].Status != StatusAway {
			w.enter(seat, w.besideSpawn(first+i*max(spawns/count, 1), i/spawns))
		}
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
