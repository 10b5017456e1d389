package probe_test

import (
	"errors"
	"strings"
	"testing"

	"neonbreak/term"
	"neonbreak/term/probe"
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
		detected, err := probe.Detect(environment(c.env...))
		p := probe.Probe{Terminal: detected}
		for _, answer := range c.answers {
			p.Learn(answer)
		}
		if err != nil || p.Depth != c.depth || p.ASCII != c.ascii {
			t.Errorf("%q then %q: got %+v, %v", c.env, c.answers, p, err)
		}
	}
	if _, err := probe.Detect(environment("TERM", "dumb")); err == nil {
		t.Error("TERM=dumb was accepted")
	}
}

func TestDetectKnowsSSH(t *testing.T) {
	for variable, want := range map[string]bool{"SSH_CONNECTION": true, "SSH_TTY": true, "SSH_AUTH_SOCK": false} {
		profile, err := probe.Detect(environment("TERM", "xterm", variable, "set"))
		if err != nil || profile.Remote != want {
			t.Errorf("with %s set, Remote is %v, want %v (error: %v)", variable, profile.Remote, want, err)
		}
	}
}

func TestAnyWrongAnswerToTheWidthProbeMeansASCII(t *testing.T) {
	for answer, want := range map[string]bool{
		"\x1b[2;2R": false, "\x1b[3;2R": true, "\x1b[2;1R": true, "\x1b[2;3R": true, "\x1b[1;1R": true,
		"\x1b[1;5R": false, "\x1b[6;20;10t": false,
	} {
		var p probe.Probe
		p.Learn(answer)
		if p.ASCII != want {
			t.Errorf("after %q, ASCII is %v", answer, p.ASCII)
		}
	}
}

// fakeSender is confirmed by its own name. A test that reaches its other methods panics.
type fakeSender struct {
	term.ImageSender
	name string
	err  error
}

func (s fakeSender) Name() string                { return s.name }
func (s fakeSender) Query() (string, error)      { return s.name + "?", s.err }
func (s fakeSender) Confirms(answer string) bool { return answer == s.name }
func (s fakeSender) Release() string             { return "" }

func TestWaysToSendImagesAreAskedAboutInTurn(t *testing.T) {
	const ask, attributes = "\x1b[c", "\x1b[?62;4c"
	for answer, want := range map[string]probe.Support{"c": probe.Supported, "b": probe.Unsupported} {
		p := probe.Probe{Terminal: probe.Terminal{Identified: true}}
		broken := fakeSender{name: "a", err: errors.ErrUnsupported}
		asked := p.AskImages(broken, fakeSender{name: "b"}, fakeSender{name: "c"})
		asked += p.Learn("no") + p.Learn(attributes)
		if asked != "b?"+ask+"c?"+ask || p.Answered() {
			t.Fatalf("asked %q, and Answered is %v", asked, p.Answered())
		}
		p.Learn(answer)
		p.Learn(attributes)
		confirmed := p.ImageWay == "c" && p.Sender() != nil
		if p.Images != want || confirmed != (want == probe.Supported) || p.ImageErr != nil || !p.Answered() {
			t.Errorf("after %q: got %+v", answer, p)
		}
	}
}

func TestTerminalAppIsAskedNothingThatItWouldPrint(t *testing.T) {
	const terminalApp, xterm = "\x1b[>1;95;0c", "\x1b[>41;379;0c"
	for _, c := range []struct {
		variable, value, version string
		first, later             bool
	}{
		{variable: "TERM_PROGRAM", value: "Apple_Terminal", version: terminalApp},
		{variable: "SSH_TTY", value: "set", version: terminalApp},
		{variable: "SSH_TTY", value: "set", version: xterm, later: true},
		{variable: "TERM_PROGRAM", value: "vscode", version: xterm, first: true},
	} {
		detected, _ := probe.Detect(environment("TERM", "xterm-256color", c.variable, c.value))
		p := probe.Probe{Terminal: detected}
		printed := func(asked string) bool { return strings.Contains(asked, "$p") || strings.Contains(asked, "\x1bP") }
		first := printed(p.Questions(p.Profile))
		later := printed(p.Learn(c.version))
		if first != c.first || later != c.later || p.Identified == later {
			t.Errorf("%+v: asked first %t and later %t, and Identified is %t", c, first, later, p.Identified)
		}
		p.Learn(c.version)
		askedAboutImages := p.AskImages(fakeSender{name: "a"}) != ""
		if !p.Identified || askedAboutImages != (c.version == xterm) {
			t.Errorf("%+v: asked about images: %t", c, askedAboutImages)
		}
	}
}

func TestZellijIsAMultiplexerThatPassesNoImagesOn(t *testing.T) {
	for _, c := range []struct{ variable, name, want string }{
		{"ZELLIJ", "", "zellij"}, {"OTHER", "Zellij(4301)", "zellij"}, {"ZELLIJ", "kitty(0.48.0)", ""},
	} {
		detected, _ := probe.Detect(environment("TERM", "xterm-kitty", c.variable, "0"))
		p := probe.Probe{Terminal: detected}
		if c.name != "" {
			p.Learn("\x1bP>|" + c.name + "\x1b\\")
		}
		if p.Multiplexer != c.want || (p.MultiplexerObstacle() == nil) != (c.want == "") {
			t.Errorf("%+v: got %q, and %v", c, p.Multiplexer, p.MultiplexerObstacle())
		}
	}
}
