package progress

import (
	"fmt"
	"slices"

	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
)

// Suggestion is a next thing to try.
type Suggestion struct {
	Label, About string
	// Figure is how near the player has come, or empty.
	Figure string
	// Mode is where to try it, and Choice what to set out with if that mode has builds.
	Mode   game.Mode
	Choice Choice
}

// Suggest says what to try after a game: what it has just unlocked, or else the nearest challenge, the highest heat
// or another mode. The record need not have the gains yet.
func Suggest(record Record, gains Gains, played game.Mode) Suggestion {
	record = record.Merged(gains.Record())
	for _, name := range gains.Challenges {
		if challenge, _ := ChallengeNamed(name); challenge.Unlocks != "" {
			return record.suggestPrize(challenge, played)
		}
	}
	if gains.Heat > 0 {
		return record.suggestHeat()
	}
	if challenge, found := record.nearestChallenge(played); found {
		return record.suggestChallenge(challenge, played)
	}
	if inferno := challenges[len(challenges)-1]; record.OpenHeat() > 0 && !record.HasMet(inferno) {
		return record.suggestHeat()
	}
	modes := game.Modes()
	next := modes[(1+slices.Index(modes.Names(), played.Name))%len(modes)]
	if next.Tutorial {
		next = game.FeaturedMode()
	}
	return Suggestion{Label: next.Label, About: next.About, Mode: next, Choice: record.LastChoice()}
}

func (r Record) suggestPrize(c Challenge, played game.Mode) Suggestion {
	mode := modeNamed("campaign")
	if played.Builds && !played.Daily {
		mode = played
	}
	return Suggestion{
		Label: "new " + c.Prize() + " in " + mode.Name, About: game.AboutUpgrade(c.Unlocks),
		Mode: mode, Choice: r.LastChoice().with(c.Unlocks),
	}
}

func (r Record) suggestHeat() Suggestion {
	choice := r.LastChoice()
	choice.Heat = r.OpenHeat()
	return Suggestion{
		Label: fmt.Sprintf("heat %d", choice.Heat), About: game.AboutUpgrade(game.Hardships()[choice.Heat-1]),
		Mode: modeNamed("campaign"), Choice: choice,
	}
}

func (r Record) suggestChallenge(c Challenge, played game.Mode) Suggestion {
	s := Suggestion{Label: c.Label, About: c.About, Figure: r.Figure(c), Mode: c.Mode(), Choice: r.ChoiceFor(c)}
	if c.Unlocks != "" {
		s.Label = "unlock the " + c.Prize()
	}
	// The daily cannot be flown with a hull or weapon of the player's choice.
	if c.countsIn(played) && (c.with == "" || !played.Daily) {
		s.Mode = played
	}
	return s
}

// nearestChallenge prefers those that unlock something, and then those of the mode that has just been played.
// Progress counts in tenths, so that a chance start on a hard one does not put it before an earlier, easier one.
func (r Record) nearestChallenge(played game.Mode) (nearest Challenge, found bool) {
	const prizeWeight, sameModeWeight, steps = 1, 0.25, 10
	highest := -1.0
	for _, c := range challenges {
		if r.HasMet(c) || r.Check(r.ChoiceFor(c)) != nil {
			continue
		}
		weight := float64(steps*r.best(c)/c.Goal) / steps
		if c.Unlocks != "" {
			weight += prizeWeight
		}
		if c.countsIn(played) {
			weight += sameModeWeight
		}
		if weight > highest {
			nearest, found, highest = c, true, weight
		}
	}
	return nearest, found
}

// ChoiceFor is the last choice, changed to have whatever a challenge asks for. That may still be locked.
func (r Record) ChoiceFor(c Challenge) Choice {
	choice := r.LastChoice().with(c.with)
	if c.measure == heatWon {
		choice.Heat = int(c.Goal)
	}
	return choice
}

// with puts a hull or a weapon in the place of the chosen one. It ignores any other name.
func (c Choice) with(part string) Choice {
	switch {
	case slices.Contains(game.Hulls(), part):
		c.Hull = part
	case slices.Contains(game.Weapons(), part):
		c.Weapon = part
	}
	return c
}

// best is the nearest that the player has come to a challenge.
func (r Record) best(c Challenge) int64 {
	if r.HasMet(c) {
		return c.Goal
	}
	return max(0, min(r.Best[c.Name], c.Goal))
}

// Figure is the player's best beside a challenge's goal, such as "62/100". It is empty if there is nothing to count.
func (r Record) Figure(c Challenge) string {
	if c.Goal == 1 || r.HasMet(c) {
		return ""
	}
	return string(format.AppendShort(append(format.AppendShort(nil, r.best(c)), '/'), c.Goal))
}
