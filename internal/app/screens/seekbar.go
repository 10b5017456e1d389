package screens

import (
	"strings"

	"neonbreak/input"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/review"
	"neonbreak/term"
	"neonbreak/world"
)

// seekBarRows is the rows under a replay: its timeline, and its keys.
const seekBarRows = 2

// seekBar is the timeline of a replay.
type seekBar struct {
	row, left, width int
	// dragging is set while the button that went down on the bar is held.
	dragging bool
	// seconds is empty until the replay has been played through.
	seconds []review.Second
}

// markSign is how one kind of mark looks. The glyphs differ without colour, and in ASCII too.
type markSign struct {
	mark  review.Marks
	glyph string
	hue   neon.Hue
}

// markSigns is in the order in which marks win a column.
var markSigns = [...]markSign{
	{review.Boss, "B", neon.Yellow},
	{review.Hit, "×", neon.Red},
	{review.Bomb, "●", neon.Sky},
}

func (b *seekBar) columnOf(tick, ticks int) int {
	return int(int64(min(tick, ticks)) * int64(b.width-1) / int64(max(1, ticks)))
}

// drawMarks moves a mark to the next column if another kind has its own, since a bomb is often a moment from a hit.
func (b *seekBar) drawMarks(c *term.Canvas, ticks int) {
	shown := make([]review.Marks, b.width)
	for _, sign := range markSigns {
		for i, second := range b.seconds {
			if second.Marks&sign.mark == 0 {
				continue
			}
			own := b.columnOf(i*world.TickRate+world.TickRate/2, ticks)
			for _, col := range [...]int{own, min(own+1, b.width-1), max(own-1, 0)} {
				if shown[col]&^sign.mark == 0 {
					shown[col] = sign.mark
					c.Write(b.left+col, b.row, sign.glyph, term.Cell{FG: sign.hue.At(neon.Full), Bold: true})
					break
				}
			}
		}
	}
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
	head := b.columnOf(tick, ticks)
	c.Text(b.left, b.row, strings.Repeat("━", head), neon.Pink.At(neon.Full))
	c.Text(b.left+head, b.row, strings.Repeat("─", b.width-head), neon.Slate.At(neon.Half))
	b.drawMarks(c, ticks)
	c.Text(b.left+head, b.row, "■", neon.White.At(neon.Pale))
	now := format.Clock(tick)
	c.Text(cols-1-len(total)-len(now), b.row, now, neon.White.At(neon.Pale))
	c.Text(cols-1-len(total), b.row, total, neon.Slate.At(neon.Soft))
}
