package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// checkGameFlags refuses a flag that says what is played, unless connect is told to play.
func checkGameFlags(cmd *cobra.Command, args []string) error {
	if len(args) > 1 && args[1] == "play" || cmd.Flags().Changed("against") {
		return nil
	}
	var gameOnly cobra.Command
	new(remoteLaunch).add(&gameOnly)
	var err error
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if gameOnly.Flags().Lookup(flag.Name) != nil {
			err = fmt.Errorf("--%s is for play, as in: neonbreak connect HOST play MODE", flag.Name)
		}
	})
	return err
}

// withFlags adds to a command for plain ssh those of connect's flags that a server takes too.
// The title screen, which has no command, takes none.
func withFlags(words []string, given *pflag.FlagSet) []string {
	if len(words) == 0 {
		return nil
	}
	var remote cobra.Command
	new(displayFlags).add(remote.Flags())
	new(remoteLaunch).add(&remote)
	words = slices.Clone(words)
	given.Visit(func(flag *pflag.Flag) {
		if remote.Flags().Lookup(flag.Name) != nil {
			// A list is shown in brackets.
			words = append(words, "--"+flag.Name+"="+strings.Trim(flag.Value.String(), "[]"))
		}
	})
	return words
}
