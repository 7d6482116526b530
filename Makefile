export CGO_ENABLED := 0

.PHONY: build test lint

build:
	go build -trimpath -o bin/ ./cmd/...

test:
	go test ./...

lint:
	test -z "$$(gofmt -l .)"
	go vet ./...
	golangci-lint run

include $(wildcard .make/*.mk)
