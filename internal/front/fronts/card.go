package fronts

import (
	"neonbreak/internal/app/ui"
	"neonbreak/internal/front"
	"neonbreak/internal/front/arena/cards"
	"neonbreak/internal/game"
)

// CardOf is the card of one of the shooter's built-in upgrades.
func CardOf(window *ui.Window, upgrade string) front.Card {
	return cards.NewSpecimen(window, game.Tables(), upgrade)
}
