package paint_test

import (
	"bytes"
	"image"
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/palette"
	"wyrmlance/render/paint"
	"wyrmlance/render/paint/painttest"
)

func TestMain(m *testing.M) { painttest.Main(m) }

func on(c *paint.Canvas, draw func(*paint.Canvas)) func(*ebiten.Image) {
	return func(screen *ebiten.Image) {
		c.Begin(screen)
		draw(c)
		c.End()
	}
}

func sampler(c *paint.Canvas) {
	c.Gradient(c.Bounds(), palette.Night, palette.Edge)
	c.Panel(paint.Box(340, 60, 600, 600))
	c.Text("Host a match", 640, 110, paint.Title.Aligned(paint.Centre))
	c.Button(paint.Box(380, 160, 250, 48), "Play", paint.Focused)
	c.Button(paint.Box(650, 160, 250, 48), "Ωμέγα Жук Zoe\u0308 龍", paint.Idle)
	c.TextIn(strings.Repeat("long ", 30), paint.Box(390, 224, 500, 44), paint.Body.In(c.Row(paint.Box(380, 224, 520, 44), paint.Focused)))
	c.Field(paint.Box(380, 284, 520, 44), paint.Idle)
	c.Meter(paint.Box(380, 344, 520, 12), 0.6, palette.Gold)
	c.Paragraph(strings.Repeat("The higher lance wins. ", 20), paint.Box(380, 372, 520, 90), paint.Small)
	c.Text("Dragons[3].Pos.X ← ► ●", 380, 480, paint.Code)
	c.Disc(paint.Pt(420, 540), 24, palette.Info)
	c.Arc(paint.Pt(500, 540), 24, 4, 0, 0.7, palette.Good)
	c.Line(paint.Pt(560, 560), paint.Pt(700, 520), 2, palette.Danger)
	c.Hint("Enter", "Choose", 380, 620)
	c.Text("Outside", 40, 40, paint.Heading.Haloed())
}

func TestKitIsCleanOnEveryScreenShape(t *testing.T) {
	c := paint.NewCanvas()
	for _, size := range []image.Point{{640, 360}, {1280, 720}, {2560, 1080}, {600, 800}} {
		painttest.Check(t, c, size.X, size.Y, on(c, sampler))
		if middle := c.Logical(size.X/2, size.Y/2); math.Abs(middle.X-640) > 2 || math.Abs(middle.Y-360) > 2 {
			t.Errorf("the middle of %v is at %v", size, middle)
		}
	}
}

func TestFaultsAreFound(t *testing.T) {
	for name, test := range map[string]struct {
		draw func(*paint.Canvas)
		want string
	}{
		"off the screen": {func(c *paint.Canvas) { c.Text("too far right", 1250, 100, paint.Body) }, "clipped"},
		"out of a panel": {func(c *paint.Canvas) { c.Panel(paint.Box(0, 0, 90, 90)); c.Text("far too wide", 9, 40, paint.Body) }, "clipped"},
		"on other text":  {func(c *paint.Canvas) { c.Text("one", 50, 50, paint.Body); c.Text("two", 60, 55, paint.Body) }, "overlaps"},
	} {
		c := paint.NewCanvas()
		c.Record()
		painttest.Shot(t, 320, 180, on(c, test.draw))
		if faults := c.Faults(); len(faults) != 1 || !strings.Contains(faults[0], test.want) {
			t.Errorf("%s: got %q", name, faults)
		}
	}
}

func TestTheSystemsFontsShowOtherScripts(t *testing.T) {
	c := paint.NewCanvas()
	pixels := func(text string) []byte {
		return painttest.Shot(t, 320, 180, on(c, func(c *paint.Canvas) { c.Text(text, 100, 100, paint.Title) })).Pix
	}
	// Each pair looks the same until a font is found: as many boxes, or the same letters without their accents.
	for _, pair := range [][2]string{{"太郎", "花子"}, {"שלום", "אברם"}, {"ليلى", "سلمى"}, {"Nguyễn", "Nguyen"}} {
		for limit := time.Now().Add(2 * time.Minute); bytes.Equal(pixels(pair[0]), pixels(pair[1])); time.Sleep(20 * time.Millisecond) {
			if time.Now().After(limit) {
				t.Fatalf("%s looks like %s; are Noto's core and CJK fonts installed?", pair[0], pair[1])
			}
		}
	}
	if !bytes.Equal(pixels("ë"), pixels("e\u0308")) {
		t.Error("a combining accent is lost")
	}
}

