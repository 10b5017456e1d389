package cli

import (
	"fmt"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// Release is the version of the program and of its packages.
const Release = "0.3.0"

func newVersion() *cobra.Command {
	return &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		Run:   func(cmd *cobra.Command, _ []string) { fmt.Fprintln(cmd.OutOrStdout(), "neonbreak", version()) },
	}
}

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return Release
	}
	return describeBuild(info.Settings)
}

// describeBuild returns the release with the commit, which "go build" records and "go run" does not.
func describeBuild(build []debug.BuildSetting) string {
	const shortCommit = 12
	var commit, note string
	for _, s := range build {
		if s.Key == "vcs.revision" {
			commit = s.Value
		} else if s.Key == "vcs.modified" && s.Value == "true" {
			note = ", modified"
		}
	}
	if commit == "" {
		return Release
	}
	return fmt.Sprintf("%s (%.*s%s)", Release, shortCommit, commit, note)
}
