package cli

import (
	"testing"

	"neonbreak/term/tmux"
)

func TestGamepadsAreReadOnlyWhereTheFocusIsLocalAndKnown(t *testing.T) {
	for _, c := range []struct {
		variable    string
		focusEvents bool
		read        bool
	}{
		{"DISPLAY", false, true}, {"TMUX", true, true}, {"TMUX", false, false}, {"STY", false, false},
		{"SSH_CONNECTION", true, false}, {"SSH_TTY", true, false}, {"SSH_CLIENT", true, false},
	} {
		l := local{tmux: tmux.Options{FocusEvents: c.focusEvents}}
		why := l.whyNoGamepad(func(name string) string { return map[string]string{c.variable: "set"}[name] })
		if (why == "") != c.read {
			t.Errorf("%+v: %q", c, why)
		}
	}
}
