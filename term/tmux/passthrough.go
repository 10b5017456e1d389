package tmux

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"
)

const (
	option = "allow-passthrough"
	// tmux drops a sequence of more than a mebibyte. This leaves room for a frame's text.
	largestFrame = 900 << 10
)

// appendWrapped appends sequences in the form in which tmux hands them to the terminal.
func appendWrapped(out, sequences []byte) []byte {
	const begin, end, escape = "\x1bPtmux;", "\x1b\\", "\x1b"
	out = append(out, begin...)
	for piece := range bytes.SplitAfterSeq(sequences, []byte(escape)) {
		out = append(out, piece...)
		if bytes.HasSuffix(piece, []byte(escape)) {
			out = append(out, escape...)
		}
	}
	return append(out, end...)
}

func wrapped(sequences string) string {
	if sequences == "" {
		return ""
	}
	return string(appendWrapped(nil, []byte(sequences)))
}

// answerKeyBinding matches a binding of a key that tmux takes a part of the terminal's answers for.
var answerKeyBinding = regexp.MustCompile(`(?m)^bind-key +(-r +)?-T root +["']?(M-[\[_\\])`)

// passthrough is the pane's permission to reach the terminal outside.
type passthrough struct {
	isOpen bool
	// keeper is a tmux command that has turned the option on, and puts it back when its input ends. That way it is
	// put back even if this process is killed. It is nil if the option was on already.
	keeper *exec.Cmd
	input  io.Closer
	// restore is the command that puts the option back.
	restore []string
}

func (p *passthrough) open(pane string) error {
	if p.isOpen {
		return nil
	}
	answer, err := run(context.Background(), timeout, "display-message", "-p", "-t", pane, formatOf(option), ";",
		"show-options", "-pq", "-t", pane, option, ";", "list-keys")
	if err != nil {
		return fmt.Errorf("ask tmux about %s: %w", option, err)
	}
	if binding := answerKeyBinding.FindStringSubmatch(answer); binding != nil {
		return fmt.Errorf("tmux would take the terminal's answers for the key %s, which is bound", binding[2])
	}
	inForce, rest, _ := strings.Cut(answer, "\n")
	if inForce == "0" || inForce == "off" {
		restore := []string{"set-option", "-pu", "-t", pane, option}
		if strings.HasPrefix(rest, option) {
			restore = []string{"set-option", "-p", "-t", pane, option, "off"}
		}
		err = p.startKeeper(pane, restore)
	}
	p.isOpen = err == nil
	return err
}

func (p *passthrough) startKeeper(pane string, restore []string) error {
	const done = "on"
	turnOn := []string{"set-option", "-p", "-t", pane, option, "on", ";", "display-message", "-p", done, ";"}
	waitForEndOfInput := []string{"source-file", "-", ";"}
	keeper := exec.Command("tmux", slices.Concat(turnOn, waitForEndOfInput, restore)...)
	keeper.SysProcAttr = ownSession()
	input, inputErr := keeper.StdinPipe()
	output, outputErr := keeper.StdoutPipe()
	if err := errors.Join(inputErr, outputErr, keeper.Start()); err != nil {
		return fmt.Errorf("turn on tmux's %s: %w", option, err)
	}
	p.keeper, p.input, p.restore = keeper, input, restore
	watchdog := p.watch()
	line, _ := bufio.NewReader(output).ReadString('\n') // Any failure leaves the line empty.
	watchdog.Stop()
	if line != done+"\n" {
		p.close()
		return fmt.Errorf("tmux did not turn on %s", option)
	}
	return nil
}

// watch kills the keeper unless it is stopped in time, so that a tmux that hangs does not hang the game.
func (p *passthrough) watch() *time.Timer {
	process := p.keeper.Process
	return time.AfterFunc(timeout, func() { _ = process.Kill() }) // It may have ended already.
}

func (p *passthrough) close() {
	if p.keeper != nil {
		watchdog := p.watch()
		err := errors.Join(p.input.Close(), p.keeper.Wait())
		watchdog.Stop()
		if err != nil {
			// This fails too if the pane has gone, and its options with it.
			_, _ = run(context.Background(), timeout, p.restore...)
		}
	}
	*p = passthrough{}
}
