package game

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"neonbreak/levels"
)

// Request is what a player has asked to play.
type Request struct {
	Mode       Mode              `json:"mode"`
	Difficulty levels.Difficulty `json:"difficulty"`
	Choices    Choices           `json:"choices,omitzero"`
	// File names one of the player's level files, in the mode that plays those.
	File string `json:"file,omitempty"`
	// Party is set for a game between people on a server.
	Party bool `json:"party,omitempty"`
	// Loadouts and Heat are passed on to the Setup.
	Loadouts []Loadout `json:"loadouts,omitempty"`
	Heat     int       `json:"heat,omitempty"`
}

// Check returns an error for a request that no menu or flag could have made.
func (r Request) Check() error {
	switch {
	case r.Mode.Game == nil:
		return errors.New("no mode was named")
	case r.Party && !r.Mode.Party:
		return fmt.Errorf("%s cannot be played together", r.Mode.Name)
	case int(r.Difficulty) >= len(levels.Difficulties()):
		return errors.New("there is no such difficulty")
	case r.Heat < 0 || r.Heat > 0 && r.Heat > len(Hardships()):
		return errors.New("there is no such heat")
	case len(r.Loadouts) > 1:
		return errors.New("a player can choose only their own ship")
	}
	for n, option := range r.Mode.Facts().Options {
		if r.Choices[n] != "" && !slices.Contains(option.Values, r.Choices[n]) {
			return fmt.Errorf("the option %s has no such value", option.Key)
		}
	}
	return nil
}

// Setup finds the level for the request. A daily mode takes its seed from now.
func (r Request) Setup(seed uint64, now time.Time) (Setup, error) {
	setup := newSetup(r.Mode, r.Difficulty, seed)
	if r.Mode.Builds && !r.Mode.Daily {
		setup.Loadouts = r.Loadouts
		setup.Heat = r.Heat
	}
	if r.Mode.Daily {
		setup.Seed = dailySeed(now)
	}
	if facts := r.Mode.Facts(); facts.Versus {
		setup.Level = levels.Party(r.Mode.Name, r.Choices.toml(facts.Options, r.Party))
		return setup, nil
	}
	var err error
	setup.Level, err = builtinSource(r.Mode.Level)
	return setup, err
}

// Setup is a game of a built-in mode with nothing else chosen. Its seed is zero, unless the mode is daily.
func (m Mode) Setup(difficulty levels.Difficulty, now time.Time) Setup {
	setup, _ := Request{Mode: m, Difficulty: difficulty}.Setup(0, now) // The built-in levels are tested.
	return setup
}
