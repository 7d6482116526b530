//go:build !unix

package main

func surviveTerminal() {}
