.PHONY: media

media: setup-test ## draw the animation and the screenshots in docs/media again
	go run ./render/internal/media docs/media
