package shaders

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// GLSL leaves some arguments of its functions undefined, and drivers differ in what they make of them.
func TestNoCallIsUndefinedInGLSL(t *testing.T) {
	files, _ := filepath.Glob("*.kage")
	ranges := 0
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			switch text := types.ExprString(call); types.ExprString(call.Fun) {
			case "smoothstep", "clamp":
				bounds := call.Args[:2]
				if strings.HasPrefix(text, "clamp") {
					bounds = call.Args[1:]
				}
				if ranges++; !rises(bounds[0], bounds[1]) {
					t.Errorf("%s: the bounds of %s must plainly rise", name, text)
				}
			case "sqrt", "inversesqrt", "pow", "log", "log2", "asin", "acos", "atan2", "normalize", "mod":
				if !strings.HasPrefix(types.ExprString(call.Args[0]), "max(") {
					t.Errorf("%s: the argument of %s needs a guard", name, text)
				}
			}
		}
	}
	if ranges == 0 {
		t.Error("no shader was read")
	}
}

var names = regexp.MustCompile(`vec\d|[a-z][\w.]*`)

// rises reports whether two bounds are the same variables plus constants, and the second is larger.
func rises(low, high ast.Expr) bool {
	difference := names.ReplaceAllStringFunc(types.ExprString(high)+" > "+types.ExprString(low), func(name string) string {
		if strings.HasPrefix(name, "vec") {
			return ""
		}
		return "0"
	})
	same := names.FindString(types.ExprString(low)) == names.FindString(types.ExprString(high))
	result, err := types.Eval(token.NewFileSet(), nil, token.NoPos, difference)
	return same && err == nil && result.Value.String() == "true"
}
