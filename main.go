// Parlor is six grid games for a prompt, a pipe or a bare host.
package main

import (
	"os"

	"parlor/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
