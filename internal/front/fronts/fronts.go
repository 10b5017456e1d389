// Package fronts pairs each game with its front. It stands apart from package
// game so that rules, replays and scores link no drawing or sound.
package fronts

import (
	"fmt"

	"neonbreak/internal/front"
	arenafront "neonbreak/internal/front/arena"
	pushfront "neonbreak/internal/front/push"
	tanksfront "neonbreak/internal/front/tanks"
	"neonbreak/internal/game"
)

// Of is the front of a game. A test checks that every mode's game has one.
func Of(g game.Game) front.Front {
	switch g {
	case game.Arena:
		return arenafront.Front{}
	case game.Push:
		return pushfront.Front{}
	case game.Tanks:
		return tanksfront.Front{}
	}
	panic(fmt.Sprintf("the game %T has no front", g))
}
