package term

// appendInlaid appends a frame whose image takes the place of text in the cells that it covers. Some terminals
// wipe the text under the whole image, holes and all, so all of the text follows it every time.
func (e *encoder) appendInlaid(out []byte, frame frameDiff, encoded EncodedFrame, repaint bool) []byte {
	e.begin(out)
	if encoded.Relay != nil {
		e.origin = encoded.Relay.Origin
	}
	if encoded.Unsynchronized {
		e.out = e.out[:len(out)]
	}
	e.setStyle(blankBit, frame.colors)
	if repaint {
		e.out = append(e.out, clearScreen...)
	}
	// Text that has gone is wiped first, or it would come back whenever the terminal drew its cells again.
	for _, change := range frame.changes {
		if !frame.canvas.NeedsBackdrop(change.col(), change.row()) {
			e.writeCell(newChange(change.col(), change.row(), packGlyph(' ', 0, 0)), frame.canvas)
		}
	}
	e.out = append(e.out, encoded.Commands...)
	e.writeOnBackdrops(frame, encoded.Backdrops)
	if encoded.Unsynchronized {
		return e.out
	}
	return e.end(frame)
}

// trueStyle is a style whose colours need not be in the palette.
type trueStyle struct {
	fg, bg Color
	bold   bool
}

// writeOnBackdrops writes each cell that needs a backdrop, in reading order.
func (e *encoder) writeOnBackdrops(frame frameDiff, backdrops []Color) {
	canvas := frame.canvas
	var style trueStyle
	e.col = unknown
	for row := range canvas.rows {
		for col := range canvas.cols {
			if !canvas.NeedsBackdrop(col, row) {
				continue
			}
			cell := frame.colors.resolve(canvas.packedAt(col, row))
			next := trueStyle{fg: frame.colors.palette[cell.fg()], bg: backdrops[0], bold: cell&boldFlag != 0}
			backdrops = backdrops[1:]
			if cell.glyph() == wideTail {
				continue
			}
			e.changeStyle(style, next)
			style = next
			if cell&clusterFlag != 0 {
				e.writeClusterText(col, row, canvas.At(col, row))
			} else {
				e.writeCell(newChange(col, row, cell), canvas)
			}
		}
	}
}

// changeStyle writes one SGR sequence with only what differs, or nothing.
func (e *encoder) changeStyle(from, to trueStyle) {
	if from == to {
		return
	}
	out := append(e.out, csi...)
	if to.bg != from.bg {
		out = to.bg.appendSGR(out, true)
	}
	if to.fg != from.fg {
		out = to.fg.appendSGR(out, false)
	}
	if to.bold && !from.bold {
		out = appendParameters(out, boldOn)
	} else if from.bold && !to.bold {
		out = appendParameters(out, boldOff)
	}
	out[len(out)-1] = 'm'
	e.out = out
}
