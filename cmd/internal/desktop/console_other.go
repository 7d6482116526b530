//go:build !windows

package desktop

import (
	"io"
	"os"
)

// OpenConsole returns where to write the failure that ends the program.
func OpenConsole() io.Writer { return os.Stderr }
