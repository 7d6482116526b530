package app

import (
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"wyrmlance/assets/arenas"
	"wyrmlance/cmd/internal/blueprint"
	"wyrmlance/cmd/internal/devices"
	"wyrmlance/cmd/internal/scene/editor"
	"wyrmlance/render/geom"
	"wyrmlance/render/paint"
)

func (r *rig) editor() *editor.Scene { return r.scene.(*editor.Scene) }

func (r *rig) plan() *blueprint.Plan { return r.editor().Document().Plan() }

func (r *rig) edits(nameOrFile string) {
	r.t.Helper()
	if err := r.Edit(nameOrFile); err != nil {
		r.t.Fatal(err)
	}
	r.frame()
}

// places returns where the things of a kind are, with the sizes of those that have one.
func (r *rig) places(kind blueprint.Kind) (boxes []image.Rectangle) {
	for _, t := range r.plan().Things {
		if t.Kind == kind {
			boxes = append(boxes, image.Rectangle{t.At, t.At.Add(t.Size)})
		}
	}
	return boxes
}

func (r *rig) has(kind blueprint.Kind, want ...image.Rectangle) {
	r.t.Helper()
	if got := r.places(kind); !slices.Equal(got, want) {
		r.t.Fatalf("got %v, want %v, on %q", got, want, r.traced)
	}
}

func spot(x, y int) image.Rectangle { return image.Rect(x, y, x, y) }

// point moves the mouse to a place in the arena.
func (r *rig) point(x, y float64) {
	at := r.Canvas.Pixel(r.editor().Camera().ToScreen(geom.Pt(x, y)))
	r.next.CursorX, r.next.CursorY = at.X, at.Y
}

func (r *rig) drag(x, y, toX, toY float64) {
	r.point(x, y)
	r.next.Click, r.next.Holding = true, true
	r.frame()
	r.point(toX, toY)
	r.next.Holding = true
	r.frame()
	r.frame()
}

// clickOn presses a button in the editor's bars, which keep to the sides of a window of any shape.
func (r *rig) clickOn(button string) {
	left, right := r.Canvas.Bounds().X, r.Canvas.Bounds().Right()
	at := map[string]paint.Point{
		"Select": {X: left + 54, Y: 84}, "Spawn": {X: left + 54, Y: 429}, "Undo": {X: right - 54, Y: 153}, "Save": {X: right - 150, Y: 24},
	}
	r.click(paint.Around(at[button], 1, 1))
	r.frame()
}

func (r *rig) onlyArena() string {
	r.t.Helper()
	files, _ := r.Saved.Store.Arenas().List()
	if len(files) != 1 || files[0].Problem != nil {
		r.t.Fatalf("the shelf holds %+v", files)
	}
	return string(files[0].Text)
}

func TestArenaIsDrawnFromNothingByMouseAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.chooseWith(byMouse, "Editor", "Start from nothing")
		r.looks("blank", "Draw a ledge", "needs at least 2 spawns")
		r.drag(201, 398, 402, 401)
		r.has(blueprint.Ledge, image.Rect(200, 400, 400, 424), image.Rect(880, 400, 1080, 424))
		r.clickOn("Spawn")
		r.drag(300, 395, 300, 395)
		r.has(blueprint.Spawn, spot(300, 378), spot(980, 378))

		// The twin is dragged across the wrap, and then made longer by its handle.
		r.clickOn("Select")
		r.drag(1050, 412, 1290, 312)
		r.has(blueprint.Spawn, spot(60, 278), spot(1220, 278))
		r.drag(1116, 312, 1056, 312)
		r.has(blueprint.Ledge, image.Rect(-40, 300, 220, 324), image.Rect(-220, 300, 40, 324))
		r.clickOn("Undo")
		r.clickOn("Undo")
		r.has(blueprint.Spawn, spot(300, 378), spot(980, 378))

		r.drag(700, 700, 700, 640)
		r.has(blueprint.Lava, spot(0, 620))
		r.point(220, 412)
		byMouse.menu(r)
		r.looks("details", "Ledge", "Crumbles")
		r.chooseWith(byMouse, "Copy")
		r.drag(300, 212, 300, 212)
		if got := r.places(blueprint.Ledge); len(got) != 4 || got[2] != image.Rect(200, 200, 400, 224) {
			t.Fatalf("the ledges are %v", got)
		}
		byMouse.menu(r)
		r.chooseWith(byMouse, "Delete")
		r.clickOn("Save")
		r.chooseWith(byMouse, "Save")
		if text := r.onlyArena(); text != r.plan().Text() || strings.Count(text, "[[ledge]]") != 1 {
			t.Errorf("saved:\n%s", text)
		}
	})
}

