package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// needs says what is missing if a command has no argument.
func needs(what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return fmt.Errorf("%s needs %s", cmd.Name(), what)
		}
		return nil
	}
}

func needsOne(what string) cobra.PositionalArgs {
	return cobra.MatchAll(needs(what), cobra.MaximumNArgs(1))
}
