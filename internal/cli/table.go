package cli

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/spf13/cobra"
)

// printTable lines up columns. The header may be nil, and is bold on a terminal.
func printTable(cmd *cobra.Command, header []string, rows [][]string) {
	const gap = 2
	cell := lipgloss.NewRenderer(cmd.OutOrStdout()).NewStyle()
	if header != nil {
		rows = append([][]string{header}, rows...)
	}
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, text := range row {
			widths[i] = max(widths[i], lipgloss.Width(text)+gap)
		}
	}
	for n, row := range rows {
		var line strings.Builder
		for i, text := range row {
			line.WriteString(cell.Bold(n == 0 && header != nil).Width(widths[i]).Render(text))
		}
		fmt.Fprintln(cmd.OutOrStdout(), strings.TrimRight(line.String(), " "))
	}
}
