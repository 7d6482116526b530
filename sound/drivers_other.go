//go:build !linux

package sound

func muteDriverLogs() {}
