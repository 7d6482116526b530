package game

// HeistNests returns the nests of Sun and Moon. For an arena that names none they
// are two spawns: far apart, at one height, and mirror images if there are such.
func (a *Arena) HeistNests() [2]Vec {
	if a.Nests != [2]Vec{} || len(a.Spawns) == 0 {
		return a.Nests
	}
	nests, best := [2]Vec{a.Spawns[0], a.Spawns[0]}, -4*maxFixed
	for _, left := range a.Spawns {
		for _, right := range a.Spawns {
			way := a.Between(left, right)
			lopsided := abs(a.Between(Vec{X: -left.X}, right).X)
			// Low nests are open to attack from above, which keeps the defence from being easy.
			worth := abs(way.X) - 2*abs(way.Y) - lopsided + left.Y/8
			if left != right && left.X <= right.X && worth > best {
				nests, best = [2]Vec{left, right}, worth
			}
		}
	}
	return nests
}

// eggHome chooses among the arena's spots and spawns one that is as far from one
// nest as from the other, and far from both. Near equals take turns by lot.
func (w *World) eggHome() Vec {
	const luck = 200
	home, best := w.Arena.Nest, -8*maxFixed
	for list, places := range [...][]Vec{{w.Arena.Nest}, w.Arena.Spots, w.Arena.Spawns} {
		for i, at := range places {
			sun, moon := w.Arena.Between(at, w.Heist.Nests[0]).steps(), w.Arena.Between(at, w.Heist.Nests[1]).steps()
			lot := w.random(forEgg, DragonID(list*MaxSpawns+i), w.Round.Number<<16|uint32(w.Heist.Moves))
			worth := min(sun, moon) - 4*abs(sun-moon) + Fixed(lot%luck)*Unit
			if worth > best && at.Y+BodyHeight < w.Lava() {
				home, best = at, worth
			}
		}
	}
	return home
}
