package main

import (
	"bytes"
	"debug/macho"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// newApp returns a bundle round an empty Go program, as the linker leaves it.
func newApp(t *testing.T, arch string) string {
	app := filepath.Join(t.TempDir(), "Wyrmlance.app")
	info, err := os.ReadFile("../Info.plist")
	must(t, err)
	must(t, os.MkdirAll(app+"/Contents/Resources", 0o755))
	must(t, os.WriteFile(app+"/Contents/Info.plist", info, 0o644))
	must(t, os.WriteFile(app+"/Contents/Resources/NOTICES.txt", []byte("terms"), 0o644))
	build := exec.Command("go", "build", "-trimpath", "-ldflags", "-s -w", "-o", app+"/Contents/MacOS/wyrmlance", "testdata/empty.go")
	build.Env = append(os.Environ(), "GOOS=darwin", "GOARCH="+arch, "CGO_ENABLED=0")
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	return app
}

func checkApp(app string) error {
	b, err := openBundle(app)
	if err != nil {
		return err
	}
	return b.check()
}

// contents returns what the loader needs of a program: its sections, libraries and symbols.
func contents(t *testing.T, path string) map[string]any {
	file, err := macho.Open(path)
	must(t, err)
	defer file.Close()
	libraries, _ := file.ImportedLibraries()
	all := map[string]any{"libraries": libraries, "symbols": file.Symtab.Syms}
	for _, section := range file.Sections {
		if data, _ := section.Data(); section.Offset != 0 { // One of zeros has no place in the file.
			all[section.Seg+section.Name] = []any{section.SectionHeader, data}
		}
	}
	return all
}

func TestSealCoversTheWholeBundleAndLeavesTheProgramAsItWas(t *testing.T) {
	for _, arch := range []string{"arm64", "amd64"} {
		app := newApp(t, arch)
		if checkApp(app) == nil {
			t.Errorf("%s: the linker's signature passed for a seal", arch)
		}
		b, err := openBundle(app)
		must(t, err)
		before := contents(t, b.path(b.program()))
		must(t, b.seal())
		must(t, checkApp(app))
		if !reflect.DeepEqual(contents(t, b.path(b.program())), before) {
			t.Errorf("%s: sealing changed the program", arch)
		}

		for name, word := range map[string]string{b.program(): "runtime.main", "Info.plist": "friends", manifestPath: "PkgInfo", "Resources/NOTICES.txt": "terms"} {
			sealed, err := os.ReadFile(b.path(name))
			must(t, err)
			must(t, os.WriteFile(b.path(name), bytes.Replace(sealed, []byte(word), bytes.ToUpper([]byte(word)), 1), 0))
			if checkApp(app) == nil {
				t.Errorf("%s: a changed %s passed", arch, name)
			}
			must(t, os.WriteFile(b.path(name), sealed, 0))
		}
		must(t, os.Rename(b.path("Resources/NOTICES.txt"), b.path("Resources/other.txt")))
		if checkApp(app) == nil {
			t.Errorf("%s: a renamed resource passed", arch)
		}
	}
}
