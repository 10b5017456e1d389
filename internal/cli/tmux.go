package cli

import (
	"cmp"
	"context"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/internal/picture"
	"neonbreak/term"
)

// tmuxClient is what tmux knows of the terminal outside it.
type tmuxClient struct {
	attached    bool
	trueColor   bool
	utf8        bool
	focusEvents bool
	// escapeTime is in milliseconds.
	escapeTime int
	// outer is the terminal's name, with its version if it gave one.
	outer string
}

// askTmux returns the zero value if tmux does not answer, since the first frame is waiting.
// It waits long enough that a busy machine gets the same picture as an idle one.
func askTmux() tmuxClient {
	const timeout = 300 * time.Millisecond
	const format = "#{client_termfeatures};#{client_utf8};#{focus-events};#{escape-time};" +
		"#{client_termname};#{client_termtype}"
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	query := exec.CommandContext(ctx, "tmux", "display-message", "-p", format)
	query.WaitDelay = time.Millisecond
	out, _ := query.Output() // A failure leaves too few fields.
	fields := strings.Split(strings.TrimSpace(string(out)), ";")
	if len(fields) != strings.Count(format, "#") {
		return tmuxClient{}
	}
	features := fields[0]
	escapeTime, _ := strconv.Atoi(fields[3]) // Zero gives no advice.
	// tmux leaves RGB out of the features when the terminfo entry already has it.
	outerEnv := map[string]string{"TERM": fields[4]}
	getenv := func(name string) string { return outerEnv[name] }
	outer, _ := term.Detect(getenv)
	return tmuxClient{
		attached:    features != "",
		trueColor:   outer.Depth == term.TrueColor || slices.Contains(strings.Split(features, ","), "RGB"),
		utf8:        fields[1] != "0",
		focusEvents: fields[2] == "1",
		escapeTime:  escapeTime,
		outer:       cmp.Or(fields[5], picture.Detect(getenv).Hint),
	}
}

// correct fixes a profile made from the environment, which under tmux describes the terminal that tmux was started
// in and not the one attached now. It matters because tmux rounds true colour badly for a terminal that lacks it.
func (t tmuxClient) correct(profile *term.Profile) {
	if !t.attached {
		return
	}
	if !t.utf8 {
		profile.ASCII = true
	}
	if profile.DepthIsFinal {
		return
	}
	profile.DepthIsFinal = true
	profile.Depth = term.Colors256
	if t.trueColor {
		profile.Depth = term.TrueColor
	}
}
