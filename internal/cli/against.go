package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
)

// againstFlag names a replay to race.
type againstFlag struct {
	flags *pflag.FlagSet
	path  string
}

func (a *againstFlag) add(flags *pflag.FlagSet) {
	a.flags = flags
	flags.StringVar(&a.path, "against", "", "race the ghost of the replay in `FILE`, with its mode, seed and ship")
}

func (a *againstFlag) given() bool { return a.flags.Changed("against") }

// ghost reads and checks the replay. modeArgs are the arguments of play. It returns nil if the flag was not given.
func (a *againstFlag) ghost(modeArgs []string) (*race.Ghost, error) {
	if !a.given() {
		return nil, nil
	}
	if a.path == "" {
		return nil, usageError{errors.New("--against needs the FILE of a replay")}
	}
	recording, err := replay.Open(a.path)
	if err != nil {
		return nil, fmt.Errorf("--against: %w", err)
	}
	ghost, err := race.OfReplay(recording)
	if err != nil {
		return nil, fmt.Errorf("--against: %s: %w", a.path, err)
	}
	if len(modeArgs) > 0 && !strings.EqualFold(modeArgs[0], ghost.Setup.Mode.Name) {
		return nil, usageError{fmt.Errorf("--against: %s is a game of %s, not %s",
			a.path, ghost.Setup.Mode.Name, strings.ToLower(modeArgs[0]))}
	}
	if err := cmp.Or(a.checkAgreement(&ghost.Setup), a.checkSpared()); err != nil {
		return nil, usageError{err}
	}
	return ghost, nil
}

// checkAgreement refuses a flag that asks for another game than the ghost's.
func (a *againstFlag) checkAgreement(setup *game.Setup) error {
	ghosts := map[string]string{"seed": strconv.FormatUint(setup.Seed, 10), "difficulty": setup.Difficulty.String()}
	if setup.Mode.Builds && !setup.Mode.Daily {
		choice := progress.ChoiceOf(setup)
		ghosts["hull"] = cmp.Or(choice.Hull, game.Hulls()[0])
		ghosts["weapon"] = cmp.Or(choice.Weapon, game.Weapons()[0])
		ghosts["heat"] = strconv.Itoa(choice.Heat)
	}
	for _, name := range [...]string{"seed", "difficulty", "hull", "weapon", "heat", "level", "set", "new"} {
		value, has := ghosts[name]
		switch {
		case !a.flags.Changed(name):
		case !has:
			return fmt.Errorf("--%s cannot go with --against, since the replay says what is played", name)
		case !strings.EqualFold(a.flags.Lookup(name).Value.String(), value):
			return fmt.Errorf("--%s contradicts --against, whose replay has the %[1]s %s", name, value)
		}
	}
	return nil
}

// checkSpared refuses a flag that would write over the replay.
func (a *againstFlag) checkSpared() error {
	raced, _ := os.Stat(a.path) // It has just been read.
	for _, name := range [...]string{"record", "inspect"} {
		if !a.flags.Changed(name) {
			continue
		}
		if written, err := os.Stat(a.flags.Lookup(name).Value.String()); err == nil && os.SameFile(raced, written) {
			return fmt.Errorf("--%s would overwrite the replay that --against names", name)
		}
	}
	return nil
}

// forConnect is like ghost, given the command after connect's host. It also returns the command to carry out, which
// for a race is play whether or not that was written.
func (a *againstFlag) forConnect(words []string) (*race.Ghost, []string, error) {
	if !a.given() {
		return nil, words, nil
	}
	if len(words) == 0 {
		words = []string{"play"}
	}
	if words[0] != "play" {
		return nil, nil, usageError{errors.New("--against starts a game of your own, and cannot go with " + words[0])}
	}
	ghost, err := a.ghost(words[1:])
	return ghost, words, err
}
