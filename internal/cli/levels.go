package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"neonbreak/internal/game/format"
	"neonbreak/internal/save"
	"neonbreak/levels"
	"neonbreak/term/plain"
	"neonbreak/world/arena"
)

const longestPath = 400

func newLevels() *cobra.Command {
	return group("levels", "List, check and start level files",
		&cobra.Command{
			Use: "list", Short: "List the built-in levels and your own",
			Args: cobra.NoArgs, RunE: does(listLevels),
		},
		&cobra.Command{
			Use: "check FILE...", Short: "Report every fault in level files",
			Args: needs("the FILE of a level"), RunE: does(checkLevels),
		},
		&cobra.Command{
			Use: "new FILE", Short: "Write a commented level to start from",
			Args: needsOne("a FILE to write"), RunE: does(newLevel),
		},
	)
}

func describeLevel(spec *arena.Spec) string {
	if spec.Endless != nil || spec.Director != nil || spec.Rules.Repeat {
		if spec.Rules.TimeLimit > 0 {
			return format.Clock(spec.Rules.TimeLimit) + " on the clock"
		}
		return "no end"
	}
	waves := 0
	for i := range spec.Stages {
		waves += len(spec.Stages[i].Waves)
	}
	if len(spec.Stages) > 1 {
		return counted(len(spec.Stages), "arena") + ", " + counted(waves, "wave")
	}
	return counted(waves, "wave")
}

func counted(n int, noun string) string { return format.Counted(int64(n), noun) }

func listLevels(cmd *cobra.Command, _ []string) error {
	var rows [][]string
	for _, name := range levels.Names() {
		source, err := levels.Builtin(name)
		if err != nil {
			return err
		}
		spec, err := source.Load(levels.Normal)
		if err != nil {
			return err
		}
		rows = append(rows, []string{spec.Name, describeLevel(spec), "play " + name})
	}
	files, err := folders().LevelFiles()
	if err != nil {
		return err
	}
	for _, name := range files {
		file := filepath.Join(folders().LevelFolder(), name)
		shown := plain.Text(file, longestPath)
		if spec, err := levels.Check(file); err == nil {
			rows = append(rows, []string{spec.Name, describeLevel(spec), "play --level " + shown})
		} else {
			rows = append(rows, []string{filepath.Base(shown), "broken", "levels check " + shown})
		}
	}
	printTable(cmd, []string{"LEVEL", "LENGTH", "COMMAND"}, rows)
	folder := plain.Text(folders().LevelFolder(), longestPath)
	fmt.Fprintf(cmd.OutOrStdout(), "\nFiles in %s appear here and in the menu.\n", folder)
	return nil
}

func checkLevels(cmd *cobra.Command, files []string) error {
	var faults []error
	for _, file := range files {
		spec, err := levels.Check(file)
		if err != nil {
			faults = append(faults, err)
			continue
		}
		shown := plain.Text(file, longestPath)
		fmt.Fprintf(cmd.OutOrStdout(), "%s: ok: %s, %s\n", shown, spec.Name, describeLevel(spec))
	}
	if len(faults) > 0 {
		return fmt.Errorf("%s failed the check:\n%w", counted(len(faults), "file"), errors.Join(faults...))
	}
	return nil
}

func newLevel(cmd *cobra.Command, args []string) error {
	path := args[0]
	err := save.CreateFile(path, levels.Starter())
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%s already exists; choose another name", path)
	}
	if err != nil {
		return err
	}
	shown := plain.Text(path, longestPath)
	fmt.Fprintf(cmd.OutOrStdout(), "Wrote %s. Play it with: neonbreak play --level %[1]s\n", shown)
	return nil
}
