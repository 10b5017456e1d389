package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"neonbreak/internal/game/format"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/save"
)

// newCatalog is given the way to find the player's store, which is called only if the command runs.
func newCatalog(player func() save.Player) *cobra.Command {
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "catalog",
		Short: "List the challenges, and the hulls, weapons, upgrades and enemies that you have met",
		Args:  cobra.NoArgs,
	}
	cmd.RunE = does(func(cmd *cobra.Command, _ []string) error {
		record, err := player().LoadProgress()
		if err != nil {
			return err
		}
		if asJSON {
			return printJSON(cmd, record.Catalog())
		}
		printCatalog(cmd, record.Catalog())
		return nil
	})
	cmd.Flags().BoolVar(&asJSON, "json", false, "print everything as JSON, with what you have not met")
	return cmd
}

// printCatalog only counts what is still a secret.
func printCatalog(cmd *cobra.Command, catalog progress.Catalog) {
	for i, section := range catalog.Sections() {
		if i > 0 {
			fmt.Fprintln(cmd.OutOrStdout())
		}
		var rows [][]string
		for _, entry := range section.Entries {
			if entry.Label == progress.Secret {
				continue
			}
			row := []string{entry.Label, entry.Status, entry.Line}
			if entry.Unlocks != "" {
				row[len(row)-1] += " (unlocks " + entry.Unlocks + ")"
			}
			rows = append(rows, row)
		}
		count := fmt.Sprintf("%d of %d", section.MetCount(), len(section.Entries))
		printTable(cmd, []string{format.Upper(section.Title), count, ""}, rows)
	}
}