func TestArenaIsDrawnFromNothingWithoutAMouse(t *testing.T) {
	type controls struct {
		hands
		left, up, nextTool, undo, details, fly func(*rig)
	}
	key := func(k ebiten.Key) func(*rig) { return func(r *rig) { r.press(k) } }
	button := func(b devices.Buttons) func(*rig) { return func(r *rig) { r.push(0, b) } }
	for name, with := range map[string]controls{
		"keys": {
			byKeys, key(ebiten.KeyArrowLeft), key(ebiten.KeyArrowUp), key(ebiten.KeyPageDown),
			func(r *rig) { r.shortcut(ebiten.KeyZ) }, key(ebiten.KeyE), key(ebiten.KeyF5),
		},
		"gamepad": {
			byGamepad, button(devices.PadLeft), button(devices.PadUp), button(devices.RightBumper),
			button(devices.LeftTrigger), button(devices.West), button(devices.Select),
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				r := newRig(t)
				times := func(n int, do func(*rig)) {
					for range n {
						do(r)
					}
				}
				r.plugIn()
				r.chooseWith(with.hands, "Editor", "Start from nothing")
				times(20, with.left)
				with.confirm(r)
				times(15, with.left)
				r.looks("drawing", "150 × 24", "Put down")
				with.confirm(r)
				times(4, with.nextTool)
				with.confirm(r)
				r.has(blueprint.Spawn, spot(290, 338), spot(990, 338))

				with.details(r)
				r.chooseWith(with.hands, "Copy")
				times(10, with.up)
				with.back(r)
				r.has(blueprint.Spawn, spot(290, 338), spot(990, 338))
				with.details(r)
				r.chooseWith(with.hands, "Delete")
				r.has(blueprint.Spawn)
				with.fly(r)
				r.looks("refused", "To mend first")
				with.back(r)
				with.undo(r)

				r.press(ebiten.KeyTab)
				with.details(r)
				r.chooseWith(with.hands, "Resize")
				times(3, with.left)
				with.confirm(r)
				r.has(blueprint.Ledge, image.Rect(290, 360, 410, 384), image.Rect(870, 360, 990, 384))

				with.fly(r)
				r.looks("flight", "Back to the editor")
				with.fly(r)
				r.sees("editor")
				with.menu(r)
				r.looks("menu", "Let bots try it")
				r.chooseWith(with.hands, "Save", "Save")
				if r.onlyArena() != r.plan().Text() || r.stderr.Len() > 0 {
					t.Errorf("saved:\n%s\nstandard error: %s", r.onlyArena(), &r.stderr)
				}
			})
		})
	}
}

func TestLedgeIsDrawnFromTheSideOfAnotherAndMovedByItsMiddle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.edits(r.shelve("moat", ownArena("Moat")))
		r.press(ebiten.KeyDigit4)
		r.drag(879, 402, 1000, 402)
		r.drag(500, 415, 500, 315)
		r.has(blueprint.Ledge, image.Rect(400, 300, 880, 330), image.Rect(880, 400, 1000, 424))
	})
}

func TestStickMovesTheCursorAndTheCameraFollowsIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.plugIn()
		r.edits("expanse")
		camera := r.editor().Camera()
		for range 3 {
			r.push(0, devices.RightStick)
		}
		before := camera.ToArena(camera.Area().Centre())
		r.pads[0].X = 1
		r.wait(2 * time.Second)
		if r.looks("zoomed", "Expanse"); camera.ToArena(camera.Area().Centre()).X < before.X+500 {
			t.Errorf("the camera went from %v to %v", before, camera.ToArena(camera.Area().Centre()))
		}
		r.pads[0].X = 0
		r.until("the one button to zoom out again", func() bool { r.push(0, devices.RightStick); return camera.ShowsAll() })
	})
}

func TestMistakeShowsWhileItsThingIsStillHeld(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.edits("caldera")
		r.point(640, 280)
		r.next.Click, r.next.Holding = true, true
		r.frame()
		r.point(640, 380)
		r.next.Holding = true
		r.frame()
		r.looks("held", "It is inside the ledge", "1 mistake")
		r.next.Holding = true
		r.press(ebiten.KeyEscape)
		if r.looks("let go", "Ready to fly"); r.editor().Document().Unsaved() {
			t.Errorf("Esc left\n%s", r.plan().Text())
		}
	})
}

func TestBotsMapAnArenaAndFindWhatIsWalledIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.edits(r.shelve("cage", []byte(`version = 1
name = "Cage"
width = 1280
height = 720
riders = [8, 8]
spawns = [[100, 200], [300, 200], [900, 200], [1100, 200]]
items = [[640, 400]]
ledge = [
  {x = 540, y = 300, width = 200, height = 40}, {x = 540, y = 460, width = 200, height = 40},
  {x = 540, y = 340, width = 40, height = 120}, {x = 700, y = 340, width = 40, height = 120},
]`)))
		r.press(ebiten.KeyB)
		r.looks("trying", "Stop the bots")
		r.press(ebiten.KeyB)
		r.wait(time.Second)
		if r.looks("stopped"); r.Canvas.Shows("kills") {
			t.Error("the bots went on")
		}
		r.press(ebiten.KeyB)
		r.wait(time.Second)
		r.looks("map", "kills", "1 place to look at", "Nobody took this")
	})
}

