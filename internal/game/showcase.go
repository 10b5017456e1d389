package game

import (
	"time"

	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// Showcase starts the featured mode as it is some minutes in, for a bot to play as scenery.
// Playing those minutes would hold up the title, so the level is changed instead.
func Showcase(seed uint64) (world.World, error) {
	const (
		minutesIn = 2
		// The scenery starts afresh after length, and has at most mostEnemies, so that it stays cheap to draw.
		length      = 60 * world.TickRate
		mostEnemies = 90
	)
	setup, err := Request{Mode: FeaturedMode(), Difficulty: levels.Normal}.Setup(seed, time.Time{})
	if err != nil {
		return nil, err
	}
	spec, err := setup.loadSpec()
	if err != nil {
		return nil, err
	}
	spec.RulesVersion = setup.RulesVersion
	spec.Rules.LeadIn = 0
	spec.Rules.EndlessLives = true
	spec.Rules.TimeLimit = length
	spec.Rules.MaxEnemies = mostEnemies
	spec.Director = spec.Director.After(minutesIn)
	return arena.New(spec, seed, 1), nil
}
