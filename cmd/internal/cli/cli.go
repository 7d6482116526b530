// Package cli is what the programs share on the command line: flags,
// exit statuses and the one line that a failure prints.
package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"wyrmlance/game"
	"wyrmlance/netcode"
)

// The exit statuses.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

// maxErrorRunes keeps a failure to one readable line, whatever it quotes.
const maxErrorRunes = 600

// version is set by the linker in a release.
var version = "dev"

// Version returns the release and the version that peers must share.
func Version() string { return fmt.Sprintf("%s (protocol %d)", version, netcode.Version) }

// defaultMeet is set by the linker for make dist MEET=….
var defaultMeet string

// DefaultMeet returns the meeting server that this build's publisher chose for the game, or "".
func DefaultMeet() string { return defaultMeet }

// Common holds the flags that every program has. A grammar embeds it.
type Common struct {
	Version kong.VersionFlag `help:"Print the version and exit."`
}

func (*Common) grammar() {}

// Grammar is a pointer to a struct of kong commands and flags that embeds Common.
type Grammar interface{ grammar() }

// Run parses the arguments, calls the chosen command's Run method and exits.
func Run(name, description string, grammar Grammar, options ...kong.Option) {
	os.Exit(Execute(os.Args[1:], os.Stderr, name, description, grammar, options...))
}

// Execute is Run with its arguments given, and returns the exit status.
func Execute(args []string, stderr io.Writer, name, description string, grammar Grammar, options ...kong.Option) int {
	parser := kong.Must(grammar, append([]kong.Option{
		kong.Name(name), kong.Description(description),
		kong.Vars{"version": name + " " + Version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	}, options...)...)
	command, err := parser.Parse(arrange(parser.Model, args))
	if err != nil {
		fmt.Fprintf(stderr, "%s: %s (see %s --help)\n", name, Line(err), name)
		return exitUsage
	}
	if err := command.Run(); err != nil {
		fmt.Fprintf(stderr, "%s: %s\n", name, Line(err))
		return exitFailed
	}
	return exitDone
}

// Line returns an error as one line of plain text.
func Line(err error) string {
	return game.CleanText(strings.ReplaceAll(err.Error(), "\n", "; "), maxErrorRunes)
}
