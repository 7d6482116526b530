package inputlog

import (
	"testing"

	"wyrmlance/game"
)

func TestHoldIsGuessedToGoOnButATapIsNot(t *testing.T) {
	const tap, hold = game.PressFlap | game.HoldFlap, game.HoldFlap
	for so, want := range map[[3]game.Buttons]game.Buttons{
		{0, 0, tap}: 0, {0, tap, hold}: 0, {tap, hold, hold}: hold, {hold, hold, hold}: hold, {hold, hold, tap}: 0, {hold, hold, 0}: 0,
	} {
		var log Log
		for _, buttons := range so {
			log.Push(0, game.Command{Buttons: buttons})
		}
		if got := log.Predict(6, 0).Buttons; got != want {
			t.Errorf("after %v the guess is %v", so, got)
		}
	}
}

func TestDraftDoesNotMakeALongTapAHold(t *testing.T) {
	var log Log
	hold := game.Command{Buttons: game.HoldFlap}
	log.Push(0, game.Command{Buttons: game.PressFlap | game.HoldFlap})
	log.Push(0, hold)
	if log.Hint(3, 0, hold); log.Predict(5, 0).Buttons != 0 {
		t.Error("a flap is invented from two ticks and a draft")
	}
	log.Push(0, hold)
	if log.Hint(4, 0, hold); log.Predict(5, 0) != hold {
		t.Error("a draft ends a hold")
	}
}

func TestHintStandsUntilTheFinalCommandComes(t *testing.T) {
	var log Log
	turn := game.Command{Steer: 1, SteerEnd: 4, Buttons: game.PressFire}
	log.Hint(2, 0, turn)
	if log.Predict(1, 0) != (game.Command{}) || log.Predict(2, 0) != turn || log.Predict(4, 0) != turn.Continued() {
		t.Errorf("around a hint: %+v, %+v, %+v", log.Predict(1, 0), log.Predict(2, 0), log.Predict(4, 0))
	}
	log.Push(0, game.Command{})
	log.Push(0, game.Command{})
	if log.Hint(2, 0, turn); log.Predict(2, 0) != (game.Command{}) || log.Predict(4, 0) != (game.Command{}) {
		t.Error("a hint outlasted its tick's final command")
	}
}
