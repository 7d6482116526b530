package replay

import (
	"fmt"
	"sync"

	"wyrmlance/game"
)

// rulesFingerprint is the hash at the end of a short scripted brawl. It tells apart
// builds whose tuning differs although nobody raised game.RulesVersion. Files
// hold it, so a change to the script makes every older one unverifiable.
var rulesFingerprint = sync.OnceValue(func() string {
	const riders, ticks = 12, 600
	at := func(x, y game.Fixed) game.Vec { return game.Vec{X: x * game.Unit, Y: y * game.Unit} }
	arena := &game.Arena{
		Width: 1280 * game.Unit, Height: 720 * game.Unit, Lava: game.Lava{Level: 680 * game.Unit},
		Ledges: []game.Ledge{{Rect: game.Rect{X: 200 * game.Unit, Y: 500 * game.Unit, W: 800 * game.Unit, H: 24 * game.Unit}}},
		Spawns: []game.Vec{at(300, 478), at(600, 478), at(900, 478), at(100, 200)},
		Spots:  []game.Vec{at(400, 470), at(700, 470), at(500, 300), at(900, 300)},
	}
	world, input := game.NewWorld(arena, 1), game.Input{}
	for seat := range game.Seat(riders) {
		input.Changes = append(input.Changes, game.Change{Kind: game.ChangeJoin, Seat: seat, ID: game.DragonID(seat) + 1})
	}
	input.Changes = append(input.Changes, game.Change{Kind: game.ChangeRound, Length: ticks, Arena: arena})
	presses := [...]game.Buttons{game.PressFlap, game.PressFire, game.PressFlap, game.PressItem, game.PressFlap, game.HoldDive, game.PressLunge}
	for tick := range ticks {
		for seat := range riders {
			steer := int8((tick/(11+seat)+seat)%3-1) * game.FullSteer
			input.Commands[seat] = game.Command{Steer: steer, SteerEnd: steer}
			if beat := 2 + seat%4; tick%beat == 0 {
				input.Commands[seat].Buttons = presses[(tick/beat+seat)%len(presses)]
			}
		}
		world.Step(&input)
		input.Changes = nil
	}
	return fmt.Sprintf("%016x", world.Hash())
})
