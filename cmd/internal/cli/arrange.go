package cli

import (
	"slices"
	"strings"

	"github.com/alecthomas/kong"
)

// arrange puts arguments in the form that kong reads. The command goes first,
// since its flags are known only after it. A value joins its flag, since one
// that starts with a hyphen, as a password may, would be taken for a flag.
func arrange(program *kong.Application, args []string) (arranged []string) {
	takesValue := map[string]bool{}
	for _, node := range append([]*kong.Node{program.Node}, program.Children...) {
		for _, flag := range node.Flags {
			takesValue["--"+flag.Name] = !flag.IsBool()
		}
	}
	isFlag := func(arg string) bool {
		name, _, _ := strings.Cut(arg, "=")
		_, known := takesValue[name]
		return known
	}
	commandDue := true
	for i := 0; i < len(args); i++ {
		switch arg := args[i]; {
		case arg == "--":
			return append(arranged, args[i:]...)
		case takesValue[arg] && i+1 < len(args) && !isFlag(args[i+1]):
			i++
			arranged = append(arranged, arg+"="+args[i])
		case commandDue && !strings.HasPrefix(arg, "-"):
			arranged, commandDue = slices.Insert(arranged, 0, arg), false
		default:
			arranged = append(arranged, arg)
		}
	}
	return arranged
}
