// Package progress is what a player has achieved over all their runs: the challenges that they have met, what those
// have unlocked, and what they have come across. It has no I/O, and its data can all be sent as JSON.
package progress

import (
	"fmt"
	"maps"
	"slices"

	"neonbreak/internal/game"
)

// Record is one player's progress. The zero value is a newcomer's. Names that this version does not know are kept.
type Record struct {
	// Challenges names those that have been met, and Best has the nearest that any run has come to each.
	Challenges []string         `json:"challenges,omitempty"`
	Best       map[string]int64 `json:"best,omitempty"`
	// Heat is the highest that may be chosen.
	Heat int `json:"heat,omitempty"`
	// Upgrades and Enemies name those that the player has come across.
	Upgrades []string `json:"upgrades,omitempty"`
	Enemies  []string `json:"enemies,omitempty"`
	// Choice is the last that was made, or nil.
	Choice *Choice `json:"choice,omitempty"`
	Streak Streak  `json:"streak,omitzero"`
}

// Choice is what a run in a mode with builds sets out with.
type Choice struct {
	game.Loadout
	Heat int `json:"heat,omitempty"`
}

// ChoiceOf is the first seat's choice in a game.
func ChoiceOf(setup *game.Setup) Choice {
	choice := Choice{Heat: setup.Heat}
	if len(setup.Loadouts) > 0 {
		choice.Loadout = setup.Loadouts[0]
	}
	return choice
}

// Merged has all that is in either record, and shares nothing with them. The order in which records are merged
// matters only to the Choice and to a broken Streak, of which the newer is kept.
func (r Record) Merged(newer Record) Record {
	merged := Record{
		Challenges: union(r.Challenges, newer.Challenges),
		Upgrades:   union(r.Upgrades, newer.Upgrades),
		Enemies:    union(r.Enemies, newer.Enemies),
		Heat:       max(r.Heat, newer.Heat),
		Streak:     r.Streak.merged(newer.Streak),
		Best:       map[string]int64{},
	}
	maps.Copy(merged.Best, r.Best)
	for name, figure := range newer.Best {
		merged.Best[name] = max(merged.Best[name], figure)
	}
	for _, choice := range []*Choice{r.Choice, newer.Choice} {
		if choice != nil {
			merged.Choice = new(*choice)
		}
	}
	return merged
}

func union(a, b []string) []string {
	names := slices.Concat(a, b)
	slices.Sort(names)
	return slices.Compact(names)
}

// HasMet reports whether a challenge has been met.
func (r Record) HasMet(c Challenge) bool { return slices.Contains(r.Challenges, c.Name) }

// Lock returns the challenge that stands between the player and a hull or weapon, if there is one.
func (r Record) Lock(part string) (challenge Challenge, locked bool) {
	challenge, found := unlockerOf(part)
	return challenge, found && !r.HasMet(challenge)
}

// OpenHeat is Heat, within the steps that there are.
func (r Record) OpenHeat() int { return max(0, min(r.Heat, len(game.Hardships()))) }

// HeatKey says what opens a step of heat.
func HeatKey(heat int) string {
	if heat == 1 {
		return "Win the campaign"
	}
	return fmt.Sprintf("Win the campaign at heat %d", heat-1)
}

// Check returns an error, for the player to read, if a choice has anything that is unknown or still locked.
func (r Record) Check(choice Choice) error {
	if err := choice.Check(); err != nil {
		return err
	}
	for _, part := range []string{choice.Hull, choice.Weapon} {
		if challenge, locked := r.Lock(part); locked {
			return fmt.Errorf("%s is locked. To unlock it: %s", part, challenge.About)
		}
	}
	if choice.Heat > r.OpenHeat() {
		return fmt.Errorf("heat %d is locked. To unlock it: %s", choice.Heat, HeatKey(choice.Heat))
	}
	return nil
}

// Check returns an error if a choice has anything that does not exist.
func (c Choice) Check() error {
	if most := len(game.Hardships()); c.Heat < 0 || c.Heat > most {
		return fmt.Errorf("heat must be from 0 to %d", most)
	}
	return c.Loadout.Check()
}

// LastChoice is the remembered choice, with the plain hull or weapon in place of any that cannot be flown.
func (r Record) LastChoice() Choice {
	choice := Choice{Loadout: game.Loadout{Hull: game.Hulls()[0], Weapon: game.Weapons()[0]}}
	if r.Choice == nil {
		return choice
	}
	if slices.Contains(r.Unlocked(game.Hulls()), r.Choice.Hull) {
		choice.Hull = r.Choice.Hull
	}
	if slices.Contains(r.Unlocked(game.Weapons()), r.Choice.Weapon) {
		choice.Weapon = r.Choice.Weapon
	}
	choice.Heat = max(0, min(r.Choice.Heat, r.OpenHeat()))
	return choice
}

// Unlocked lists those of some hulls or weapons that the player may fly.
func (r Record) Unlocked(parts []string) []string {
	return slices.DeleteFunc(slices.Clone(parts), func(part string) bool {
		_, locked := r.Lock(part)
		return locked
	})
}

// HasChoice reports whether there is anything to choose before a run.
func (r Record) HasChoice() bool {
	return len(r.Unlocked(game.Hulls())) > 1 || len(r.Unlocked(game.Weapons())) > 1 || r.OpenHeat() > 0
}
