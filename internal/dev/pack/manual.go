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
	fmt.Fprintf(&out, ".TH NEONBREAK 6 %s \"%s %s\" Games\n", stamp.Format(time.DateOnly), program, cli.Release)
	out.WriteString(before)
	describe(&out, root)
	return append(out.Bytes(), after...)
}

func describe(out *bytes.Buffer, cmd *cobra.Command) {
	switch {
	case cmd.Name() == "help":
		return
	case cmd.Name() == "completion":
		// Cobra's own help for it runs to a page for each shell, so this is a summary.
		fmt.Fprintf(out, ".SS \"%s completion bash|zsh|fish|powershell\"\n", program)
		out.WriteString("Print a completion script for that shell.\n")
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
		if fallback := flag.DefValue; fallback != "" && fallback != "0" && fallback != "false" && fallback != "[]" {
			usage += " (default " + fallback + ")"
		}
		fmt.Fprintf(out, ".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n", roff("--"+flag.Name), roff(value), roff(usage))
	})
}

// roff escapes text, so that no line is taken for a request and hyphens stay as they are typed.
func roff(text string) string {
	return `\&` + strings.NewReplacer(`\`, `\e`, "-", `\-`, "\n", "\n\\&").Replace(text)
}
