package cli

import (
	"fmt"
	"runtime/debug"
)

// Release is the version of the program and of its packages.
const Release = "0.1.0"

func version() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return Release
	}
	return describe(info.Settings)
}

// describe adds the commit, which a build records and "go run" does not.
func describe(prefs []debug.BuildSetting) string {
	const shortCommit = 12
	var commit, note string
	for _, s := range prefs {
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
