package arena

import (
	"image"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/painter"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/front/arena/cards"
	"neonbreak/term"
	"neonbreak/world/arena"
)

// watchedBoard is the cards as a spectator or a replay shows them. A player has a screen of their own on top.
type watchedBoard struct {
	// showsAt is the value of Ticks from which it is drawn. A bot's instant choice would be only a flash.
	showsAt int
	block   term.Block
	signs   cards.Signs
	laidOut boardLayout
}

// boardLayout is all that the text of a board depends on.
type boardLayout struct {
	stamp cards.Stamp
	size  image.Point
	can   painter.Capabilities
}

func (v *View) delayBoard() {
	const delay = 6
	if v.world.Phase != arena.Choosing {
		v.board.showsAt = v.Ticks + delay
	}
}

func (v *View) showsBoard(overlay *fx.Overlay) bool {
	return v.world.Phase == arena.Choosing && !overlay.Covered && !overlay.Backdrop && v.Ticks >= v.board.showsAt
}

func (v *View) drawBoard(on *raster.Surface, overlay *fx.Overlay) {
	cols, rows := on.Canvas.Size()
	rows -= overlay.Rows
	layout := boardLayout{cards.StampOf(v.world, v.Seat()), image.Pt(cols, rows), on.Capabilities()}
	block := &v.board.block
	if layout != v.board.laidOut {
		v.board.laidOut = layout
		board := cards.Board{
			Theme: new(ui.NewTheme()), World: v.world, Seat: v.Seat(), NameOf: v.NameOf,
			ASCII: on.Canvas.ASCII, Neon: layout.can.Signs,
		}
		*block = term.NewBlock(board.Compose(cols, rows), neon.Slate.At(neon.Pale))
		v.board.signs = board.Signs
	}
	at := image.Pt((cols-block.Cols)/2, max(0, (rows-block.Rows)/2))
	on.Shade(image.Rect(0, 0, block.Cols, block.Rows).Add(at))
	on.Canvas.Draw(at.X, at.Y, block)
	v.board.signs.Draw(on, block, at)
}
