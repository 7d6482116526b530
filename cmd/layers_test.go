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
	"game":                 {"wyrmlance/...", "net/..."},
	"game/...":             slices.Concat(desktop, picture, speakers, []string{"wyrmlance/netcode/..."}),
	"netcode/...":          slices.Concat(desktop, picture, speakers),
	"netcode/frames":       slices.Concat(network, bots, []string{"wyrmlance/netcode/..."}),
	"netcode/cue":          slices.Concat(network, bots),
	"render/...":           slices.Concat(network, speakers, []string{"wyrmlance/debugview/..."}),
	"render":               bots,
	"render/smooth":        slices.Concat(desktop, bots),
	"sound/...":            slices.Concat(network, bots, []string{"wyrmlance/render", desktop[0]}),
	"sound/cue":            desktop,
	"cmd/wyrmlance-server": desktop,
	"cmd/wyrmlance-meet":   desktop,
	"cmd/wyrmlance-lab":    desktop,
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
