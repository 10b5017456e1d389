package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// choice is a flag that takes one of some names.
type choice struct {
	names []string
	// index is the position in names of the flag's value, if the flag was given.
	index int
	given bool
}

func (c *choice) add(flags *pflag.FlagSet, name string, names []string, usage string) {
	c.names = names
	flags.Var(c, name, usage)
}

func (c *choice) String() string {
	if !c.given {
		return ""
	}
	return c.names[c.index]
}

func (c *choice) Type() string { return strings.Join(c.names, "|") }

func (c *choice) Set(text string) error {
	index := slices.Index(c.names, strings.ToLower(text))
	if index < 0 {
		return errors.New("use one of " + strings.Join(c.names, ", "))
	}
	c.index = index
	c.given = true
	return nil
}

// completeChoices has shells offer the names of every choice, in a command and those below it.
func completeChoices(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if c, ok := flag.Value.(*choice); ok {
			complete := cobra.FixedCompletions(c.names, cobra.ShellCompDirectiveNoFileComp)
			// It fails only for a flag that is missing or has been seen before.
			_ = cmd.RegisterFlagCompletionFunc(flag.Name, complete)
		}
	})
	for _, child := range cmd.Commands() {
		completeChoices(child)
	}
}

// or returns the index of the flag's value, or otherwise if the flag was not given.
func (c *choice) or(otherwise int) int {
	if c.given {
		return c.index
	}
	return otherwise
}
