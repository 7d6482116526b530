//go:build !linux && !darwin && !windows

package desktop

import "context"

func holdScreenAwake(context.Context) {}
