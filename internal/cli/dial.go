package cli

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/online/netplay"
	"neonbreak/internal/online/sshclient"
)

// rescue switches off all that the game switches on in a terminal.
const rescue = "\x1b[<9u" + ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseButtonEvent + ansi.ResetModeMouseNormal +
	ansi.ResetModeMouseExtSgr + ansi.ResetModeFocusEvent + ansi.ResetModeBracketedPaste +
	ansi.ResetModeAltScreenSaveCursor + ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetStyle

// errHostKey needs a login with the terminal, where ssh shows the new key, and asks about it if it may.
var errHostKey = fmt.Errorf("%w: ssh does not trust the server's host key", netplay.ErrNeedsLogin)

// whyLogInAgain is what the player reads before ssh gets the terminal back.
func whyLogInAgain(cause error) string {
	if errors.Is(cause, errHostKey) {
		return "The link was lost, and the server now has a host key that ssh does not trust."
	}
	return "The link was lost. Log in again to get your seat back."
}

// dialer opens links with the user's ssh. Only the first may use the terminal, since the game has it after that.
func dialer(server sshclient.Server, terminal io.Writer) func(first bool) (io.ReadWriteCloser, error) {
	return func(first bool) (io.ReadWriteCloser, error) {
		var messages io.Writer
		if first {
			messages = terminal
		}
		stream, err := server.Open(netplay.Command, messages)
		if err != nil {
			return nil, fmt.Errorf("%w; install OpenSSH, or name your ssh with --ssh", err)
		}
		return &linkStream{Stream: stream, first: first}, nil
	}
}

// linkStream says what the end of an ssh means for a link.
type linkStream struct {
	*sshclient.Stream
	first bool
}

func (s *linkStream) Read(into []byte) (int, error) {
	n, err := s.Stream.Read(into)
	var ended *sshclient.ExitError
	switch {
	case !errors.As(err, &ended):
	case ended.Status == exitUsage:
		err = fmt.Errorf("%w: it is too old for connect", netplay.ErrIncompatible)
	case ended.HostKeyRefused && !s.first:
		err = errHostKey
	case ended.LoginRefused && !s.first:
		err = netplay.ErrNeedsLogin
	}
	return n, err
}

// runPlainSSH gives the terminal to ssh, and then undoes whatever a lost link has left switched on.
func runPlainSSH(server sshclient.Server, words []string) error {
	interrupts := make(chan os.Signal, 1)
	signal.Notify(interrupts, os.Interrupt)
	defer signal.Stop(interrupts)
	ssh := server.Interactive(words)
	ssh.Stdin = os.Stdin
	ssh.Stdout = os.Stdout
	ssh.Stderr = os.Stderr
	if err := ssh.Run(); err != nil {
		fmt.Fprint(os.Stdout, rescue)
		return fmt.Errorf("ssh: %w", err)
	}
	return nil
}
