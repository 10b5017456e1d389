package cli

import (
	"context"
	"os"

	"neonbreak/input/gamepad"
)

// whyNoGamepad is empty if this machine's gamepads belong to whoever is looking at the terminal.
// A pad reaches every program at once, so the game must be able to tell when it has lost the focus.
func (l *local) whyNoGamepad(getenv func(string) string) string {
	switch {
	case getenv("SSH_CONNECTION") != "" || getenv("SSH_TTY") != "" || getenv("SSH_CLIENT") != "":
		return "not read over SSH"
	case getenv("TMUX") != "" && !l.tmux.FocusEvents:
		return "not read until tmux has focus-events on"
	case getenv("STY") != "":
		return "not read in screen, which hides the focus"
	}
	return ""
}

// watchGamepads is nil where none may be read.
func (l *local) watchGamepads(ctx context.Context) <-chan gamepad.Report {
	if l.whyNoGamepad(os.Getenv) != "" {
		return nil
	}
	return gamepad.System().Watch(ctx, l.guard)
}

func (l *local) describeGamepads() (text string, denied bool) {
	if why := l.whyNoGamepad(os.Getenv); why != "" {
		return why, false
	}
	return gamepad.System().Describe()
}
