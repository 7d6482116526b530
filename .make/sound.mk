.PHONY: soundcheck

soundcheck: setup-test build ## record the game: key press to sound, levels and dropouts
	.make/sound-check.sh bin
