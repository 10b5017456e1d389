// Neonbreak is a neon twin-stick arena shooter that runs in a terminal.
package main

import (
	"os"

	"neonbreak/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr)) }
