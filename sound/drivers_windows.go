package sound

import "golang.org/x/sys/windows"

var countOutputs = windows.NewLazySystemDLL("winmm.dll").NewProc("waveOutGetNumDevs")

func muteDriverLogs() {}

func outputPluggedIn() bool {
	if countOutputs.Find() != nil {
		return true // oto may find one by other means
	}
	count, _, _ := countOutputs.Call()
	return uint32(count) > 0
}
