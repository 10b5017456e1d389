package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	xterm "golang.org/x/term"

	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/race"
	"neonbreak/internal/save/scores"
	"neonbreak/term/plain"
	"neonbreak/world"
)

// scoresSource is whose scores the command shows.
type scoresSource struct {
	store    *scores.Store
	ladders  *race.Ladders
	playerID string
	// remote scores have players' names, and name replays by their IDs in place of their paths.
	remote bool
}

func newScores() *cobra.Command {
	return scoresCommand(func(cmd *cobra.Command, request scoresRequest) error {
		store := scores.New(folders().Data)
		defer store.Close()
		recoverErr := recoverScores(cmd, store)
		err := scoresSource{store: store, ladders: race.NewLadders(folders().Data)}.print(cmd, request)
		if err == nil && recoverErr != nil {
			complain(cmd.ErrOrStderr(), fmt.Errorf("some replays have not been scored: %w", recoverErr))
		}
		return err
	})
}

// newRemoteScores shows a server's boards, and one player's totals.
func newRemoteScores(view scores.View, ladders *race.Ladders) *cobra.Command {
	source := scoresSource{store: view.Store, ladders: ladders, playerID: view.PlayerID, remote: true}
	return scoresCommand(source.print)
}

// scoresRequest is the command's arguments. An empty mode is all of them.
type scoresRequest struct {
	mode   string
	asJSON bool
}

func scoresCommand(run func(*cobra.Command, scoresRequest) error) *cobra.Command {
	var request scoresRequest
	modes := game.AllModes()
	cmd := &cobra.Command{
		Use: "scores [MODE]", Short: "Show the best scores, and where their replays are",
		Args: modeArgument(modes), ValidArgs: modes.Names(),
		RunE: does(func(cmd *cobra.Command, args []string) error {
			request.mode = strings.ToLower(strings.Join(args, ""))
			return run(cmd, request)
		}),
	}
	cmd.Flags().BoolVar(&request.asJSON, "json", false, "print JSON")
	return cmd
}

// recoverScores shows its progress only to a terminal. A signal may end it at any
// moment, since each run is saved whole or not at all.
func recoverScores(cmd *cobra.Command, store *scores.Store) error {
	const clearLine = "\r" + ansi.EraseLineRight
	out, isFile := cmd.ErrOrStderr().(*os.File)
	if !isFile || !xterm.IsTerminal(int(out.Fd())) {
		return store.Recover(cmd.Context(), func(scores.Progress) {})
	}
	shown := false
	err := store.Recover(cmd.Context(), func(progress scores.Progress) {
		shown = true
		fmt.Fprintf(out, "%sRecovering scores from replays: %d of %d. Ctrl+C stops, and keeps those done.",
			clearLine, progress.Done+1, progress.Total)
	})
	if shown {
		fmt.Fprint(out, clearLine)
	}
	return err
}

func (s scoresSource) print(cmd *cobra.Command, request scoresRequest) error {
	entries, err := s.store.Boards(request.mode)
	if err != nil {
		return err
	}
	for i, entry := range entries {
		if s.remote && entry.Replay != "" {
			entries[i].Replay = strconv.FormatInt(entry.ID, 10)
		}
	}
	stats, err := s.store.Stats(s.playerID)
	if err != nil {
		return err
	}
	ladders := laddersFor(s.ladders, request.mode, time.Now())
	if request.asJSON {
		return printJSON(cmd, struct {
			Scores []scores.Entry `json:"scores"`
			Stats  scores.Stats   `json:"stats"`
			Rivals []rival        `json:"rivals"`
		}{entries, stats, rivalsOn(ladders)})
	}
	s.printBoards(cmd, request.mode, entries)
	printLadders(cmd, ladders)
	printStats(cmd.OutOrStdout(), stats)
	return nil
}

func (s scoresSource) printBoards(cmd *cobra.Command, modeName string, entries []scores.Entry) {
	out := cmd.OutOrStdout()
	mode, err := game.AllModes().Find(modeName)
	if err == nil && mode.Facts().Versus {
		fmt.Fprintf(out, "The party game %s has no boards. Its replays are under Scores in the game.\n", modeName)
		return
	}
	if err == nil && !mode.Ranked {
		fmt.Fprintln(out, mode.Label, "is not ranked.")
		return
	}
	if len(entries) == 0 {
		fmt.Fprintln(out, "No scores yet.")
		return
	}
	rows := [][]string{{"BOARD", "#", "PLAYER", "SCORE", "STARS", "RESULT", "WAVE", "DATE", "REPLAY"}}
	for _, entry := range entries {
		rows = append(rows, scoreRow(entry))
	}
	if !s.remote {
		player := slices.Index(rows[0], "PLAYER")
		for i := range rows {
			rows[i] = slices.Delete(rows[i], player, player+1)
		}
	}
	printTable(cmd, rows[0], rows[1:])
}

// scoreRow names the board only beside its first entry.
func scoreRow(entry scores.Entry) []string {
	board := ""
	if entry.Rank == 1 {
		board = plain.Text(entry.Title(), longestPath)
	}
	outcome := entry.Outcome
	if entry.Heat > 0 {
		outcome += ", heat " + strconv.Itoa(entry.Heat)
	}
	if entry.Assisted {
		outcome += ", assisted"
	}
	return []string{
		board,
		strconv.Itoa(entry.Rank),
		plain.Text(entry.Player, longestPath),
		format.Count(entry.Score),
		strings.Repeat("*", entry.Stars),
		outcome,
		strconv.Itoa(entry.Wave),
		entry.Ended.Local().Format(time.DateOnly),
		plain.Text(entry.Replay, longestPath),
	}
}

func printStats(out io.Writer, stats scores.Stats) {
	if stats.Runs == 0 {
		return
	}
	fmt.Fprintf(out, "\nYour totals: %s, %d won, %s, %s, best combo x%d, %s played.\n",
		counted(stats.Runs, "run"), stats.Wins, format.Counted(stats.Kills, "kill"), counted(stats.Stars, "star"),
		stats.BestCombo, format.Clock(int(stats.Seconds)*world.TickRate))
	if stats.PushWins+stats.TanksWins > 0 {
		fmt.Fprintf(out, "Won in rooms: %d of Push, %d of Tanks.\n", stats.PushWins, stats.TanksWins)
	}
}
