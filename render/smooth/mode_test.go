package smooth

import (
	"strings"
	"testing"
)

func TestModeIsReadInAnyCaseAndAnUnknownOneIsNamed(t *testing.T) {
	var mode Mode
	if err := mode.UnmarshalText([]byte(" Curve ")); mode != Curve || err != nil {
		t.Errorf("got %v, %v", mode, err)
	}
	if err := mode.UnmarshalText([]byte("silky")); err == nil || !strings.Contains(err.Error(), `"silky"`) {
		t.Errorf("got %v", err)
	}
}
