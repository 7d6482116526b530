package desktop

import (
	"context"
	"runtime"

	"golang.org/x/sys/windows"
)

var kernel32 = windows.NewLazySystemDLL("kernel32.dll")

func holdScreenAwake(ctx context.Context) {
	const continuous, displayRequired, systemRequired = 0x80000000, 2, 1
	runtime.LockOSThread() // the state is a thread's
	defer runtime.UnlockOSThread()
	setState := kernel32.NewProc("SetThreadExecutionState")
	_, _, _ = setState.Call(continuous | displayRequired | systemRequired)
	<-ctx.Done()
	_, _, _ = setState.Call(continuous)
}
