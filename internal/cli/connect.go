package cli

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"neonbreak/internal/app"
	"neonbreak/internal/game"
	"neonbreak/internal/online/netplay"
	"neonbreak/internal/online/sshclient"
	"neonbreak/internal/online/wire"
	"neonbreak/term/plain"
)

type connectCommand struct {
	display displayFlags
	launch  remoteLaunch
	ssh     string
	port    uint16
	inspect string
	// ending is one that the server has not had, from a link's loss until the player has logged in again.
	ending *netplay.Ending
}

func newConnect() *cobra.Command {
	var c connectCommand
	cmd := &cobra.Command{
		Use:   "connect [USER@]HOST [play MODE | join CODE | watch [CODE]]",
		Short: "Play on a server as if it were this machine",
		Long: "Play on a server as if it were this machine: the game is drawn and heard here, and answers at once.\n" +
			"It logs in with your own ssh, so your name and scores are those that you have with plain ssh.",
		Example: "  neonbreak connect -p 2222 example.org\n  neonbreak connect -p 2222 example.org join K7QM2",
		Args:    cobra.MatchAll(needs("a HOST"), cobra.MaximumNArgs(3), checkConnectArgs, checkGameFlags),
		RunE:    does(c.run),
	}
	flags := cmd.Flags()
	c.display.add(flags)
	c.launch.add(cmd)
	flags.StringVar(&c.ssh, "ssh", "ssh", "the `COMMAND` that logs in, with any options of its own")
	flags.Uint16VarP(&c.port, "port", "p", 0, "the server's `PORT` (default: what ssh would use)")
	flags.StringVar(&c.inspect, "inspect", "",
		"write the state of every tick that is shown to `FILE`, as lines of JSON")
	return cmd
}

func checkConnectArgs(cmd *cobra.Command, args []string) error {
	if _, err := sshclient.ParseAddress(args[0]); err != nil || len(args) == 1 {
		return err
	}
	switch args[1] {
	case "play":
		return modeArgument(game.Modes())(cmd, args[2:])
	case "join":
		if len(args) == 2 {
			return errors.New("join needs the code of a room")
		}
	case "watch":
	default:
		return errors.New("unknown command " + plain.Unknown(args[1], []string{"play", "join", "watch"}))
	}
	return nil
}

func (c *connectCommand) run(cmd *cobra.Command, args []string) (err error) {
	config, err := c.display.config()
	if err != nil {
		return err
	}
	server, err := c.server(args[0])
	if err != nil {
		return usageError{err}
	}
	if !haveTerminal() {
		return errNoTerminal
	}
	if c.inspect != "" {
		log, createErr := createInspector(c.inspect)
		if createErr != nil {
			return createErr
		}
		config.Shown = log.observe
		config.Viewed = log.AddViews()
		defer func() { err = errors.Join(err, log.Close()) }()
	}
	server.OverrideConfig(netplay.Command)
	words := args[1:]
	err = c.play(cmd, server, config, words)
	for errors.Is(err, netplay.ErrNeedsLogin) {
		// The server keeps the seat, and ssh can ask its questions now that it has the terminal.
		fmt.Fprintln(cmd.ErrOrStderr(), whyLogInAgain(err))
		words = nil
		err = c.play(cmd, server, config, words)
	}
	if c.ending != nil {
		fmt.Fprintln(cmd.ErrOrStderr(), endingLost)
	}
	if errors.Is(err, netplay.ErrIncompatible) {
		return fallBack(cmd, server, withFlags(words, cmd.Flags()), err)
	}
	return err
}

// server lets --port win over a port in the address, as ssh does.
func (c *connectCommand) server(address string) (sshclient.Server, error) {
	server, err := sshclient.ParseAddress(address)
	if err != nil {
		return server, err
	}
	server.Port = cmp.Or(c.port, server.Port)
	server.Program, err = sshclient.SplitCommand(c.ssh, runtime.GOOS)
	if err != nil || len(server.Program) == 0 {
		return server, errors.New("--ssh needs a command, with its quotes closed")
	}
	return server, nil
}

// play runs the game until the player quits or no link can be made. words is the command after the host.
func (c *connectCommand) play(cmd *cobra.Command, server sshclient.Server, config app.Config, words []string) error {
	l, err := newLocal()
	if err != nil {
		return err
	}
	defer l.close()
	link := netplay.Config{Guard: l.guard, Dial: dialer(server, cmd), Ending: c.ending}
	switch {
	case len(words) == 0:
	case words[0] == "play":
		link.Enter = wire.Action{Verb: wire.Leave}
	default:
		link.Enter = wire.Action{Verb: wire.Verb(words[0]), Text: strings.Join(words[1:], "")}
	}
	dialing, stop := signal.NotifyContext(l.ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	client, err := netplay.Connect(dialing, link)
	stop()
	if err != nil {
		return err
	}
	c.ending = nil
	// The seat is kept for a player who did not choose to go.
	defer func() { client.Close(err == nil) }()
	context.AfterFunc(client.Context(), func() { l.cancel(context.Cause(client.Context())) })
	config.Files = client
	config.Online = &app.Online{Lobby: client, Boards: client, IdleLimit: client.IdleLimit()}
	if len(words) > 0 && words[0] == "play" {
		config.Launch, err = c.launch.launch(words[1:], &config)
		if err != nil {
			return err
		}
	}
	_, err = l.run(cmd, config)
	if errors.Is(err, netplay.ErrNeedsLogin) {
		c.ending = client.PendingEnding()
	} else {
		deliverEnding(client, cmd.ErrOrStderr())
	}
	return err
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
