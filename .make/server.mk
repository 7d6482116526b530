.PHONY: bench soak

# What a real server costs as players are added, and then the Go benchmarks.
bench: build
	.make/server-cost.sh bin
	go test -run '^$$' -bench . -benchmem ./game/... ./netcode/... ./render/smooth ./debugview/... ./sound/... | grep -E '^(Benchmark|FAIL|panic)'

SOAK ?= 24h
soak:
	go test ./netcode -run '^TestSoak$$' -v -timeout 0 -soak $(SOAK)
