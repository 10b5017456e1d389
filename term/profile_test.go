package term_test

import (
	"testing"

	"neonbreak/term"
)

// environment is a getenv for the given names and values.
func environment(pairs ...string) func(string) string {
	return func(name string) string {
		for i := 0; i < len(pairs); i += 2 {
			if pairs[i] == name {
				return pairs[i+1]
			}
		}
		return ""
	}
}

func TestDetect(t *testing.T) {
	for _, c := range []struct {
		env     []string
		answers []string
		depth   term.Depth
		ascii   bool
	}{
		{env: []string{"TERM", "xterm-256color"}, depth: term.Colors256},
		{env: []string{"TERM", "xterm-256color", "COLORTERM", "truecolor"}, depth: term.TrueColor},
		{env: []string{"TERM", "xterm-kitty"}, depth: term.TrueColor},
		{env: []string{"TERM", "xterm"}, depth: term.Colors16},
		{env: []string{"TERM", "xterm"}, answers: []string{"\x1bP1$r0;48:2::1:2:3m\x1b\\"}, depth: term.TrueColor},
		{env: []string{"TERM", "xterm"}, answers: []string{"\x1bP1$r0;48;5;16m\x1b\\"}, depth: term.Colors16},
		{env: []string{"TERM", "xterm"}, answers: []string{"\x1bP1+r524742=38\x1b\\"}, depth: term.TrueColor},
		{env: []string{"TERM", "screen"}, answers: []string{"\x1bP>|tmux 3.3a\x1b\\"}, depth: term.Colors256},
		{env: []string{"TERM", "screen-256color", "COLORTERM", "truecolor"}, depth: term.Colors256},
		{
			env:     []string{"TERM", "xterm-kitty", "NO_COLOR", "1"},
			answers: []string{"\x1bP1+r524742=38\x1b\\"},
			depth:   term.Mono,
		},
		{env: []string{"TERM", "vt100"}, depth: term.Mono, ascii: true},
		{env: []string{"TERM", "linux", "LC_ALL", "C", "LANG", "en_GB.UTF-8"}, depth: term.Colors16, ascii: true},
		{env: []string{"TERM", "linux", "LANG", "de_DE.ISO-8859-1"}, depth: term.Colors16, ascii: true},
		{env: []string{"TERM", "linux"}, answers: []string{"\x1b[2;2R"}, depth: term.Colors16},
		{env: []string{"TERM", "linux"}, answers: []string{"\x1b[2;3R"}, depth: term.Colors16, ascii: true},
	} {
		profile, err := term.Detect(environment(c.env...))
		for _, answer := range c.answers {
			profile.Learn(answer)
		}
		if err != nil || profile.Depth != c.depth || profile.ASCII != c.ascii {
			t.Errorf("%q then %q: got %+v, %v", c.env, c.answers, profile, err)
		}
	}
	if _, err := term.Detect(environment("TERM", "dumb")); err == nil {
		t.Error("TERM=dumb was accepted")
	}
}

func TestDetectKnowsAnSSHSession(t *testing.T) {
	for variable, want := range map[string]bool{"SSH_CONNECTION": true, "SSH_TTY": true, "SSH_AUTH_SOCK": false} {
		profile, err := term.Detect(environment("TERM", "xterm", variable, "set"))
		if err != nil || profile.Remote != want {
			t.Errorf("with %s set, Remote is %v, want %v (error: %v)", variable, profile.Remote, want, err)
		}
	}
}