func TestFlightsLeaveNoRecord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.edits("caldera")
		r.press(ebiten.KeyV, ebiten.KeyV)
		for range 4 {
			r.press(ebiten.KeyEscape)
			r.reach(byKeys, "Fly it as")
			r.press(ebiten.KeyArrowRight, ebiten.KeyF5)
			r.wait(6 * time.Second)
			r.looks("flight", "Back to the editor")
			r.press(ebiten.KeyF5)
			r.sees("editor")
		}
		if replays, _ := filepath.Glob(r.Saved.Store.Path("replays/*.wyrm")); len(replays) > 0 || r.stderr.Len() > 0 {
			t.Errorf("recorded %q; standard error: %s", replays, &r.stderr)
		}
	})
}

func TestEditorAsksBeforeItReplacesAFileThatChanged(t *testing.T) {
	for answer, replaced := range map[string]bool{"Replace the file": true, "Save as a new arena": false} {
		synctest.Test(t, func(t *testing.T) {
			r := newRig(t)
			path, theirs := r.shelve("moat", ownArena("Moat")), ownArena("Theirs")
			r.edits("moat")
			r.drag(500, 410, 500, 310)
			if err := os.WriteFile(path, theirs, 0o644); err != nil {
				t.Fatal(err)
			}
			r.shortcut(ebiten.KeyS)
			r.looks("conflict", "The file has changed")
			if r.choose(answer); !replaced {
				r.choose("Save")
			}
			now, _ := os.ReadFile(path)
			mine, _ := os.ReadFile(r.editor().Document().Path)
			if string(mine) != r.plan().Text() || slices.Equal(now, theirs) == replaced {
				t.Errorf("%s: the old file holds\n%s\nand mine\n%s", answer, now, mine)
			}
		})
	}
}

func TestEachEditIsOnTheDiskForTheNextLaunch(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		folder, afterCrash := t.TempDir(), t.TempDir()
		r := newRigIn(t, folder)
		r.choose("Editor", "Start from nothing")
		r.drag(200, 400, 400, 400)
		if err := os.CopyFS(afterCrash, os.DirFS(folder)); err != nil {
			t.Fatal(err)
		}

		r = newRigIn(t, afterCrash)
		r.choose("Editor")
		r.looks("offered", "Unsaved work")
		r.choose("New arena")
		r.has(blueprint.Ledge, image.Rect(200, 400, 400, 424), image.Rect(880, 400, 1080, 424))
		r.press(ebiten.KeyEscape)
		r.choose("Leave the editor", "Throw the changes away")
		r.choose("Editor")
		if r.looks("gone"); r.Canvas.Shows("Unsaved work") {
			t.Error("what was thrown away is offered")
		}
	})
}

func TestUnsavedWorkIsOfferedWhenItsFileIsOpened(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.shelve("moat", ownArena("Moat"))
		r.edits("moat")
		r.drag(500, 410, 500, 310)
		r.press(ebiten.KeyEscape)
		r.choose("Leave the editor", "Keep it for later", "Editor", "Start from an arena")
		r.pick("Moat")
		r.press(ebiten.KeyEnter)
		r.looks("offered", "It has unsaved work")
		r.choose("Moat")
		r.has(blueprint.Ledge, image.Rect(400, 300, 880, 330))
	})
}

func TestArenaCopiedAsTextIsPastedOnAFriendsTitle(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ada, bo := newRig(t), newRig(t)
		ada.edits("gale")
		ada.shortcut(ebiten.KeyC)
		text, _ := ada.clipboard.Read()
		_ = bo.clipboard.Write("```toml\r\n" + strings.ReplaceAll(text, "\n", "\r\n") + "```\r\n")
		bo.shortcut(ebiten.KeyV)
		bo.sees("editor")
		want := string(arenas.Text(arenas.Named("gale")))
		for _, junk := range []string{"hello", "volume = 3", strings.Repeat("#", 1<<20)} {
			_ = bo.clipboard.Write(junk)
			bo.shortcut(ebiten.KeyV)
			bo.frame()
			if bo.looks("junk", "holds no arena"); bo.plan().Text() != want {
				t.Fatalf("Bo has\n%s", bo.plan().Text())
			}
		}
	})
}

func TestCopyAndPasteOfASelectionMakesAnother(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := newRig(t)
		r.edits(r.shelve("moat", ownArena("Moat")))
		r.drag(200, 200, 200, 200)
		r.shortcut(ebiten.KeyC)
		for _, x := range []float64{300, 400} {
			r.shortcut(ebiten.KeyV)
			r.frame()
			r.drag(x, 100, x, 100)
		}
		r.has(blueprint.Spawn, spot(200, 200), spot(900, 200), spot(300, 100), spot(400, 100))
	})
}