func TestTextSurvivesFullCaches(t *testing.T) {
	c := paint.NewCanvas()
	draw := func(c *paint.Canvas) { c.Text("Host 12 matches", 40, 40, paint.Heading.Haloed()) }
	want := painttest.Shot(t, 640, 360, on(c, draw))
	got := painttest.Shot(t, 640, 360, on(c, func(c *paint.Canvas) {
		for n := range 4200 {
			c.Text(string([]rune{'a' + rune(n%26), 'a' + rune(n/26%26), 'a' + rune(n/676)}), 0, -1000, paint.Heading)
		}
		draw(c)
		for size := 300.0; size < 312; size++ {
			c.Text("ABCDEFGHKMW", 0, -1000, paint.Title.Sized(size))
		}
	}))
	again := painttest.Shot(t, 640, 360, on(c, draw))
	if painttest.Blank(want) || !bytes.Equal(want.Pix, got.Pix) || !bytes.Equal(want.Pix, again.Pix) {
		t.Error("starting the caches again changed the picture")
	}
}

func TestLargeTextGrowsWhereThereIsRoomAndCutsNothingMore(t *testing.T) {
	const words = "The higher lance wins"
	c := paint.NewCanvas()
	usual, tall := c.Measure(words, paint.Small), c.ParagraphHeight(words, 90, paint.Small)
	c.SetLargeText(true)
	painttest.Check(t, c, 320, 180, on(c, func(c *paint.Canvas) {
		if roomy := c.TextIn(words, paint.Box(0, 0, 900, 30), paint.Small); roomy < 1.24*usual {
			t.Errorf("with room it is %v wide, and usually %v", roomy, usual)
		}
		c.TextIn(words, paint.Box(0, 50, usual, 30), paint.Small)
		c.Paragraph(words, paint.Box(0, 100, 90, tall), paint.Small)
	}))
	if c.Shows("…") {
		t.Errorf("something is cut: %v", c.Lines())
	}
}

// gaps returns the widths of the blanks of two pixels or more in a line, on a screen of half the usual size.
func gaps(t *testing.T, c *paint.Canvas, line string, font paint.Font, size float64) (widths []int) {
	shot := painttest.Shot(t, 640, 360, on(c, func(c *paint.Canvas) {
		c.Text(line, 20, 30, paint.Style{Font: font, Size: size, Colour: palette.White})
	}))
	columns := bytes.Repeat([]byte(" "), 640)
	for i := range 640 * 30 {
		if shot.RGBAAt(i%640, i/640).R > 110 {
			columns[i%640] = '#'
		}
	}
	for _, gap := range regexp.MustCompile(`  +`).FindAll(bytes.TrimSpace(columns), -1) {
		widths = append(widths, len(gap))
	}
	return widths
}

func TestSpacesShowInSmallTextOnASmallScreen(t *testing.T) {
	const line = "made score on the beam and saw a crown come home"
	c := paint.NewCanvas()
	for size := 14.0; size <= 21; size++ {
		for _, font := range []paint.Font{paint.Regular, paint.Bold} {
			if got := gaps(t, c, line, font, size); len(got) < strings.Count(line, " ") {
				t.Errorf("font %d at size %v has the gaps %v", font, size, got)
			}
		}
	}
}

func TestALongWordLeavesNoWiderSpaceThanAShortOne(t *testing.T) {
	got := gaps(t, paint.NewCanvas(), "H HHHHHHHHHHHHHHHH H", paint.Bold, 33.4)
	if first, last := got[0], got[len(got)-1]; last > first+1 {
		t.Errorf("the spaces are %d and %d pixels wide", first, last)
	}
}
