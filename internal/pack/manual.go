package main

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"neonbreak/internal/cli"
)

// manualPage has @COMMANDS@ where the commands go.
//
//go:embed manual.roff
var manualPage string

// manual is one man page for all commands, from the same texts as their --help.
func manual(root *cobra.Command, stamp time.Time) []byte {
	var out bytes.Buffer
	before, after, _ := strings.Cut(manualPage, "@COMMANDS@\n")
	fmt.Fprintf(&out, ".TH NEONBREAK 6 %s \"%s %s\" Games\n%s", stamp.Format(time.DateOnly), program, cli.Release, before)
	describe(&out, root)
	return append(out.Bytes(), after...)
}

func describe(out *bytes.Buffer, cmd *cobra.Command) {
	switch {
	case cmd.Name() == "help":
		return
	case cmd.Name() == "completion":
		// Its own texts are a page for each shell.
		fmt.Fprintf(out, ".SS \"%s completion bash|zsh|fish|powershell\"\nPrint a completion script for that shell.\n", program)
		return
	case !cmd.HasParent() || !cmd.HasSubCommands():
		section(out, cmd)
	}
	for _, child := range cmd.Commands() {
		describe(out, child)
	}
}

func section(out *bytes.Buffer, cmd *cobra.Command) {
	fmt.Fprintf(out, ".SS \"%s\"\n%s\n", roff(cmd.UseLine()), roff(cmp.Or(cmd.Long, cmd.Short+".")))
	if cmd.Example != "" {
		fmt.Fprintf(out, ".PP\n.EX\n%s\n.EE\n", roff(cmd.Example))
	}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		value, usage := pflag.UnquoteUsage(flag)
		if usual := flag.DefValue; usual != "" && usual != "0" && usual != "false" && usual != "[]" {
			usage += " (default " + usual + ")"
		}
		fmt.Fprintf(out, ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", roff("--"+flag.Name), roff(value), roff(usage))
	})
}

// roff keeps text from being taken for requests, and its hyphens as they are typed.
func roff(text string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, "\n", "\n\\&").Replace(text)
}
