package cli

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/save"
)

// loadoutFlags choose the hull, the weapon and the heat.
type loadoutFlags struct {
	flags  *pflag.FlagSet
	choice progress.Choice
}

func (l *loadoutFlags) add(cmd *cobra.Command) {
	l.flags = cmd.Flags()
	l.flags.StringVar(&l.choice.Hull, "hull", "", "fly the hull `NAME` in campaign or endless; catalog lists them")
	l.flags.StringVar(&l.choice.Weapon, "weapon", "", "carry the weapon `NAME` in campaign or endless")
	l.flags.IntVar(&l.choice.Heat, "heat", 0, "add the first `N` hardships to campaign or endless")
	// The names are found only when they are asked for, since that takes loading a level.
	for flag, names := range map[string]func() []string{"hull": game.Hulls, "weapon": game.Weapons, "heat": heats} {
		complete := func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return names(), cobra.ShellCompDirectiveNoFileComp
		}
		_ = cmd.RegisterFlagCompletionFunc(flag, complete) // It fails only for a flag that is missing.
	}
}

func heats() []string {
	var names []string
	for heat := range len(game.Hardships()) + 1 {
		names = append(names, strconv.Itoa(heat))
	}
	return names
}

func (l *loadoutFlags) given() bool {
	return l.flags.Changed("hull") || l.flags.Changed("weapon") || l.flags.Changed("heat")
}

// apply puts the flags into a game's setup, whether or not the player has unlocked what they name.
func (l *loadoutFlags) apply(setup *game.Setup) error {
	const refusal = "--hull, --weapon and --heat are for campaign and endless"
	switch {
	case !l.given():
		return nil
	case setup.Mode.Daily:
		return usageError{errors.New(refusal + "; the daily has its own, the same for everyone")}
	case setup.Mode.FromFile:
		return usageError{errors.New(refusal + ", not a level file")}
	case !setup.Mode.Builds:
		return usageError{errors.New(refusal + ", not " + setup.Mode.Name)}
	}
	l.choice.Hull = strings.ToLower(l.choice.Hull)
	l.choice.Weapon = strings.ToLower(l.choice.Weapon)
	if err := l.choice.Check(); err != nil {
		return usageError{err}
	}
	setup.Loadouts = []game.Loadout{l.choice.Loadout}
	setup.Heat = l.choice.Heat
	return nil
}

// checkUnlocked refuses what the player has not earned yet.
func (l *loadoutFlags) checkUnlocked(player save.Player) error {
	if !l.given() {
		return nil
	}
	return save.CheckChoice(player, l.choice)
}

// differFrom reports whether a flag asks for something that a saved campaign does not have.
func (l *loadoutFlags) differFrom(saved *save.Campaign) bool {
	loadout, heat := game.LoadoutOf(saved.Checkpoint.Upgrades)
	return l.choice.Hull != "" && l.choice.Hull != loadout.Hull ||
		l.choice.Weapon != "" && l.choice.Weapon != loadout.Weapon ||
		l.flags.Changed("heat") && l.choice.Heat != heat
}
