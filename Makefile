SHELL := /bin/bash
export CGO_ENABLED := 0

# Where .make/setup puts a Go that is new enough, and the linter.
export WYRMLANCE_TOOLS ?= $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/wyrmlance
export PATH := $(WYRMLANCE_TOOLS)/bin:$(PATH):/usr/local/go/bin:/usr/sbin:/sbin

# The property tests try the same cases on every run. RAPID_SEED=0 picks new ones.
export RAPID_SEED ?= 1

PREFIX ?= /usr/local
VERSION ?= $(shell .make/version)
FUZZTIME ?= 30s
PROGRAMS := wyrmlance wyrmlance-server wyrmlance-meet wyrmlance-lab
# Not every shell expands the tilde in PREFIX=~/DIR.
BINDIR = $(DESTDIR)$(patsubst ~%,$(HOME)%,$(PREFIX))/bin
# Package netcode's own tests run on one goroutine; those of the session and the server race its host.
CONCURRENT := ./netcode/{lan,meet,portmap,reach,replay,transport}/... ./sound ./cmd/wyrmlance-{server,meet} ./cmd/internal/{daemon,session,storage,swarm,trace}

# These simulate on one goroutine for minutes under the detector; the last moves time.Local on purpose.
NOT_RACED := SwarmFights|ReplyWorksHowever|FiveMinutesOf|TwiceTheGravity|NothingSavedKept

.PHONY: build play test lint race fuzz install uninstall dist clean help

build: setup-go ## build the programs into bin/
	go build -trimpath -buildvcs=false -ldflags '-X wyrmlance/cmd/internal/cli.version=$(VERSION) -X wyrmlance/cmd/internal/cli.defaultMeet=$(MEET)' -o bin/ $(PROGRAMS:%=./cmd/%)

play: setup-play build ## install what is missing, build, and open the game; ARGS go to it
	bin/wyrmlance $(ARGS)

test: setup-test ## install what is missing, and run every test
	go test -trimpath $(TESTFLAGS) ./...
	go test -C .make/dist -trimpath $(TESTFLAGS) ./...

lint: setup-lint ## run gofmt, go vet and golangci-lint
	@unformatted=$$(gofmt -l .) && [ -z "$$unformatted" ] || { echo "gofmt would change: $$unformatted" >&2; exit 1; }
	go vet -trimpath -tags netreport ./...
	GOFLAGS=-trimpath golangci-lint run --allow-parallel-runners

race: setup-race ## test the concurrent packages under the race detector
	CGO_ENABLED=1 go test -trimpath -race -short -skip '$(NOT_RACED)' $(TESTFLAGS) $(CONCURRENT)

fuzz: setup-go ## run each fuzz target for FUZZTIME
	.make/fuzz $(FUZZTIME)

install: build ## put the programs in PREFIX/bin
	install -d "$(BINDIR)"
	install -m 755 $(PROGRAMS:%=bin/%) "$(BINDIR)"

uninstall: ## take them out again
	cd "$(BINDIR)" && rm -f $(PROGRAMS)

dist: setup-dist ## build the archives and Debian packages into dist/; TARGETS picks some, MEET names the game's meeting server
	MEET='$(MEET)' .make/dist/build $(VERSION) $(TARGETS)

clean: ## remove bin/ and dist/
	rm -rf bin dist

help: ## list these targets
	@sed -n 's/^\([a-z-]*\):.*## /\1 /p' $(MAKEFILE_LIST) | while read -r name about; do printf '%-10s %s\n' "$$name" "$$about"; done

setup-%:
	@.make/setup $*

# Two set-ups at once would fight over the package manager.
.NOTPARALLEL:

include $(wildcard .make/*.mk)
