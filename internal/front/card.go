package front

import "neonbreak/internal/app/ui"

// Card is an upgrade as its game offers it, for a screen outside the game to show.
type Card interface {
	// TurnOver shows a name and a hint in place of what the card does.
	TurnOver(name, hint string)
	// Compose lays the card out in no more than some columns and rows.
	Compose(cols, rows int, ascii bool) string
	// DrawSigns adds what is not text, once the panel that holds the card has been drawn.
	DrawSigns(panel *ui.Panel)
}
