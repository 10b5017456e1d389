package screens

import (
	"neonbreak/input"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/term"
)

// seekBarRows is the rows under a replay: its timeline, and its keys.
const seekBarRows = 2

// seekBar is the timeline of a replay.
type seekBar struct {
	row, left, width int
	// dragging is set while the button that went down on the bar is held.
	dragging bool
}

// drag takes a press or a move with the button down, and returns how far along the bar it is.
func (b *seekBar) drag(e input.Event) (share float64, onBar bool) {
	if e.Kind == input.MouseDown {
		b.dragging = e.Row == b.row
	}
	share = float64(e.Col-b.left) / float64(max(1, b.width-1))
	return max(0, min(1, share)), b.dragging
}

func (b *seekBar) draw(c *term.Canvas, state string, tick, ticks int) {
	const stateWidth = 8
	cols, rows := c.Size()
	total := " / " + format.Clock(ticks)
	b.row = rows - seekBarRows
	b.left = 1 + stateWidth
	b.width = cols - b.left - 2*len(total) + 1
	c.Write(1, b.row, state, term.Cell{FG: neon.Yellow.At(neon.Full), Bold: true})
	head := int(int64(tick) * int64(b.width-1) / int64(max(1, ticks)))
	for i := range b.width {
		switch {
		case i < head:
			c.Text(b.left+i, b.row, "━", neon.Pink.At(neon.Full))
		case i == head:
			c.Text(b.left+i, b.row, "●", neon.White.At(neon.Pale))
		default:
			c.Text(b.left+i, b.row, "─", neon.Slate.At(neon.Half))
		}
	}
	now := format.Clock(tick)
	c.Text(cols-1-len(total)-len(now), b.row, now, neon.White.At(neon.Pale))
	c.Text(cols-1-len(total), b.row, total, neon.Slate.At(neon.Soft))
}
