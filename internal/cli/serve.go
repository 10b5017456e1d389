package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"runtime/debug"

	"github.com/spf13/cobra"

	"neonbreak/internal/app"
	"neonbreak/internal/game/race"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/sshserver"
)

type serveCommand struct {
	config  sshserver.Config
	listen  string
	public  string
	metrics string
	motd    string
	logJSON bool
}

func newServe() *cobra.Command {
	s := serveCommand{config: sshserver.Config{Limits: sshserver.DefaultLimits(), Seed: randomSeed, Handle: runRemote}}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the game for anyone with an SSH client",
		Long: "Host the game for anyone with an SSH client. Anyone can ask ssh HOST who and ssh HOST rooms.\n" +
			"The keys in --admin-keys can also run the admin commands below.\n" + adminOperands,
		Example: adminUsages(),
		Args:    cobra.NoArgs,
		RunE:    does(s.run),
	}
	flags := cmd.Flags()
	limits := &s.config.Limits
	flags.StringVar(&s.listen, "listen", "127.0.0.1:2222", "the `ADDRESS` and port to listen on")
	flags.StringVar(&s.config.Data, "data", "",
		"keep the host key, scores and players in `DIR` (default: server, in the data folder)")
	flags.StringVar(&s.config.AuthorizedKeys, "authorized-keys", "", "let in only the public keys in `FILE`")
	flags.StringVar(&s.config.AdminKeys, "admin-keys", "", "let the public keys in `FILE` run admin commands")
	flags.StringVar(&s.metrics, "metrics", "",
		"serve Prometheus metrics at /metrics on `ADDRESS`, such as 127.0.0.1:9222 (default: off)")
	flags.StringVar(&s.public, "public", "",
		"the `HOST[:PORT]` to put in invitations (default: the address that each player came in on)")
	flags.StringVar(&s.motd, "motd", "", "greet players in the lobby with the text in `FILE`")
	flags.BoolVar(&s.logJSON, "log-json", false, "write the log as JSON")
	flags.IntVar(&limits.Players, "max-players", limits.Players, "players at once")
	flags.IntVar(&limits.PerAddress, "max-per-address", limits.PerAddress,
		"connections from one address; loopback is exempt")
	flags.IntVar(&limits.Channels, "max-channels", limits.Channels, "sessions on one connection")
	flags.IntVar(&limits.Cols, "max-cols", limits.Cols, "widest window drawn")
	flags.IntVar(&limits.Rows, "max-rows", limits.Rows, "tallest window drawn")
	flags.DurationVar(&limits.Handshake, "handshake-timeout", limits.Handshake, "time to log in and send a command")
	flags.DurationVar(&limits.Idle, "idle-timeout", limits.Idle,
		"time that a player may send no input, unless they watch or wait in a room")
	flags.DurationVar(&limits.ChatGap, "chat-gap", limits.ChatGap, "least time between a player's lines of chat")
	_ = cmd.RegisterFlagCompletionFunc("metrics", cobra.NoFileCompletions) // It fails only for a missing flag.
	return cmd
}

func (s *serveCommand) checkFlags() error {
	limits := s.config.Limits
	positive := min(limits.Players, limits.PerAddress, limits.Channels) > 0 && min(limits.Handshake, limits.Idle) > 0
	if !positive || limits.Cols < app.MinCols || limits.Rows < app.MinRows {
		return fmt.Errorf("each limit must be more than zero, and the window at least %dx%d", app.MinCols, app.MinRows)
	}
	if _, _, err := net.SplitHostPort(s.listen); err != nil {
		return errors.New("--listen needs an address and a port, such as 0.0.0.0:2222")
	}
	if _, _, err := net.SplitHostPort(s.metrics); err != nil && s.metrics != "" {
		return errors.New("--metrics needs an address and a port, such as 127.0.0.1:9222")
	}
	if s.public == "" {
		return nil
	}
	var err error
	s.config.Public, err = sshserver.ParseAddress(s.public)
	if err != nil {
		return fmt.Errorf("--public: %w", err)
	}
	return nil
}

func (s *serveCommand) run(cmd *cobra.Command, _ []string) error {
	// Play makes almost no garbage, so collecting early costs little time and saves much memory.
	const gcPercent = 10
	if err := s.checkFlags(); err != nil {
		return usageError{err}
	}
	if err := s.readWelcome(); err != nil {
		return fmt.Errorf("--motd: %w", err)
	}
	s.config.Data = cmp.Or(s.config.Data, filepath.Join(folders().Data, "server"))
	log, flushLog := sshserver.NewLog(cmd.ErrOrStderr(), s.logJSON)
	defer flushLog()
	s.config.Log = log
	s.config.Ladders = race.NewLadders(s.config.Data)
	ctx, release := catchServerSignals(cmd.Context(), s.config.Log)
	defer release()
	server, err := sshserver.New(s.config)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", s.listen)
	if err != nil {
		return fmt.Errorf("%w; choose another address with --listen", err)
	}
	defer listener.Close()
	if s.metrics != "" {
		server.Metrics, err = net.Listen("tcp", s.metrics)
		if err != nil {
			return fmt.Errorf("%w; choose another address with --metrics", err)
		}
	}
	hideEnvironment()
	relaxTimers()
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(gcPercent)
	}
	printWelcome(cmd.OutOrStdout(), listener.Addr().(*net.TCPAddr), server)
	s.config.Log.Info("listening", "address", listener.Addr().String(), "data", s.config.Data)
	defer s.config.Log.Info("stopped")
	err = server.Serve(ctx, listener)
	if cause := context.Cause(ctx); errors.Is(cause, errAborted) {
		return errors.Join(cause, err)
	}
	return err
}

func (s *serveCommand) readWelcome() error {
	if s.motd == "" {
		s.config.Welcome = lobby.DefaultWelcome()
		return nil
	}
	file, err := os.Open(s.motd)
	if err != nil {
		return err
	}
	defer file.Close()
	s.config.Welcome, err = lobby.ReadWelcome(file)
	return err
}

// printWelcome tells the host how to connect, and who else can.
func printWelcome(out io.Writer, at *net.TCPAddr, server *sshserver.Server) {
	address := server.Public
	if hostname, err := os.Hostname(); err == nil && at.IP.IsUnspecified() {
		address.Host = cmp.Or(address.Host, hostname)
	}
	fmt.Fprintf(out, "To play:   %s\nHost key:  %s\n", address.Or(at).Command("ssh"), server.Fingerprint())
	if server.Metrics != nil {
		fmt.Fprintf(out, "Metrics:   http://%s/metrics\n", server.Metrics.Addr())
	}
	if at.IP.IsLoopback() {
		fmt.Fprintf(out, "Only this machine can connect. To open it to others: neonbreak serve --listen 0.0.0.0:%d\n",
			at.Port)
	} else if server.AuthorizedKeys == "" {
		fmt.Fprintln(out, "Anyone who can reach this port can play. To choose who: --authorized-keys FILE")
	}
}
