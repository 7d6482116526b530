//go:build unix

package daemon

import (
	"os"
	"syscall"
)

// troubles come of using a terminal from the background of a shell, and of writing to a pipe that has closed.
var troubles = []os.Signal{syscall.SIGTTIN, syscall.SIGTTOU, syscall.SIGPIPE}
