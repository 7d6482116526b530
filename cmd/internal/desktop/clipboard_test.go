package desktop

import (
	"errors"
	"syscall"
	"testing"
)

func TestWindowsWayToHoldNoTextIsPlainAndOtherFailuresStay(t *testing.T) {
	if _, err := textOf("", syscall.Errno(0)); !errors.Is(err, errNoText) {
		t.Error(err)
	}
	if _, err := textOf("", syscall.EACCES); !errors.Is(err, syscall.EACCES) {
		t.Error(err)
	}
}
