.PHONY: media client-cost

media: setup-test ## draw the animation and the screenshots in docs/media again
	go run ./render/internal/media docs/media

client-cost: setup-test build ## print the game's launch time, frame rate and memory on software GL
	.make/client-cost.sh bin
	go test -run '^$$' -bench UpdateAndDraw -benchtime 600x ./cmd/internal/app | grep -E '^(Benchmark|FAIL|panic)'
