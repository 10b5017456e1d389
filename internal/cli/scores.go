package cli

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"neonbreak/internal/format"
	"neonbreak/internal/game"
	"neonbreak/internal/plain"
	"neonbreak/internal/scores"
	"neonbreak/world"
)

func newScores() *cobra.Command {
	return scoresCommand(func() (*scores.Store, string, func()) {
		records := scores.New(folders().Data)
		return records, "", func() { _ = records.Close() } // Nothing was written.
	}, false)
}

// scoresCommand names replays by their IDs if it is remote, and by their paths if not.
func scoresCommand(open func() (records *scores.Store, player string, done func()), remote bool) *cobra.Command {
	var asJSON bool
	modes := game.AllModes()
	cmd := &cobra.Command{
		Use: "scores [MODE]", Short: "Show the best scores, and where their replays are",
		Args: modeArgument(modes), ValidArgs: modes.Names(),
		RunE: does(func(cmd *cobra.Command, args []string) error {
			records, player, done := open()
			defer done()
			mode := strings.ToLower(strings.Join(args, ""))
			entries, err := records.Boards(mode)
			if err != nil {
				return err
			}
			for i, e := range entries {
				if remote && e.Replay != "" {
					entries[i].Replay = strconv.FormatInt(e.ID, 10)
				}
			}
			stats, err := records.Stats(player)
			if err != nil {
				return err
			}
			if asJSON {
				return printJSON(cmd, struct {
					Scores []scores.Entry `json:"scores"`
					Stats  scores.Stats   `json:"stats"`
				}{entries, stats})
			}
			printScores(cmd, mode, entries, remote)
			printStats(cmd.OutOrStdout(), stats)
			return nil
		}),
	}
	cmd.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return cmd
}

func printScores(cmd *cobra.Command, name string, entries []scores.Entry, named bool) {
	mode, err := game.AllModes().Find(name)
	if err == nil && mode.Facts().Versus {
		fmt.Fprintf(cmd.OutOrStdout(), "The party game %s has no boards. Its replays are under Scores in the game.\n", name)
		return
	}
	if err == nil && !mode.Ranked {
		fmt.Fprintln(cmd.OutOrStdout(), mode.Label, "is not ranked.")
		return
	}
	if len(entries) == 0 {
		fmt.Fprintln(cmd.OutOrStdout(), "No scores yet.")
		return
	}
	var rows [][]string
	for _, e := range entries {
		board, outcome := "", e.Outcome
		if e.Rank == 1 {
			board = plain.Text(e.Title(), longestPath)
		}
		if e.Assisted {
			outcome += ", aim assist"
		}
		rows = append(rows, []string{
			board, strconv.Itoa(e.Rank), plain.Text(e.Player, longestPath), string(format.AppendCount(nil, e.Score)), strings.Repeat("*", e.Stars), outcome,
			strconv.Itoa(e.Wave), e.Ended.Local().Format(time.DateOnly), plain.Text(e.Replay, longestPath),
		})
	}
	rows = slices.Insert(rows, 0, []string{"BOARD", "#", "PLAYER", "SCORE", "STARS", "RESULT", "WAVE", "DATE", "REPLAY"})
	if player := slices.Index(rows[0], "PLAYER"); !named {
		for i := range rows {
			rows[i] = slices.Delete(rows[i], player, player+1)
		}
	}
	printTable(cmd, rows[0], rows[1:])
}

func printStats(out io.Writer, stats scores.Stats) {
	if stats.Runs > 0 {
		fmt.Fprintf(out, "\nYour totals: %s, %d won, %s, %s, best combo x%d, %s played.\n", counted(stats.Runs, "run"), stats.Wins,
			counted(int(stats.Kills), "kill"), counted(stats.Stars, "star"), stats.BestCombo, format.Clock(int(stats.Seconds)*world.TickRate))
	}
}
