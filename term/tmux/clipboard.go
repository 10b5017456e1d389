package tmux

import (
	"context"

	"github.com/charmbracelet/x/ansi"
)

// Copy puts text in a paste buffer, and has tmux send it on to its terminal's clipboard. That works with tmux's
// default options, under which it drops a program's own request to set the clipboard.
func Copy(ctx context.Context, text string) error {
	_, err := run(ctx, timeout, "set-buffer", "-w", "--", text)
	return err
}

// CopyPast is the sequence that sets the clipboard of the terminal outside a tmux that is on another machine.
// That tmux must allow passthrough.
func CopyPast(text string) string { return wrapped(ansi.SetSystemClipboard(text)) }
