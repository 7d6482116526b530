.PHONY: bench soak

bench: build ## print what a server costs as players are added, and the Go benchmarks
	.make/server-cost.sh bin
	go test -run '^$$' -bench . -skip 'IdleRooms|RelayedPlayers' -benchmem ./game/... ./netcode/... ./debugview/... ./sound/... ./cmd/internal/scene/... | grep -E '^(Benchmark|FAIL|panic)'

SOAK ?= 24h
soak: setup-go ## run 24 simulated hours of random network faults
	go test ./netcode -run '^TestSoak(OfSuccessions)?$$' -v -timeout 0 -soak $(SOAK)
