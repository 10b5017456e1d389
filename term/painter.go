package term

import "github.com/gdamore/tcell/v2"

// painter turns changed cells into bytes for the terminal. It writes them to a conn, and leaves the
// flush to its caller.
type painter interface {
	// repaint clears the terminal and paints a frame whose changes cover every cell.
	// It must come before the first update, and whenever the canvas has changed its size.
	repaint(frame frameDiff)
	// update paints the cells that differ from the last frame.
	update(frame frameDiff)
	// release frees the painter's memory when another takes over.
	release()
}

// encoderPainter paints with our own encoder, which sends far fewer bytes than tcell does.
type encoderPainter struct {
	conn    *conn
	encoder encoder
}

func (p *encoderPainter) repaint(frame frameDiff) {
	p.conn.pending = p.encoder.appendRepaint(p.conn.pending, frame)
}

func (p *encoderPainter) update(frame frameDiff) {
	p.conn.pending = p.encoder.appendUpdate(p.conn.pending, frame)
}

func (p *encoderPainter) release() { p.encoder = encoder{} }

// idleTcellSize is the width and height of tcell's cell buffer while tcell is not painting.
// tcell takes a size of zero to mean that the size is not known.
const idleTcellSize = 1

// tcellPainter paints through tcell's cell buffer, which works on every terminal that terminfo describes.
type tcellPainter struct {
	screen tcell.Screen
	conn   *conn
	// glyphs caches each rune as the string that tcell takes, to save an allocation for each cell.
	glyphs map[rune]string
}

func (p *tcellPainter) repaint(frame frameDiff) {
	p.resize(frame.canvas.Size())
	p.put(frame)
	p.show(frame, p.screen.Sync)
}

func (p *tcellPainter) update(frame frameDiff) {
	p.put(frame)
	p.show(frame, p.screen.Show)
}

// show has tcell paint a frame. tcell trusts the cursor after a cluster, so clusters are painted
// first, with the other changes held back. Those then begin at a known position.
func (p *tcellPainter) show(frame frameDiff, paint func()) {
	if len(frame.clusters) == 0 {
		paint()
		return
	}
	// Unlocking a cell makes tcell paint it, even if it has not changed.
	p.setLocked(frame.clusters, false)
	p.setLocked(frame.changes, true)
	paint()
	p.setLocked(frame.changes, false)
	p.screen.Show()
}

func (p *tcellPainter) setLocked(changes []change, locked bool) {
	for _, change := range changes {
		p.screen.LockRegion(change.col(), change.row(), 1, 1, locked)
	}
}

func (p *tcellPainter) release() {
	p.resize(idleTcellSize, idleTcellSize)
	clear(p.glyphs)
}

// resize sets the size of tcell's cell buffer.
func (p *tcellPainter) resize(cols, rows int) {
	p.conn.tcellSize = tcell.WindowSize{Width: cols, Height: rows}

	// tcell takes a new size only as it paints. That painting is of the old frame, so it is dropped.
	kept := len(p.conn.pending)
	p.screen.Show()
	p.conn.pending = p.conn.pending[:kept]

	// Each new size posts an event, and nothing else reads tcell's queue.
	for p.screen.HasPendingEvent() {
		p.screen.PollEvent()
	}
}

// put copies the changed cells into tcell's buffer.
func (p *tcellPainter) put(frame frameDiff) {
	// tcell clears to this style, and also uses it for colourless cells, so it must follow the palette.
	p.screen.SetStyle(frame.colors.tcellStyle(Cell{}))
	for _, change := range frame.changes {
		cell := change.cell(frame.canvas)
		p.screen.Put(change.col(), change.row(), p.glyphString(cell.Glyph), frame.colors.tcellStyle(cell))
	}
	for _, change := range frame.clusters {
		cell := change.cell(frame.canvas)
		p.screen.Put(change.col(), change.row(), cell.Text(), frame.colors.tcellStyle(cell))
	}
}

func (p *tcellPainter) glyphString(glyph rune) string {
	text, cached := p.glyphs[glyph]
	if !cached {
		// Chat can bring any number of different characters.
		const maxCached = 4096
		if len(p.glyphs) >= maxCached {
			clear(p.glyphs)
		}
		text = string(glyph)
		p.glyphs[glyph] = text
	}
	return text
}
