package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"neonbreak/internal/app"
	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/online/netplay"
	"neonbreak/internal/online/sshserver"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/levels"
	"neonbreak/term/plain"
)

// remoteHelp has a place for the line about modes.
const remoteHelp = `neonbreak: a neon twin-stick arena shooter.

  ssh HOST                          the title screen
  ssh -t HOST play [MODE]           straight into a game
  ssh -t HOST join CODE             a friend's room
  ssh -t HOST watch [CODE]          a game in progress
  ssh HOST scores [MODE] [--json]   this server's boards
  ssh HOST catalog [--json]         challenges, and what you have met
  ssh HOST replay ID > run.replay   the replay of an entry
  ssh HOST sound CODE | PLAYER      your sound; CODE is in Options
  ssh HOST who | rooms [--json]     who is here, and the open rooms
  ssh HOST admin                    for the server's operator
  ssh HOST help

%s
play, join and watch take --picture, --ascii, --color, --keys, --steer and
--fps. play also takes --difficulty, --set, --hull, --weapon and --heat.
PLAYER can be "neonbreak listen", or "aplay -q -B 80000".
Your name, options, scores and unlocks follow your SSH key.
`

// remoteHelpText returns the help with the server's port in each example.
func remoteHelpText(address sshserver.Address) string {
	const width = 80
	names := game.Modes().Names()
	last := len(names) - 1
	modes := "MODE is " + strings.Join(names[:last], ", ") + " or " + names[last] + "."
	help := fmt.Sprintf(remoteHelp, ansi.Wordwrap(modes, width, ""))
	port := strings.TrimSuffix(address.Command("ssh"), address.Host)
	help = strings.ReplaceAll(help, "  ssh ", "  "+port)
	return help + "HOST is " + address.Host + ".\nFor sound and no lag: " + address.Command("neonbreak connect") + "\n"
}

// runRemote is the command line of an SSH session. It has a tree of commands of its own, so that no local command
// can be reached from here by mistake.
func runRemote(s *sshserver.Channel) int {
	root := newRemoteRoot(s)
	if err := checkRemoteCommand(root, s.Args); err != nil {
		complain(s.Stderr(), err)
		return exitUsage
	}
	return execute(root, s.Args, s.Stdout(), s.Stderr(), func(*cobra.Command) string { return "ssh HOST help" })
}

func newRemoteRoot(s *sshserver.Channel) *cobra.Command {
	root := &cobra.Command{Use: "ssh", SilenceErrors: true, SilenceUsage: true}
	root.RunE = does(func(cmd *cobra.Command, _ []string) error {
		if !s.HasTerminal() {
			return cmd.Help()
		}
		return s.Play(s.Config(), wire.Action{})
	})
	root.SetHelpFunc(func(cmd *cobra.Command, _ []string) {
		fmt.Fprint(cmd.OutOrStdout(), remoteHelpText(s.Address()))
	})
	root.CompletionOptions.DisableDefaultCmd = true
	root.AddCommand(
		remotePlay(s),
		remoteVisit(s, wire.Join, needsOne("the CODE of a room")),
		remoteVisit(s, wire.Watch, cobra.MaximumNArgs(1)),
		newCatalog(func() save.Player { return s.Config().Files }),
		newRemoteScores(s.Scores(), s.Ladders()),
		censusCommand("who", s.Census, printPeople),
		censusCommand("rooms", s.Census, printRooms),
		remoteAdmin(s),
		&cobra.Command{
			Use:  "replay",
			Args: needsOne("an ID from scores"),
			RunE: does(func(_ *cobra.Command, args []string) error { return sendReplay(s, args[0]) }),
		},
		&cobra.Command{
			Use:  netplay.Command,
			Args: cobra.NoArgs,
			RunE: does(func(*cobra.Command, []string) error { return s.ServeLink() }),
		},
		&cobra.Command{
			Use:  "sound",
			Args: needsOne("the CODE from Options"),
			RunE: does(func(_ *cobra.Command, args []string) error { return s.StreamSound(args[0]) }),
		},
	)
	return root
}

// checkRemoteCommand lets through only help and the root's own commands, which keeps out cobra's hidden ones.
func checkRemoteCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 || args[0] == "--help" || args[0] == "-h" {
		return nil
	}
	known := []string{"help"}
	for _, command := range root.Commands() {
		known = append(known, command.Name())
	}
	if !slices.Contains(known, args[0]) {
		forPeople := slices.DeleteFunc(known, func(name string) bool { return name == netplay.Command })
		return errors.New("unknown command " + plain.Unknown(args[0], forPeople))
	}
	return nil
}

func remotePlay(s *sshserver.Channel) *cobra.Command {
	var display displayFlags
	var flags remoteLaunch
	cmd := &cobra.Command{Use: "play", Args: modeArgument(game.Modes())}
	cmd.RunE = does(func(_ *cobra.Command, args []string) error {
		config := s.Config()
		if err := display.apply(&config); err != nil {
			return err
		}
		var err error
		config.Launch, err = flags.launch(args, &config)
		if err != nil {
			return err
		}
		return s.Play(config, wire.Action{})
	})
	display.add(cmd.Flags())
	flags.add(cmd)
	return cmd
}

// remoteLaunch is the flags of a solo game on a server.
type remoteLaunch struct {
	difficulty choice
	options    optionFlag
	loadout    loadoutFlags
}

func (r *remoteLaunch) add(cmd *cobra.Command) {
	r.options.add(cmd.Flags())
	r.loadout.add(cmd)
	r.difficulty.add(cmd.Flags(), "difficulty", levels.Difficulties(), "how hard the game is")
}

// launch is the game that the flags and the arguments of play describe.
func (r *remoteLaunch) launch(args []string, config *app.Config) (*live.Launch, error) {
	mode, err := modeOf(game.Modes(), args)
	if err != nil {
		return nil, err
	}
	request, err := r.options.request(mode, &r.difficulty, config.Settings.Difficulty)
	if err != nil {
		return nil, err
	}
	// The setup is only for checking the flags. The server makes the one that is played.
	setup, err := request.Setup(0, time.Now())
	if err != nil {
		return nil, err
	}
	if err := r.loadout.apply(&setup); err != nil {
		return nil, err
	}
	if err := r.loadout.checkUnlocked(config.Files); err != nil {
		return nil, err
	}
	request.Loadouts, request.Heat = setup.Loadouts, setup.Heat
	launch := &live.Launch{Request: request}
	return launch, continueCampaign(launch, config.Files, &r.difficulty, &r.loadout)
}

// remoteVisit makes a command that begins in someone else's room.
func remoteVisit(s *sshserver.Channel, verb wire.Verb, arguments cobra.PositionalArgs) *cobra.Command {
	var display displayFlags
	cmd := &cobra.Command{Use: string(verb), Args: arguments}
	cmd.RunE = does(func(_ *cobra.Command, args []string) error {
		config := s.Config()
		if err := display.apply(&config); err != nil {
			return err
		}
		return s.Play(config, wire.Action{Verb: verb, Text: strings.Join(args, "")})
	})
	display.add(cmd.Flags())
	return cmd
}

func sendReplay(s *sshserver.Channel, text string) error {
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil || s.HasTerminal() {
		return usageError{errors.New("give an ID from scores, without -t, as in: ssh HOST replay 12 > run.replay")}
	}
	file, err := s.Scores().ServeReplay(id, 0)
	if err != nil {
		return err
	}
	defer file.Close()
	_, err = io.Copy(s.Stdout(), file)
	return err
}
