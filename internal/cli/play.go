package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"neonbreak/internal/app"
	"neonbreak/internal/bot"
	"neonbreak/internal/game"
	"neonbreak/internal/inspect"
	"neonbreak/levels"
)

type playCommand struct {
	display displayFlags
	game    gameFlags
	inspect string
	fresh   bool
}

func newPlay() *cobra.Command {
	var p playCommand
	cmd := &cobra.Command{
		Use:   "play [MODE]",
		Short: "Go straight into a game",
		Long: "Go straight into a game. MODE is one of " + strings.Join(game.Modes(), ", ") + "; the first is the default.\n" +
			"A campaign that was left between arenas is continued, unless a flag says what to play.",
		RunE: does(p.run),
	}
	p.display.add(cmd.Flags())
	p.game.add(cmd)
	cmd.Flags().StringVar(&p.inspect, "inspect", "", "write the state of every tick to `FILE`, as lines of JSON")
	cmd.Flags().BoolVar(&p.fresh, "new", false, "start a new campaign even if one is saved")
	return cmd
}

func (p *playCommand) run(cmd *cobra.Command, args []string) error {
	config, err := p.display.config()
	if err != nil {
		return err
	}
	if config.Launch, err = p.launch(args, levels.Difficulty(config.Settings.Difficulty)); err != nil {
		return err
	}
	if p.inspect == "" {
		return runLocal(cmd, config)
	}
	if !haveTerminal() {
		return errNoTerminal
	}
	file, err := os.Create(p.inspect)
	if err != nil {
		return fmt.Errorf("--inspect: %w", err)
	}
	log := inspect.New(file)
	config.Observer = log.Observe
	err = runLocal(cmd, config)
	if failed := log.Close(); failed != nil {
		err = errors.Join(err, fmt.Errorf("--inspect: %w", failed))
	}
	return err
}

func (p *playCommand) launch(args []string, difficulty levels.Difficulty) (*app.Launch, error) {
	setup, err := p.game.setup(args, difficulty)
	if err != nil {
		return nil, err
	}
	launch := &app.Launch{Setup: setup, KeepSeed: p.game.seeded()}
	if p.game.bot.given {
		launch.Bot = new(bot.Skill(p.game.bot.index))
	}
	if setup.Mode != game.Campaign || p.fresh || p.game.seeded() || p.game.bot.given || p.game.difficulty.given {
		return launch, nil
	}
	saved, err := folders().LoadCampaign()
	if err != nil {
		return nil, fmt.Errorf("%w; --new plays without it", err)
	}
	if saved != nil {
		launch.Setup, err = app.Continue(saved)
	}
	return launch, err
}
