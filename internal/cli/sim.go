package cli

import (
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"neonbreak/internal/bot"
	"neonbreak/internal/game"
	"neonbreak/internal/match"
	"neonbreak/internal/replay"
	"neonbreak/levels"
	"neonbreak/world"
)

// summary is how a game came out.
type summary struct {
	Outcome string `json:"outcome"`
	Score   int64  `json:"score"`
	Wave    int    `json:"wave"`
	Ticks   int    `json:"ticks"`
	Hash    string `json:"hash"`
	Seed    uint64 `json:"seed"`
}

func printSummary(cmd *cobra.Command, w world.World, seed uint64, asJSON bool) error {
	status := w.Status()
	s := summary{
		Outcome: [...]string{world.Undecided: "timeout", world.Won: "won", world.Lost: "lost"}[status.Outcome],
		Score:   status.Score, Wave: status.Wave, Ticks: status.Tick, Hash: fmt.Sprintf("%016x", w.Hash()), Seed: seed,
	}
	if asJSON {
		return printJSON(cmd, s)
	}
	_, err := fmt.Fprintf(cmd.OutOrStdout(), "%s: score %d, wave %d, %d ticks, seed %d, hash %s\n", s.Outcome, s.Score, s.Wave, s.Ticks, s.Seed, s.Hash)
	return err
}

func newSim() *cobra.Command {
	var (
		flags  gameFlags
		asJSON bool
		limit  = moment(time.Hour.Seconds() * world.TickRate)
	)
	cmd := &cobra.Command{
		Use:   "sim [MODE]",
		Short: "Let a bot play a game at full speed, with no terminal",
		Long:  "Let a bot play a game at full speed, with no terminal. The bot is good and the difficulty normal unless told otherwise.",
		RunE: does(func(cmd *cobra.Command, args []string) error {
			if limit <= 0 {
				return usageError{errors.New("--limit must be more than zero")}
			}
			setup, err := flags.setup(args, levels.Normal)
			if err != nil {
				return err
			}
			w, err := setup.NewWorld(setup.SoloSeats())
			if err != nil {
				return err
			}
			if err := simulate(w, setup, &flags, int(limit)); err != nil {
				return err
			}
			return printSummary(cmd, w, setup.Seed, asJSON)
		}),
	}
	flags.add(cmd)
	cmd.Flag("bot").Usage = "how well the bot plays"
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	cmd.Flags().Var(&limit, "limit", "call it a timeout after this much game time, as 90, 1:30 or 1m30s (default 1h)")
	return cmd
}

func simulate(w world.World, setup game.Setup, flags *gameFlags, ticks int) error {
	skill := bot.Skill(flags.bot.or(int(bot.Good)))
	pilots := setup.StandIns(setup.SoloSeats())
	pilots[0] = setup.Game().NewBot(skill, 0, setup.Seed)
	file, err := flags.createRecord()
	if file == nil {
		if err == nil {
			match.Simulate(w, pilots, ticks)
		}
		return err
	}
	recorder := replay.NewRecorder(file, replay.Header{Setup: setup, Seats: len(pilots), Bot: bot.Skills()[skill]})
	match.Simulate(w, pilots, ticks, recorder.Observe)
	return errors.Join(recorder.Finish(w, false), file.Close())
}
