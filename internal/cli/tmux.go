package cli

import (
	"context"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/term"
)

// tmuxClient is what tmux knows of the terminal outside it.
type tmuxClient struct {
	attached, rgb, utf8, focusEvents bool
	escapeTime                       int
}

// askTmux gives up soon, since the first frame is waiting.
func askTmux() tmuxClient {
	const patience = 35 * time.Millisecond
	const format = "#{client_termfeatures};#{client_utf8};#{focus-events};#{escape-time};#{client_termname}"
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	ask := exec.CommandContext(ctx, "tmux", "display-message", "-p", format)
	ask.WaitDelay = time.Millisecond
	out, _ := ask.Output() // A failure leaves too few fields.
	fields := strings.Split(strings.TrimSpace(string(out)), ";")
	if len(fields) != strings.Count(format, "#") {
		return tmuxClient{}
	}
	escapeTime, _ := strconv.Atoi(fields[3]) // Zero gives no advice.
	// tmux leaves RGB out of the features when the terminfo entry already has it.
	outer, _ := term.Detect(func(name string) string { return map[string]string{"TERM": fields[4]}[name] })
	return tmuxClient{
		attached: fields[0] != "", rgb: outer.Depth == term.TrueColor || slices.Contains(strings.Split(fields[0], ","), "RGB"),
		utf8: fields[1] != "0", focusEvents: fields[2] == "1", escapeTime: escapeTime,
	}
}

// improve overrules the environment, which tmux keeps from whoever started it.
// Sending true colour to a tmux that must round it turns the glow to mud.
func (t tmuxClient) improve(profile *term.Profile) {
	if !t.attached {
		return
	}
	profile.ASCII = profile.ASCII || !t.utf8
	if !profile.DepthIsFinal {
		profile.Depth, profile.DepthIsFinal = term.Colors256, true
		if t.rgb {
			profile.Depth = term.TrueColor
		}
	}
}
