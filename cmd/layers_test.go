// Package cmd_test holds the rules about which package may import which.
package cmd_test

import (
	"os/exec"
	"strings"
	"testing"
)

func TestLayersKeepTheirDistance(t *testing.T) {
	const ebiten, oto = "github.com/hajimehoshi/ebiten", "github.com/ebitengine/oto"
	for pkg, forbidden := range map[string][]string{
		"game":                 {"wyrmlance/", "net"},
		"game/bot":             {"wyrmlance/netcode", "wyrmlance/render", "wyrmlance/sound"},
		"netcode":              {ebiten, oto, "wyrmlance/render", "wyrmlance/sound", "wyrmlance/debugview"},
		"render/smooth":        {ebiten, oto},
		"sound/cue":            {ebiten, oto},
		"cmd/wyrmlance-server": {ebiten, oto},
		"cmd/wyrmlance-lab":    {ebiten, oto},
	} {
		imports, err := exec.Command("go", "list", "-f", `{{join .Deps " "}}`, "wyrmlance/"+pkg).Output()
		if err != nil {
			t.Fatalf("go list %s: %v", pkg, err)
		}
		for _, imported := range strings.Fields(string(imports)) {
			for _, prefix := range forbidden {
				if strings.HasPrefix(imported, prefix) {
					t.Errorf("%s imports %s", pkg, imported)
				}
			}
		}
	}
}
