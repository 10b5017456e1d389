package app

import (
	"neonbreak/input"
	"neonbreak/internal/format"
	"neonbreak/internal/fx"
	"neonbreak/internal/neon"
	"neonbreak/term"
)

const seekBarRows = 2

// seekBar is the two rows under a replay: its timeline, and its keys.
type seekBar struct {
	row, left, width int
	// dragging is set while the button that went down on the bar is held.
	dragging bool
}

// shareAt is how far along the bar a press or a drag is.
func (b *seekBar) shareAt(e input.Event) (share float64, on bool) {
	if e.Kind == input.MouseDown {
		b.dragging = e.Row == b.row
	}
	return max(0, min(1, float64(e.Col-b.left)/float64(max(1, b.width-1)))), b.dragging
}

func (b *seekBar) draw(c *term.Canvas, state string, tick, ticks int, solo bool) {
	const stateWidth = 8
	cols, rows := c.Size()
	total := " / " + format.Clock(ticks)
	b.row, b.left = rows-seekBarRows, 1+stateWidth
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
	hints := []fx.Hint{{Key: "0-9", Does: "jump"}, {Key: ",.", Does: "step"}, {Key: "↑↓", Does: "speed"}, {Key: "←→", Does: "seek"}, {Key: "space", Does: "pause"}}
	if solo {
		hints = append(hints, fx.Hint{Key: "T", Does: "take over"})
	}
	fx.DrawHints(c, rows-1, append(hints, fx.Hint{Key: "esc", Does: "leave"}))
}
