// Package cmd_test holds the rules about the source's shape: which package may
// import which, and how large a type or a package may grow.
package cmd_test

import (
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// A pattern is an import path, and a trailing /... takes in the packages below it, as for go list.
var (
	desktop = []string{"github.com/hajimehoshi/ebiten/...", "github.com/ebitengine/oto/..."}
	network = []string{
		"github.com/xtaci/kcp-go/...", "github.com/flynn/noise", "wyrmlance/netcode", "wyrmlance/netcode/transport",
	}
	bots     = []string{"wyrmlance/game/bot/..."}
	picture  = []string{"wyrmlance/render/...", "wyrmlance/debugview/..."}
	speakers = []string{"wyrmlance/sound/..."}
)

// layers says what the packages of a pattern must not import, however indirectly.
var layers = map[string][]string{
	"game":                       {"wyrmlance/...", "net/..."},
	"game/...":                   slices.Concat(desktop, picture, speakers, ours("netcode/...")),
	"netcode/...":                slices.Concat(desktop, picture, speakers),
	"netcode/frames":             slices.Concat(network, bots, ours("netcode/...")),
	"netcode/cue":                slices.Concat(network, bots),
	"render/...":                 slices.Concat(network, speakers, ours("debugview/...")),
	"render":                     bots,
	"render/smooth":              slices.Concat(desktop, bots),
	"sound/...":                  slices.Concat(network, bots, []string{"wyrmlance/render", desktop[0]}),
	"sound/cue":                  desktop,
	"netcode/internal/roster":    slices.Concat(network, bots, []string{"net"}),
	"netcode/internal/sequencer": slices.Concat(bots, ours("netcode/internal/director", "assets/...")),
	"netcode/internal/director":  slices.Concat(network, ours("netcode/internal/wire", "netcode/internal/sequencer")),
	"cmd/internal/session":       slices.Concat(desktop, ours("render", "cmd/internal/ui", "cmd/internal/widget")),
	"cmd/internal/widget":        desktop,
	"cmd/internal/ui":            ours("cmd/internal/saved", "cmd/internal/session", "cmd/internal/menu/...", "cmd/internal/scene/..."),
	"cmd/internal/menu/...":      ours("cmd/internal/scene/...", "cmd/internal/app"),
	"cmd/internal/scene/...":     ours("cmd/internal/app"),
	"cmd/wyrmlance-server":       desktop,
	"cmd/wyrmlance-meet":         desktop,
	"cmd/wyrmlance-lab":          desktop,
}

func TestLayersKeepTheirDistance(t *testing.T) {
	packages := list(t, `{{join .Deps " "}}`)
	for pattern, forbidden := range layers {
		found := false
		for pkg, imports := range packages {
			if !matches(pkg, "wyrmlance/"+pattern) {
				continue
			}
			found = true
			for _, imported := range imports {
				if slices.ContainsFunc(forbidden, func(f string) bool { return matches(imported, f) }) {
					t.Errorf("%s imports %s", pkg, imported)
				}
			}
		}
		if !found {
			t.Errorf("there is a rule for %s, but no such package", pattern)
		}
	}
}

func TestNoSceneImportsAnother(t *testing.T) {
	sceneOf := func(pkg string) string {
		below, _ := strings.CutPrefix(pkg, "wyrmlance/cmd/internal/scene/")
		if scene, _, _ := strings.Cut(below, "/"); below != pkg {
			return scene
		}
		return ""
	}
	for pkg, imports := range list(t, `{{join .Deps " "}}`) {
		for _, imported := range imports {
			if from, to := sceneOf(pkg), sceneOf(imported); from != "" && to != "" && from != to {
				t.Errorf("%s imports %s: let the app lead from one to the other", pkg, imported)
			}
		}
	}
}

func ours(patterns ...string) []string {
	for i := range patterns {
		patterns[i] = "wyrmlance/" + patterns[i]
	}
	return patterns
}

func matches(pkg, pattern string) bool {
	root, below := strings.CutSuffix(pattern, "/...")
	return pkg == root || below && strings.HasPrefix(pkg, root+"/")
}

// list returns the words that a go list template gives for each of the project's packages.
func list(t *testing.T, template string) map[string][]string {
	t.Helper()
	out, err := exec.Command("go", "list", "-f", "{{.ImportPath}} "+template, "wyrmlance/...").Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	packages := map[string][]string{}
	for line := range strings.Lines(string(out)) {
		words := strings.Fields(line)
		packages[words[0]] = words[1:]
	}
	return packages
}
