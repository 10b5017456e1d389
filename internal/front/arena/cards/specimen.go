package cards

import (
	"neonbreak/internal/app/ui"
	"neonbreak/internal/game/format"
	"neonbreak/world/arena"
)

// specimenZone is beyond every choice, and every zone of a menu that the card stands beside.
const specimenZone = 1 << 10

// Specimen is an upgrade's card away from any game, as a ship that has only what it needs would be offered it.
type Specimen struct {
	window *ui.Window
	board  Board
	card   card
}

// NewSpecimen needs the name of one of the spec's upgrades.
func NewSpecimen(window *ui.Window, spec *arena.Spec, name string) *Specimen {
	row := spec.UpgradeNamed(name)
	fitted := *spec
	fitted.Kit = nil
	for _, need := range spec.Upgrades[row].Needs {
		fitted.Kit = append(fitted.Kit, spec.Upgrades[need].Name)
	}
	s := &Specimen{window: window, board: Board{Theme: &window.Theme, World: arena.New(&fitted, 0, 1)}}
	s.card = s.board.cardOf(row)
	s.card.choice = specimenZone
	if limit := spec.Upgrades[row].Limit; limit > 1 {
		s.card.foot = "up to " + format.Counted(int64(limit), "time")
	}
	return s
}

// TurnOver hides all but the card's class, and writes a hint on its back.
func (s *Specimen) TurnOver(name, hint string) {
	c := s.card
	s.card = card{
		choice: c.choice, name: name, about: hint, hue: c.hue, kind: c.kind, icon: icon{picture: plainPicture},
	}
}

// Compose lays the card out in no more than some columns and rows.
func (s *Specimen) Compose(cols, rows int, ascii bool) string {
	b := &s.board
	b.ASCII, b.Neon, b.Signs = ascii, s.window.Surface.Capabilities().Signs, Signs{}
	return b.composeCards([]card{s.card}, cols, rows)
}

// DrawSigns fills the gap that Compose may have left, once a panel that holds the card has been drawn.
func (s *Specimen) DrawSigns(panel *ui.Panel) {
	s.board.Signs.Draw(s.window.Surface, panel, panel.Bounds().Min)
}
