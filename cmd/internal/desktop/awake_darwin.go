package desktop

import (
	"context"
	"os"
	"os/exec"
	"strconv"
)

func holdScreenAwake(ctx context.Context) {
	_ = exec.CommandContext(ctx, "/usr/bin/caffeinate", "-d", "-w", strconv.Itoa(os.Getpid())).Run() // it ends by being killed
}
