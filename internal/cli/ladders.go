package cli

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"neonbreak/internal/game/format"
	"neonbreak/internal/game/race"
	"neonbreak/levels"
)

// rival is a bot's score, as "scores --json" has it.
type rival struct {
	Mode       string `json:"mode"`
	Difficulty string `json:"difficulty"`
	Name       string `json:"name"`
	Score      int64  `json:"score"`
}

// laddersFor lists a mode's ladders. With no name it lists all but the daily's, whose bots would have to play first.
func laddersFor(source *race.Ladders, modeName string, now time.Time) [][]race.Rung {
	var ladders [][]race.Rung
	for _, mode := range race.Modes() {
		wanted := modeName == mode.Name || modeName == "" && !mode.Daily
		if !wanted {
			continue
		}
		for difficulty := range levels.Difficulties() {
			setup := mode.Setup(levels.Difficulty(difficulty), now)
			ladder := source.Of(&setup)
			if len(ladder) > 0 {
				ladders = append(ladders, ladder)
			}
		}
	}
	return ladders
}

// rivalsOn lists each ladder best first, as a board is. It never returns nil, so that JSON has a list.
func rivalsOn(ladders [][]race.Rung) []rival {
	rivals := []rival{}
	for _, ladder := range ladders {
		for _, rung := range slices.Backward(ladder) {
			rivals = append(rivals, rival{rung.Mode.Name, rung.Difficulty.String(), rung.Name, rung.Score})
		}
	}
	return rivals
}

// printLadders has a row for each ladder, and a column for each bot.
func printLadders(cmd *cobra.Command, ladders [][]race.Rung) {
	if len(ladders) == 0 {
		return
	}
	names := race.Names()
	heading := []string{"BOTS TO BEAT"}
	for _, name := range names {
		first, _, _ := strings.Cut(name, " ")
		heading = append(heading, format.Upper(first))
	}
	var rows [][]string
	for _, ladder := range ladders {
		row := slices.Repeat([]string{"-"}, len(heading))
		row[0] = ladder[0].Mode.Name + ", " + ladder[0].Difficulty.String()
		for _, rung := range ladder {
			row[1+slices.Index(names, rung.Name)] = format.Count(rung.Score)
		}
		rows = append(rows, row)
	}
	fmt.Fprintln(cmd.OutOrStdout())
	printTable(cmd, heading, rows)
}
