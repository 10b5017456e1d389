package probe

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/term"
)

// Tmux is what tmux says of its options, and of the terminals outside it.
type Tmux struct {
	FocusEvents bool
	// EscapeTime is in milliseconds.
	EscapeTime int
	TmuxClient
}

// TmuxClient is a terminal that is attached to tmux, or what several have in common.
type TmuxClient struct {
	Attached  bool
	trueColor bool
	utf8      bool
	// outer is the terminal's name, with its version if it gave one.
	outer string
}

const (
	tmuxOptionsFormat = "#{focus-events};#{escape-time}"
	tmuxClientFormat  = "#{client_termfeatures};#{client_utf8};#{client_termname};#{client_termtype}"
)

// AskTmux returns the zero value if tmux does not answer, since the first frame is waiting.
// It waits long enough that a busy machine gets the same picture as an idle one.
func AskTmux(ctx context.Context) Tmux {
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
func parseTmux(answer string) Tmux {
	options, clients, _ := strings.Cut(answer, "\n")
	focusEvents, escapeTime, _ := strings.Cut(options, ";")
	state := Tmux{FocusEvents: focusEvents == "1"}
	state.EscapeTime, _ = strconv.Atoi(escapeTime) // Zero gives no advice.
	for line := range strings.Lines(clients) {
		state.TmuxClient = state.inCommonWith(parseTmuxClient(strings.TrimSpace(line)))
	}
	return state
}

// parseTmuxClient returns the zero value for a line that describes no terminal.
func parseTmuxClient(line string) TmuxClient {
	fields := strings.Split(line, ";")
	if len(fields) < strings.Count(tmuxClientFormat, "#") {
		return TmuxClient{}
	}
	features, utf8, termName, termType := fields[0], fields[1], fields[2], fields[3]
	// tmux leaves RGB out of the features when the terminfo entry already has it.
	outerEnv := map[string]string{"TERM": termName}
	getenv := func(name string) string { return outerEnv[name] }
	outer, _ := Detect(getenv) // A dumb terminal has no true colour.
	return TmuxClient{
		Attached:  true,
		trueColor: outer.Depth == term.TrueColor || slices.Contains(strings.Split(features, ","), "RGB"),
		utf8:      utf8 != "0",
		outer:     cmp.Or(termType, outer.Hint),
	}
}

// inCommonWith is what two terminals that show the same pane can both do.
func (t TmuxClient) inCommonWith(other TmuxClient) TmuxClient {
	if !t.Attached || !other.Attached {
		return cmp.Or(t, other)
	}
	t.trueColor = t.trueColor && other.trueColor
	t.utf8 = t.utf8 && other.utf8
	if t.outer != other.outer {
		t.outer = ""
	}
	return t
}

// Correct fixes what Detect found. Under tmux the environment describes the terminal that tmux was started in,
// and not the one attached now. It matters because tmux rounds true colour badly for a terminal that lacks it.
func (t TmuxClient) Correct(terminal Terminal) Terminal {
	if !t.Attached {
		return terminal
	}
	terminal.Outer = t.outer
	if !t.utf8 {
		terminal.ASCII = true
	}
	if terminal.DepthIsFinal {
		return terminal
	}
	terminal.DepthIsFinal = true
	terminal.Depth = term.Colors256
	if t.trueColor {
		terminal.Depth = term.TrueColor
	}
	return terminal
}
