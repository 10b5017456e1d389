package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"neonbreak/internal/game/format"
	"neonbreak/internal/game/replay"
)

func newReplay() *cobra.Command {
	return group("replay", "Watch, verify and export replays", newReplayPlay(), newReplayVerify(), newReplayExport())
}

func newReplayPlay() *cobra.Command {
	var display displayFlags
	cmd := &cobra.Command{
		Use:   "play FILE",
		Short: "Watch a replay, and take over from any moment",
		Args:  needsOne("the FILE of a replay"),
		RunE: does(func(cmd *cobra.Command, args []string) error {
			config, err := display.config()
			if err != nil {
				return err
			}
			config.Watch, err = replay.Open(args[0])
			if err != nil {
				return err
			}
			return runLocal(cmd, config)
		}),
	}
	display.add(cmd.Flags())
	return cmd
}

func newReplayVerify() *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "verify FILE",
		Short: "Run a replay again with no terminal, and check every second of it",
		Args:  needsOne("the FILE of a replay"),
		RunE: does(func(cmd *cobra.Command, args []string) error {
			r, err := replay.Open(args[0])
			if err != nil {
				return err
			}
			w, err := r.Verify()
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], err)
			}
			if !r.Whole {
				end := format.Clock(r.Ticks())
				warning := fmt.Errorf("%s was cut short at %s, and is sound as far as it goes", args[0], end)
				complain(cmd.ErrOrStderr(), warning)
			}
			return printSummary(cmd, w, r.Seed, asJSON)
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON, as sim does")
	return cmd
}
