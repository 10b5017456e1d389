package cli

import (
	"runtime/debug"
	"testing"
)

func TestTheVersionNamesTheCommitAndAnyChangesToIt(t *testing.T) {
	commit := debug.BuildSetting{Key: "vcs.revision", Value: "0123456789abcdef"}
	for want, build := range map[string][]debug.BuildSetting{
		Release:                               nil,
		Release + " (0123456789ab)":           {commit, {Key: "vcs.modified", Value: "false"}},
		Release + " (0123456789ab, modified)": {commit, {Key: "vcs.modified", Value: "true"}},
	} {
		if got := describeBuild(build); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
