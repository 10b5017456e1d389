package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"neonbreak/internal/game"
	"neonbreak/internal/game/bot"
	"neonbreak/levels"
)

// optionFlag sets the options of a party game.
type optionFlag struct{ settings []string }

func (o *optionFlag) add(flags *pflag.FlagSet) {
	flags.StringSliceVar(&o.settings, "set", nil,
		"set an `OPTION=VALUE` of push or tanks, such as rounds=3 or wind=on,craters=on")
}

// request asks for a game of a mode with the options that were set. Its difficulty is the flag's, or else the usual.
func (o *optionFlag) request(mode game.Mode, flag *choice, usual levels.Difficulty) (game.Request, error) {
	request := game.Request{Mode: mode, Difficulty: levels.Difficulty(flag.or(int(mode.UsualDifficulty(usual))))}
	for _, setting := range o.settings {
		if err := request.Choices.Set(mode.Facts().Options, setting); err != nil {
			return request, usageError{fmt.Errorf("--set: %w", err)}
		}
	}
	return request, nil
}

// gameFlags say what is played, for both play and sim.
type gameFlags struct {
	flags                  *pflag.FlagSet
	seed                   uint64
	level, record, inspect string
	difficulty, bot        choice
	options                optionFlag
	loadout                loadoutFlags
}

func (g *gameFlags) add(cmd *cobra.Command) {
	g.flags = cmd.Flags()
	g.flags.Uint64Var(&g.seed, "seed", 0, "make the same game each time from the number `N`")
	g.flags.StringVar(&g.level, "level", "", "play the level in `FILE`")
	g.flags.StringVar(&g.record, "record", "", "write the game's replay to `FILE`")
	g.flags.StringVar(&g.inspect, "inspect", "", "write the state of every tick to `FILE`, as lines of JSON")
	g.difficulty.add(g.flags, "difficulty", levels.Difficulties(),
		"how hard the game is; in push and tanks, how good the other bots are")
	g.bot.add(g.flags, "bot", bot.Skills(), "let a bot play in your place")
	g.options.add(g.flags)
	g.loadout.add(cmd)
	cmd.ValidArgs = game.Modes().Names()
	cmd.Args = modeArgument(game.Modes())
}

// modeArgument accepts one of the modes, or nothing.
func modeArgument(modes game.ModeList) cobra.PositionalArgs {
	return cobra.MatchAll(cobra.MaximumNArgs(1), func(_ *cobra.Command, args []string) error {
		_, err := modeOf(modes, args)
		return err
	})
}

// modeOf is the mode that a command's arguments name, or the default if there are none.
func modeOf(modes game.ModeList, args []string) (game.Mode, error) {
	if len(args) == 0 {
		return game.DefaultMode(), nil
	}
	return modes.Find(strings.ToLower(args[0]))
}

// createRecord creates the file that --record names. It returns nil if the flag was not given.
func (g *gameFlags) createRecord() (*recordFile, error) {
	if g.record == "" {
		return nil, nil
	}
	if err := g.checkSparesLevel("--record", g.record); err != nil {
		return nil, err
	}
	file, err := os.Create(g.record)
	if err != nil {
		return nil, fmt.Errorf("--record: %w", err)
	}
	return &recordFile{file}, nil
}

// checkSparesLevel refuses a flag whose file, which is about to be written, is the level.
func (g *gameFlags) checkSparesLevel(flag, path string) error {
	target, _ := os.Stat(path) // A file that does not exist cannot be the level.
	if level, err := os.Stat(g.level); err == nil && os.SameFile(level, target) {
		return usageError{errors.New(flag + " would overwrite the level")}
	}
	return nil
}

// recordFile is the file that --record names.
type recordFile struct{ *os.File }

// Close removes a file that nothing could be written to, as on a full disk.
func (f *recordFile) Close() error {
	info, statErr := f.Stat()
	err := f.File.Close()
	if statErr == nil && info.Mode().IsRegular() && info.Size() == 0 {
		return errors.Join(err, os.Remove(f.Name()))
	}
	return err
}

// botSkill is nil unless a bot is to play.
func (g *gameFlags) botSkill() *bot.Skill {
	if !g.bot.given {
		return nil
	}
	return new(bot.Skill(g.bot.index))
}

func (g *gameFlags) seeded() bool { return g.flags.Changed("seed") }

// setup returns the game that the arguments and flags describe. The difficulty is used unless a flag gives another.
func (g *gameFlags) setup(args []string, difficulty levels.Difficulty) (game.Setup, error) {
	mode, err := modeOf(game.Modes(), args)
	if err != nil {
		return game.Setup{}, err
	}
	seed := g.seed
	if !g.seeded() {
		seed = randomSeed()
	}
	request, err := g.options.request(mode, &g.difficulty, difficulty)
	if err != nil {
		return game.Setup{}, err
	}
	if g.flags.Changed("level") {
		return g.setupFromFile(mode, levels.Difficulty(g.difficulty.or(int(difficulty))), seed)
	}
	setup, err := request.Setup(seed, time.Now())
	if err != nil {
		return game.Setup{}, err
	}
	// A daily mode picks its own seed, but the flag overrules that too.
	if g.seeded() {
		setup.Seed = seed
	}
	err = g.loadout.apply(&setup)
	return setup, err
}

// setupFromFile loads the level now, so that a fault in it is reported before the game takes over the terminal.
func (g *gameFlags) setupFromFile(mode game.Mode, difficulty levels.Difficulty, seed uint64) (game.Setup, error) {
	if mode.Facts().Versus {
		return game.Setup{}, usageError{errors.New("--level is for the shooter, not " + mode.Name)}
	}
	setup, err := game.FromFile(g.level, difficulty, seed)
	if err != nil {
		return game.Setup{}, err
	}
	if err := g.loadout.apply(&setup); err != nil {
		return game.Setup{}, err
	}
	_, err = setup.Level.Load(difficulty)
	return setup, err
}
