package daemon

import (
	"context"
	"os/signal"

	"wyrmlance/cmd/internal/cli"
)

// Detach returns a context that ends when the server is asked to stop. From then
// on no other trouble with its terminal or its pipes stops it.
func Detach() context.Context {
	for _, trouble := range troubles {
		signal.Ignore(trouble)
	}
	ctx, _ := cli.UntilStopped()
	return ctx
}
