.PHONY: netreport

NETREPORT_FLAGS ?=
netreport_run = ./cmd/internal/netreport -count=1 -timeout=0 -v -report=$(CURDIR)/bin/netreport $(NETREPORT_FLAGS)

netreport: ## measure what players see and hear over bad links; plots go to bin/netreport
	go test -run '^TestReport$$' $(netreport_run)
	go test -run '^TestWindUpReport$$' -tags nowindup $(netreport_run)
