//go:build !linux && !windows

package sound

func muteDriverLogs() {}

func outputPluggedIn() bool { return true }
