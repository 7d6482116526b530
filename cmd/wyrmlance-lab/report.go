package main

import (
	"fmt"
	"path/filepath"

	"wyrmlance/cmd/internal/netreport"
)

type reportCommand struct {
	Traces []string `arg:"" placeholder:"DIR" help:"Trace files or folders of them; each makes one column."`
}

func (c *reportCommand) Run() error {
	var columns []netreport.Column
	for _, path := range c.Traces {
		figures, err := netreport.Measure(path)
		if err != nil {
			return err
		}
		columns = append(columns, netreport.Column{Title: filepath.Base(path), Figures: figures})
	}
	fmt.Print(netreport.Table(columns...))
	return nil
}
