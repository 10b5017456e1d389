package term

import (
	"fmt"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A larger window is drawn at this size, which bounds the memory a screen takes.
const maxCols, maxRows = 600, 200

const (
	// The kitty keyboard protocol's flags for releases and key positions. The
	// query after each change marks the place in the input where it took effect.
	pushKeyFlags = "\x1b[>15u\x1b[?u"
	popKeyFlags  = "\x1b[<u\x1b[?u"
)

// Screen is one terminal, taken over for drawing. All its methods belong to one
// goroutine, and none but Suspend and Close waits for the terminal.
type Screen struct {
	tcell   tcell.Screen
	wire    *wire
	compact bool
	differ

	canvas Canvas
	glyphs map[rune]string
	// repaint is set when the terminal's contents are not known.
	repaint bool
	// rawKeys is set while the kitty flags are pushed.
	rawKeys, suspended bool
}

// Open takes over a terminal and asks it about itself; pass what comes back to
// Profile.Learn. Each goroutine that it starts runs inside guard.
func Open(tty tcell.Tty, profile Profile, palette *Palette, guard func(work func())) (*Screen, error) {
	entry, err := profile.terminfo()
	if err != nil {
		return nil, fmt.Errorf("describe the terminal: %w", err)
	}
	s := &Screen{
		wire: newWire(clampedTty{tty}, guard), compact: profile.xtermLike(),
		differ: differ{pens: newPens(palette)}, glyphs: map[rune]string{},
	}
	if s.tcell, err = tcell.NewTerminfoScreenFromTtyTerminfo(s.wire, entry); err == nil {
		err = s.tcell.Init()
	}
	if err != nil {
		return nil, fmt.Errorf("take over the terminal: %w", err)
	}
	s.tcell.EnableMouse()
	s.tcell.EnableFocus()
	s.tcell.EnablePaste()
	s.Refit()
	s.wire.frame(time.Now(), func() { s.send(profile.questions()) })
	return s, nil
}

type clampedTty struct{ tcell.Tty }

func (t clampedTty) WindowSize() (tcell.WindowSize, error) {
	size, err := t.Tty.WindowSize()
	size.Width, size.Height = max(1, min(size.Width, maxCols)), max(1, min(size.Height, maxRows))
	return size, err
}

func (s *Screen) send(sequence string) { s.wire.pending = append(s.wire.pending, sequence...) }

// Input delivers what the terminal sends.
func (s *Screen) Input() <-chan Chunk { return s.wire.input }

// Resized signals that Refit is due.
func (s *Screen) Resized() <-chan struct{} { return s.wire.resized }

// Lost is closed when the terminal has gone.
func (s *Screen) Lost() <-chan struct{} { return s.wire.lost }

// Canvas is what the next Show will send.
func (s *Screen) Canvas() *Canvas { return &s.canvas }

// Refit sizes the canvas to the window, and has the next Show repaint it all.
func (s *Screen) Refit() {
	if size, err := s.wire.WindowSize(); err == nil {
		s.canvas.Resize(size.Width, size.Height)
	}
	s.repaint = true
}

// SetPalette changes the colours from the next Show on.
func (s *Screen) SetPalette(palette *Palette) {
	if s.pens.colors == *palette {
		return
	}
	s.pens = newPens(palette)
	s.forget()
}

// WantKeyReleases turns the kitty keyboard protocol's full reports on or off.
// Keep them off outside play: a terminal left in that mode by a dropped link
// cannot even type "reset".
func (s *Screen) WantKeyReleases(want bool) {
	if want == s.rawKeys || !s.compact || s.suspended {
		return
	}
	if s.rawKeys = want; want {
		s.send(pushKeyFlags)
	} else {
		s.send(popKeyFlags)
	}
	s.wire.flush()
}

// Ready reports whether a frame sent now would arrive fresh. If not, skip it.
func (s *Screen) Ready(now time.Time) bool { return s.wire.ready(now) }

// Link is the state of the connection to the terminal.
type Link struct {
	// Answers is set if the terminal acknowledges frames. RoundTrip needs it.
	Answers   bool
	RoundTrip time.Duration
	// Strain, from zero to MaxStrain, asks for cheaper frames.
	Strain int
}

// Link reports on the connection.
func (s *Screen) Link() Link {
	s.wire.mu.Lock()
	defer s.wire.mu.Unlock()
	p := &s.wire.pacer
	return Link{Answers: p.heard, RoundTrip: p.roundTrip, Strain: p.strain.level}
}

// Show sends the canvas in one write, or nothing if it has not changed.
func (s *Screen) Show(now time.Time) {
	if s.repaint {
		s.wire.frame(now, s.paintAll)
		return
	}
	s.compare(&s.canvas)
	for _, c := range s.changes {
		s.put(c.col(), c.row(), c.cell(&s.canvas))
	}
	if len(s.changes) > 0 {
		s.wire.frame(now, s.paintChanges)
	}
}

func (s *Screen) paintChanges() {
	if s.compact {
		s.wire.pending = s.encoder.encode(s.wire.pending, &s.canvas, s.pens, s.changes)
	} else {
		s.tcell.Show()
	}
}

func (s *Screen) paintAll() {
	// tcell takes a new size only as it paints, so its first painting is of the
	// old frame, and is thrown away.
	kept := len(s.wire.pending)
	s.tcell.Show()
	s.wire.pending = s.wire.pending[:kept]
	for s.tcell.HasPendingEvent() {
		s.tcell.PollEvent()
	}

	s.repaint = false
	s.shown.CopyFrom(&s.canvas)
	for row := range s.canvas.rows {
		for col := range s.canvas.cols {
			if cell := s.canvas.At(col, row); cell.Glyph != wideTail {
				s.put(col, row, s.pens.resolve(cell))
			}
		}
	}
	s.tcell.SetStyle(s.pens.style(Cell{}))
	s.tcell.Sync()
}

// put keeps tcell's buffer equal to the screen.
func (s *Screen) put(col, row int, resolved Cell) {
	var glyph string
	switch resolved.Glyph {
	case ' ':
		glyph = " "
	case lowerHalf:
		glyph = string(lowerHalf)
	default:
		if glyph = s.glyphs[resolved.Glyph]; glyph == "" {
			glyph = string(resolved.Glyph)
			s.glyphs[resolved.Glyph] = glyph
		}
	}
	s.tcell.Put(col, row, glyph, s.pens.style(resolved))
}

// Suspend gives the terminal back until Resume.
func (s *Screen) Suspend() error {
	s.WantKeyReleases(false)
	s.suspended = true
	return s.tcell.Suspend()
}

// Resume takes the terminal again.
func (s *Screen) Resume() error {
	if err := s.tcell.Resume(); err != nil {
		return err
	}
	s.suspended = false
	s.Refit()
	return nil
}

// Close restores the terminal.
func (s *Screen) Close() {
	s.WantKeyReleases(false)
	s.tcell.Fini()
}
