.PHONY: figures

figures: setup-test build ## measure docs/figures.md again, on an idle machine; FIGURES picks parts
	.make/figures $(FIGURES)
