package main

import (
	"fmt"

	"wyrmlance/netcode/replay"
)

type verifyCommand struct {
	File string `arg:"" help:"A .wyrm replay."`
}

func (c *verifyCommand) Run() error {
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
	fmt.Printf("ticks %d to %d on %s\n", first, last, file.Arena().Name)
	if verdict.Gaps > 0 {
		fmt.Printf("gaps: %d; the state after each is taken on trust\n", verdict.Gaps)
	}
	if !file.Whole() {
		fmt.Println("the end is torn: the recorder was stopped, or is still writing")
	}
	fmt.Printf("ok %d ticks\n", verdict.Ticks)
	return nil
}
