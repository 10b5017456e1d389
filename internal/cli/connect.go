package cli

import (
	"cmp"
	"errors"
	"runtime"

	"github.com/spf13/cobra"

	"neonbreak/internal/game"
	"neonbreak/internal/online/sshclient"
	"neonbreak/term/plain"
)

type connectCommand struct {
	display displayFlags
	launch  remoteLaunch
	against againstFlag
	ssh     string
	port    uint16
	inspect string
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
	c.against.add(flags)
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
	ghost, words, err := c.against.forConnect(args[1:])
	if err != nil {
		return err
	}
	config.Ghost = ghost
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
	l, err := newLocal()
	if err != nil {
		return err
	}
	defer l.close()
	visit := stay{local: l, cmd: cmd, server: server, config: &config, messages: cmd.ErrOrStderr(), launch: &c.launch}
	return visit.run(words, cmd.Flags())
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
