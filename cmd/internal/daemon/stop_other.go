//go:build !unix

package daemon

import "os"

var troubles []os.Signal
