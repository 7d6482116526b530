// Package painttest lets tests draw real pixels, on an Xvfb of their own.
//
// Deprecated: it is for the project's own tests, and of no use to other programs.
package painttest

import (
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fogleman/gg"
	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/render/internal/offscreen"
	"wyrmlance/render/paint"
)

var noDisplay error

// Main is a TestMain. Without Xvfb, the tests that draw are skipped and the others run.
func Main(m *testing.M) {
	status, err := offscreen.Run(m.Run)
	if errors.Is(err, offscreen.ErrNoDisplay) {
		noDisplay = err
		status = m.Run()
	} else if err != nil {
		fmt.Fprintln(os.Stderr, err)
	}
	os.Exit(status)
}

// Frame runs job during a frame of its own.
func Frame(t testing.TB, job func()) {
	t.Helper()
	needDisplay(t)
	offscreen.Frame(job)
}

// Shot returns what draw puts on an empty screen. If WYRMLANCE_SHOTS names a
// folder, the picture is saved there under the test's name.
func Shot(t testing.TB, width, height int, draw func(screen *ebiten.Image)) *image.RGBA {
	t.Helper()
	needDisplay(t)
	picture := offscreen.Picture(width, height, draw)
	if folder := os.Getenv("WYRMLANCE_SHOTS"); folder != "" {
		name := fmt.Sprintf("%s-%dx%d.png", strings.ReplaceAll(t.Name(), "/", "-"), width, height)
		if err := gg.SavePNG(filepath.Join(folder, name), picture); err != nil {
			t.Error(err)
		}
	}
	return picture
}

// Check is Shot, and fails the test if the picture is blank, or if the text
// drawn through canvas is missing, clipped or overlapping.
func Check(t testing.TB, canvas *paint.Canvas, width, height int, draw func(screen *ebiten.Image)) *image.RGBA {
	t.Helper()
	canvas.Record()
	picture := Shot(t, width, height, draw)
	if Blank(picture) {
		t.Errorf("at %dx%d the picture is blank", width, height)
	}
	if len(canvas.Lines()) == 0 {
		t.Errorf("at %dx%d no text was drawn", width, height)
	}
	for _, fault := range canvas.Faults() {
		t.Errorf("at %dx%d %s", width, height, fault)
	}
	return picture
}

// Blank reports whether a picture has too few colours to hold even one word.
func Blank(picture *image.RGBA) bool {
	const enough = 16
	seen := map[[4]byte]bool{}
	for i := 0; i < len(picture.Pix) && len(seen) < enough; i += 4 {
		seen[[4]byte(picture.Pix[i:])] = true
	}
	return len(seen) < enough
}

func needDisplay(t testing.TB) {
	t.Helper()
	if noDisplay != nil {
		t.Skip(noDisplay)
	}
}
