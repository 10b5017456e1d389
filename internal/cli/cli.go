// Package cli is the command line. It is the only package that reads the
// environment or handles signals.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"

	"neonbreak/internal/save"
	"neonbreak/term/plain"
)

// The exit statuses.
const (
	exitDone = iota
	exitFailed
	exitUsage
)

// failure marks an error from a command's work, which exits with exitFailed. Any other error is about how the
// command was written, and exits with exitUsage.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// usageError is a wrong use that is found only once a command is running.
type usageError struct{ error }

// Run runs a command line and returns its exit status.
func Run(args []string, stdout, stderr io.Writer) int {
	helpFor := func(cmd *cobra.Command) string { return cmd.CommandPath() + " --help" }
	return execute(NewRoot(), args, stdout, stderr, helpFor)
}

// execute runs a tree of commands, and prints any error. helpFor gives the command to suggest after a wrong use.
func execute(root *cobra.Command, args []string, stdout, stderr io.Writer, helpFor func(*cobra.Command) string) int {
	// With nil, cobra would take the process's own arguments.
	root.SetArgs(append([]string{}, args...))
	root.SetOut(stdout)
	root.SetErr(stderr)
	command, err := root.ExecuteC()
	if err == nil {
		return exitDone
	}
	complain(stderr, err)
	if errors.As(err, &failure{}) {
		return exitFailed
	}
	fmt.Fprintf(stderr, "See '%s'.\n", helpFor(command))
	return exitUsage
}

// complain prints an error, whose text may hold anything that a user typed.
func complain(stderr io.Writer, err error) {
	const longestLine = 2000
	prefix := "neonbreak: "
	for line := range strings.Lines(err.Error()) {
		line = plain.Text(line, longestLine)
		if line == "" {
			continue
		}
		fmt.Fprintln(stderr, prefix+line)
		prefix = ""
	}
}

// does wraps a command's RunE so that its errors, other than a usageError, are marked as failures.
func does(work func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		err := work(cmd, args)
		if err == nil || errors.As(err, &usageError{}) {
			return err
		}
		return failure{err}
	}
}

// NewRoot is the tree of commands.
func NewRoot() *cobra.Command {
	var display displayFlags
	root := &cobra.Command{
		Use:           "neonbreak",
		Short:         "A neon twin-stick arena shooter for the terminal",
		Long:          "A neon twin-stick arena shooter for the terminal.\nWith no command it opens the title screen.",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE: does(func(cmd *cobra.Command, _ []string) error {
			config, err := display.config()
			if err != nil {
				return err
			}
			return runLocal(cmd, config)
		}),
	}
	display.add(root.Flags())
	root.AddCommand(
		newPlay(),
		newSim(),
		newReplay(),
		newScores(),
		newCatalog(func() save.Player { return folders() }),
		newLevels(),
		newConnect(),
		newServe(),
		newListen(),
		newDoctor(),
		newVersion(),
	)
	completeChoices(root)
	rejectUnknownTopics(root)
	return root
}

// group makes a command that only holds others.
func group(use, short string, commands ...*cobra.Command) *cobra.Command {
	parent := &cobra.Command{Use: use, Short: short, RunE: needsCommand}
	parent.AddCommand(commands...)
	return parent
}

// needsCommand is run when none of a command's children was named.
func needsCommand(cmd *cobra.Command, args []string) error {
	var names []string
	for _, child := range cmd.Commands() {
		names = append(names, child.Name())
	}
	if len(args) == 0 {
		return fmt.Errorf("%s needs a command: %s", cmd.Name(), strings.Join(names, ", "))
	}
	return fmt.Errorf("unknown command %s", plain.Unknown(args[0], names))
}

// rejectUnknownTopics makes wrong usage of cobra's own commands an error, where
// they would print their help and succeed.
func rejectUnknownTopics(root *cobra.Command) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "completion":
			cmd.Args = nil
			cmd.RunE = needsCommand
		case "help":
			cmd.Args = func(_ *cobra.Command, args []string) error {
				_, _, err := root.Find(args)
				return err
			}
		}
	}
}

// folders returns where this user's settings and data are kept.
func folders() save.Folders {
	xdg.Reload()
	return save.Folders{
		Config: filepath.Join(xdg.ConfigHome, "neonbreak"),
		Data:   filepath.Join(xdg.DataHome, "neonbreak"),
	}
}

func printJSON[T any](cmd *cobra.Command, value T) error {
	encoder := json.NewEncoder(cmd.OutOrStdout())
	encoder.SetEscapeHTML(false)
	return encoder.Encode(value)
}
