package main

import (
	"fmt"
	"io"
	"os"

	"wyrmlance/netcode/replay"
)

type verifyCommand struct {
	File string `arg:"" help:"A .wyrm replay."`
}

func (c *verifyCommand) Run() error { return c.run(os.Stdout) }

func (c *verifyCommand) run(out io.Writer) error {
	file, err := replay.Open(c.File)
	if err != nil {
		return err
	}
	defer file.Close()
	verdict, err := file.Verify()
	if err != nil {
		return err
	}
	first, last := file.Span()
	fmt.Fprintf(out, "ticks %d to %d on %s\n", first, last, file.Arena().Name)
	if verdict.Gaps > 0 {
		fmt.Fprintf(out, "gaps: %d; the state after each is taken on trust\n", verdict.Gaps)
	}
	if !file.Whole() {
		fmt.Fprintln(out, "the end is torn: the recorder was stopped, or is still writing")
	}
	fmt.Fprintf(out, "ok %d ticks\n", verdict.Ticks)
	return nil
}
