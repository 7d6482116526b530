.PHONY: netreport

# For a quicker look: make netreport NETREPORT_FLAGS='-seeds=1 -jousts=2 -length=20s'
NETREPORT_FLAGS ?=
netreport_flags = -timeout=0 -plots="$(CURDIR)/bin/netreport" $(NETREPORT_FLAGS)

netreport: setup-go ## measure what players see and hear over bad links; plots go to bin/netreport
	go test -C cmd/internal/netreport -tags netreport -run '^TestReport$$' $(netreport_flags)
	go test -C cmd/internal/netreport -tags netreport,nowindup -run '^TestWindUpReport$$' $(netreport_flags)
