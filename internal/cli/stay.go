package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"neonbreak/internal/app"
	"neonbreak/internal/game/live"
	"neonbreak/internal/online/netplay"
	"neonbreak/internal/online/sshclient"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
)

// These are why a login was given up: for Ctrl+C, and for a signal that asks the whole program to end.
var (
	errInterrupted = errors.New("interrupted")
	errTerminated  = errors.New("stopped by a signal")
)

// stay is a player's time on another machine's server, by connect or from the title.
type stay struct {
	local  *local
	cmd    *cobra.Command
	server sshclient.Server
	// config is what each login begins with. It follows the player's changes to the settings.
	config *app.Config
	// messages gets what ssh says while it has the terminal.
	messages io.Writer
	// launch is needed only for the command play.
	launch *remoteLaunch
	// ending is one that the server has not had, from a link's loss until the player has logged in again.
	ending *netplay.Ending
}

// run logs in as often as it takes. words is the command after the host, and flags are those that came with it.
func (s *stay) run(words []string, flags *pflag.FlagSet) error {
	s.server.OverrideConfig(netplay.Command)
	err := s.play(words)
	for errors.Is(err, netplay.ErrNeedsLogin) {
		// The server keeps the seat, and ssh can ask its questions now that it has the terminal.
		fmt.Fprintln(s.cmd.ErrOrStderr(), whyLogInAgain(err))
		words = nil
		err = s.play(words)
	}
	if s.ending != nil {
		fmt.Fprintln(s.cmd.ErrOrStderr(), endingLost)
	}
	// The server does not have the file of a ghost.
	if errors.Is(err, netplay.ErrIncompatible) && s.config.Ghost == nil {
		return fallBack(s.cmd, s.server, withFlags(words, flags), err)
	}
	return err
}

// play runs the game until the player quits or no link can be made. words is the command after the host.
func (s *stay) play(words []string) error {
	l := s.local
	link := netplay.Config{Guard: l.guard, Dial: dialer(s.server, s.messages), Ending: s.ending}
	switch {
	case len(words) == 0:
	case words[0] == "play":
		link.Enter = wire.Action{Verb: wire.Leave}
	default:
		link.Enter = wire.Action{Verb: wire.Verb(words[0]), Text: strings.Join(words[1:], "")}
	}
	client, err := s.dial(link)
	if err != nil {
		return err
	}
	s.ending = nil
	// The seat is kept for a player who did not choose to go.
	defer func() { client.Close(err == nil) }()
	ctx, cancel := context.WithCancelCause(l.ctx)
	defer cancel(nil)
	context.AfterFunc(client.Context(), func() { cancel(context.Cause(client.Context())) })
	s.remember()
	config := *s.config
	config.Files = client
	config.Online = &app.Online{Lobby: client, Boards: client, IdleLimit: client.IdleLimit()}
	switch {
	case len(words) == 0 || words[0] != "play":
	case config.Ghost != nil:
		config.Launch = new(live.Against(config.Ghost))
	default:
		config.Launch, err = s.launch.launch(words[1:], &config)
		if err != nil {
			return err
		}
	}
	player, err := l.run(ctx, s.cmd, config)
	if player != nil {
		player.HandOver(s.config)
	}
	if errors.Is(err, netplay.ErrNeedsLogin) {
		s.ending = client.PendingEnding()
	} else {
		deliverEnding(client, s.cmd.ErrOrStderr())
	}
	return err
}

// dial makes the first link, unless a signal comes first.
func (s *stay) dial(link netplay.Config) (*netplay.Client, error) {
	terminated, stopTerminated := signal.NotifyContext(s.local.ctx, syscall.SIGTERM, syscall.SIGHUP)
	defer stopTerminated()
	interrupted, stopInterrupted := signal.NotifyContext(terminated, os.Interrupt)
	defer stopInterrupted()
	client, err := netplay.Connect(interrupted, link)
	// Ctrl+C reaches ssh too, and its end may be noticed first.
	var ended *sshclient.ExitError
	sshInterrupted := errors.As(err, &ended) && ended.Status < 0
	switch {
	case err == nil || s.local.ctx.Err() != nil:
		return client, err
	case terminated.Err() != nil:
		return nil, errTerminated
	case interrupted.Err() != nil || sshInterrupted:
		return nil, errInterrupted
	}
	return nil, err
}

// remember puts the server on the list under Play together.
func (s *stay) remember() {
	if err := folders().RememberServer(save.Server{Host: s.server.Host, Port: s.server.Port}); err != nil {
		complain(s.cmd.ErrOrStderr(), fmt.Errorf("servers are not being remembered: %w", err))
	}
}

// fallBack asks first, since with plain ssh the server writes to the terminal.
func fallBack(cmd *cobra.Command, server sshclient.Server, words []string, reason error) error {
	complain(cmd.ErrOrStderr(), reason)
	fmt.Fprint(cmd.ErrOrStderr(),
		"Press Enter to have the server draw the game, as with plain ssh, or Ctrl+C to leave. ")
	if _, err := bufio.NewReader(cmd.InOrStdin()).ReadString('\n'); err != nil {
		return reason
	}
	return runPlainSSH(server, words)
}
