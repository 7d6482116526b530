.PHONY: media client-cost

media: setup-test build ## draw the animation and the pictures in docs/media again
	go run ./render/internal/media docs/media
	rm -f bin/media.wyrm
	bin/wyrmlance-lab simulate --riders 8 --skill knight --ticks 3000 --seed 4 --replay bin/media.wyrm
	xvfb-run --auto-servernum bin/wyrmlance clip bin/media.wyrm --highlight 1 --out docs/media/match.gif

client-cost: setup-test build ## print the game's launch time, frame rate and memory on software GL
	.make/client-cost.sh bin
	go test -run '^$$' -bench UpdateAndDraw -benchtime 600x ./cmd/internal/app | grep -E '^(Benchmark|FAIL|panic)'
