package cli

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"neonbreak/internal/game"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save"
	"neonbreak/levels"
)

type playCommand struct {
	display displayFlags
	game    gameFlags
	against againstFlag
	fresh   bool
}

func newPlay() *cobra.Command {
	var p playCommand
	cmd := &cobra.Command{
		Use:   "play [MODE]",
		Short: "Go straight into a game",
		Long: "Go straight into a game. MODE is one of " + strings.Join(game.Modes().Names(), ", ") +
			"; the default is " + game.DefaultMode().Name + ".\n" +
			"A saved campaign is continued, unless the flags ask for another; " +
			"only --new replaces it.",
		RunE: does(p.run),
	}
	p.display.add(cmd.Flags())
	p.game.add(cmd)
	p.against.add(cmd.Flags())
	cmd.Flags().BoolVar(&p.fresh, "new", false, "start a new campaign even if one is saved")
	return cmd
}

func (p *playCommand) run(cmd *cobra.Command, args []string) (err error) {
	config, err := p.display.config()
	if err != nil {
		return err
	}
	config.Launch, err = p.launch(args, config.Settings.Difficulty)
	if err != nil {
		return err
	}
	if !haveTerminal() {
		return errNoTerminal
	}
	record, err := p.game.createRecord()
	if err != nil {
		return err
	}
	if record != nil {
		config.Record = record
		defer func() { err = errors.Join(err, record.Close()) }()
	}
	log, err := p.game.createInspector()
	if err != nil {
		return err
	}
	if log != nil {
		config.Observer = log.observe
		config.Viewed = log.AddViews()
		defer func() { err = errors.Join(err, log.Close()) }()
	}
	return runLocal(cmd, config)
}

func (p *playCommand) launch(args []string, difficulty levels.Difficulty) (*live.Launch, error) {
	ghost, err := p.against.ghost(args)
	if err != nil {
		return nil, err
	}
	if ghost != nil {
		launch := live.Against(ghost)
		launch.Bot = p.game.botSkill()
		return &launch, nil
	}
	setup, err := p.game.setup(args, difficulty)
	if err != nil {
		return nil, err
	}
	if err := p.game.loadout.checkUnlocked(folders()); err != nil {
		return nil, err
	}
	launch := new(live.LaunchOf(setup))
	launch.KeepSeed = p.game.seeded()
	// A pipe can be read only once.
	if info, err := os.Stat(p.game.level); err == nil && info.Mode().IsRegular() {
		launch.LevelPath = p.game.level
	}
	launch.Bot = p.game.botSkill()
	if p.fresh || p.game.bot.given {
		return launch, nil
	}
	if err := continueCampaign(launch, folders(), &p.game.difficulty, &p.game.loadout); err != nil {
		return nil, fmt.Errorf("%w; --new plays without it", err)
	}
	return launch, nil
}

// continueCampaign makes the launch of a campaign resume the saved one, if there is one. If flags ask for a seed, or
// for another difficulty or loadout, a new campaign is played instead and is not saved, so that the old one survives.
func continueCampaign(launch *live.Launch, files save.Player, difficulty *choice, loadout *loadoutFlags) error {
	if !launch.Mode.Saved {
		return nil
	}
	saved, err := files.LoadCampaign()
	if err != nil || saved == nil {
		return err
	}
	otherDifficulty := difficulty.given && difficulty.index != int(saved.Difficulty)
	if launch.KeepSeed || otherDifficulty || loadout.differFrom(saved) {
		launch.Unsaved = true
		return nil
	}
	*launch = live.Launch{Request: saved.Request(launch.Mode), Continue: true}
	return nil
}
