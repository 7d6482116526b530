package cmd_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const (
	maxMethods       = 40
	maxInternalLines = 1500
)

// releasedMethods counts the methods that a large type has exported in a release, and so must keep.
var releasedMethods = map[string]int{"netcode.Host": 14, "render/paint.Canvas": 40}

// sources calls visit with each file that is no test, whatever system it is for.
func sources(t *testing.T, visit func(pkg, text string)) {
	t.Helper()
	for pkg, files := range list(t, `{{join .GoFiles " "}} {{join .IgnoredGoFiles " "}}`) {
		pkg = strings.TrimPrefix(pkg, "wyrmlance/")
		for _, name := range files {
			text, err := os.ReadFile(filepath.Join("..", pkg, name))
			if err != nil {
				t.Fatal(err)
			}
			if !strings.HasSuffix(name, "_test.go") {
				visit(pkg, string(text))
			}
		}
	}
}

// The rules and the bots are exempt: each of their steps is a method of one flat state.
func TestNoTypeOutsideTheRulesHasTooManyMethods(t *testing.T) {
	methods := map[string]int{}
	sources(t, func(pkg, text string) {
		file, err := parser.ParseFile(token.NewFileSet(), pkg, text, parser.SkipObjectResolution)
		if err != nil {
			t.Fatal(err)
		}
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && f.Recv != nil && pkg != "game" {
				methods[pkg+"."+strings.TrimPrefix(types.ExprString(f.Recv.List[0].Type), "*")]++
			}
		}
	})
	for name, count := range methods {
		if count -= releasedMethods[name]; count > maxMethods {
			t.Errorf("%s has %d methods beside its released ones, and may have %d: give one of its jobs to another type", name, count, maxMethods)
		}
	}
}

func TestNoInternalPackageIsTooLong(t *testing.T) {
	lines := map[string]int{}
	sources(t, func(pkg, text string) { lines[pkg] += strings.Count(text, "\n") })
	for pkg, count := range lines {
		if matches(pkg, "cmd/internal/...") && count > maxInternalLines {
			t.Errorf("%s has %d lines, and may have %d: split it by job", pkg, count, maxInternalLines)
		}
	}
}
