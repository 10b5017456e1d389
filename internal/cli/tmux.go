package cli

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/app/picture"
	"neonbreak/term"
)

// tmuxState is what tmux says of its options, and of the terminals outside it.
type tmuxState struct {
	focusEvents bool
	// escapeTime is in milliseconds.
	escapeTime int
	tmuxClient
}

// tmuxClient is a terminal that is attached to tmux, or what several have in common.
type tmuxClient struct {
	attached  bool
	trueColor bool
	utf8      bool
	// outer is the terminal's name, with its version if it gave one.
	outer string
}

const (
	tmuxOptionsFormat = "#{focus-events};#{escape-time}"
	tmuxClientFormat  = "#{client_termfeatures};#{client_utf8};#{client_termname};#{client_termtype}"
)

// askTmux returns the zero value if tmux does not answer, since the first frame is waiting.
// It waits long enough that a busy machine gets the same picture as an idle one.
func askTmux(ctx context.Context) tmuxState {
	const timeout = 300 * time.Millisecond
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	query := exec.CommandContext(ctx, "tmux", "display-message", "-p", tmuxOptionsFormat, ";",
		"list-clients", "-t", os.Getenv("TMUX_PANE"), "-F", "#{?client_control_mode,,"+tmuxClientFormat+"}")
	query.WaitDelay = time.Millisecond
	out, _ := query.Output() // A failure leaves no lines.
	return parseTmux(string(out))
}

// parseTmux reads a line of options, and then a line for each client of the session.
func parseTmux(answer string) tmuxState {
	options, clients, _ := strings.Cut(answer, "\n")
	focusEvents, escapeTime, _ := strings.Cut(options, ";")
	state := tmuxState{focusEvents: focusEvents == "1"}
	state.escapeTime, _ = strconv.Atoi(escapeTime) // Zero gives no advice.
	for line := range strings.Lines(clients) {
		state.tmuxClient = state.inCommonWith(parseTmuxClient(strings.TrimSpace(line)))
	}
	return state
}

// parseTmuxClient returns the zero value for a line that describes no terminal.
func parseTmuxClient(line string) tmuxClient {
	fields := strings.Split(line, ";")
	if len(fields) < strings.Count(tmuxClientFormat, "#") {
		return tmuxClient{}
	}
	features, utf8, termName, termType := fields[0], fields[1], fields[2], fields[3]
	// tmux leaves RGB out of the features when the terminfo entry already has it.
	outerEnv := map[string]string{"TERM": termName}
	getenv := func(name string) string { return outerEnv[name] }
	outer, _ := term.Detect(getenv)
	return tmuxClient{
		attached:  true,
		trueColor: outer.Depth == term.TrueColor || slices.Contains(strings.Split(features, ","), "RGB"),
		utf8:      utf8 != "0",
		outer:     cmp.Or(termType, picture.Detect(getenv).Hint),
	}
}

// inCommonWith is what two terminals that show the same pane can both do.
func (t tmuxClient) inCommonWith(other tmuxClient) tmuxClient {
	if !t.attached || !other.attached {
		return cmp.Or(t, other)
	}
	t.trueColor = t.trueColor && other.trueColor
	t.utf8 = t.utf8 && other.utf8
	if t.outer != other.outer {
		t.outer = ""
	}
	return t
}

// correct fixes a profile made from the environment, which under tmux describes the terminal that tmux was started
// in and not the one attached now. It matters because tmux rounds true colour badly for a terminal that lacks it.
func (t tmuxClient) correct(profile term.Profile) term.Profile {
	if !t.attached {
		return profile
	}
	if !t.utf8 {
		profile.ASCII = true
	}
	if profile.DepthIsFinal {
		return profile
	}
	profile.DepthIsFinal = true
	profile.Depth = term.Colors256
	if t.trueColor {
		profile.Depth = term.TrueColor
	}
	return profile
}

// followTmux tells the player's App whenever other terminals are attached, until ctx ends.
// It has to keep asking, since tmux sends a pane nothing when a window of the same size attaches.
func (l *local) followTmux(ctx context.Context, player *app.App) {
	const interval = 2 * time.Second
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	known := l.tmux.tmuxClient
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		client := askTmux(ctx).tmuxClient
		if client.attached && client != known {
			known = client
			player.Reattach(ctx, client.outer, client.correct(l.detected))
		}
	}
}
