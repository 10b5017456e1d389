package term

import (
	"fmt"
	"image"
	"time"

	"github.com/gdamore/tcell/v2"
)

// A larger window is drawn at this size, which bounds the memory a screen takes.
const maxCols, maxRows = 600, 200

const (
	// These switch the kitty keyboard protocol's reports of releases and key positions on and off.
	// The query after each change marks the place in the input where it took effect.
	pushKeyFlags = "\x1b[>15u\x1b[?u"
	popKeyFlags  = "\x1b[<u\x1b[?u"
	// Under those, for the menus, go flags that leave typing alone but give the position of a key pressed
	// with Ctrl. Without it, Ctrl+C is some other letter on a layout that has no C.
	pushMenuKeyFlags = "\x1b[>5u"
	popMenuKeyFlags  = "\x1b[<u"
)

// Screen is one terminal, taken over for drawing. All its methods belong to one
// goroutine, and none but Suspend and Close waits for the terminal.
type Screen struct {
	// tcell sets the terminal's modes and restores them, whichever painter is in use.
	tcell tcell.Screen
	conn  *conn

	canvas Canvas
	differ differ

	// painter points at one of the two fields after it.
	painter        painter
	tcellPainter   tcellPainter
	encoderPainter encoderPainter
	// needsRepaint is set when the terminal's contents are not known.
	needsRepaint bool
	// inlaid is set while cells hold an image, which only clearing the screen removes in every terminal.
	inlaid bool

	xtermLike      bool
	remote         bool
	keyFlagsPushed bool
	suspended      bool
}

// Open takes over a terminal, and writes the first questions to it. Each goroutine that it starts runs inside guard.
func Open(tty tcell.Tty, profile Profile, questions string, palette *Palette, guard func(func())) (*Screen, error) {
	entry, err := profile.terminfo()
	if err != nil {
		return nil, fmt.Errorf("describe the terminal: %w", err)
	}
	conn := newConn(tty, guard)
	screen, err := tcell.NewTerminfoScreenFromTtyTerminfo(conn, entry)
	if err != nil {
		return nil, fmt.Errorf("take over the terminal: %w", err)
	}
	if err := screen.Init(); err != nil {
		return nil, fmt.Errorf("take over the terminal: %w", err)
	}
	screen.EnableMouse()
	screen.EnableFocus()
	screen.EnablePaste()

	s := &Screen{
		tcell:          screen,
		conn:           conn,
		differ:         differ{colors: newColorTable(palette)},
		tcellPainter:   tcellPainter{screen: screen, conn: conn, glyphs: map[rune]string{}},
		encoderPainter: encoderPainter{conn: conn},
		xtermLike:      profile.XtermLike(),
	}
	s.painter = s.painterFor(profile, false)
	s.remote = profile.Remote
	s.Refit()
	s.takeKeyboard()

	now := time.Now()
	conn.beginFrame(now)
	conn.writeString(questions)
	conn.endFrame(now, false)
	return s, nil
}

// SetProfile tells the screen what has been learned about its terminal since Open, and whether frames are
// dense: mosaics, or text that goes with images. If that calls for another painter, the next Show repaints everything.
func (s *Screen) SetProfile(profile Profile, dense bool) {
	next := s.painterFor(profile, dense)
	if next == s.painter {
		return
	}
	s.painter.release()
	s.painter = next
	s.needsRepaint = true
}

// painterFor chooses the encoder where bytes count and the terminal understands it, and tcell elsewhere.
func (s *Screen) painterFor(profile Profile, dense bool) painter {
	if s.xtermLike && (dense || profile.Remote || profile.Multiplexer != "") {
		return &s.encoderPainter
	}
	return &s.tcellPainter
}

// Input delivers what the terminal sends.
func (s *Screen) Input() <-chan Chunk { return s.conn.input }

// Resized signals that Refit is due.
func (s *Screen) Resized() <-chan struct{} { return s.conn.resized }

// Lost is closed when the terminal has gone.
func (s *Screen) Lost() <-chan struct{} { return s.conn.lost }

// Canvas is what the next Show will send.
func (s *Screen) Canvas() *Canvas { return &s.canvas }

// CellSize is a cell's size in pixels as the terminal's driver has it, or zero.
func (s *Screen) CellSize() image.Point {
	size, err := s.conn.tty.WindowSize()
	if err != nil || size.Width <= 0 || size.Height <= 0 {
		return image.Point{}
	}
	return image.Pt(size.CellDimensions())
}

// Refit sizes the canvas to the window, and has the next Show repaint it all.
func (s *Screen) Refit() {
	if size, err := s.conn.tty.WindowSize(); err == nil {
		s.canvas.Resize(max(1, min(size.Width, maxCols)), max(1, min(size.Height, maxRows)))
	}
	s.needsRepaint = true
}

// SetPalette changes the colours from the next Show on.
func (s *Screen) SetPalette(palette *Palette) {
	if s.differ.colors.palette == *palette {
		return
	}
	s.differ.colors = newColorTable(palette)
	s.differ.invalidate(&s.canvas)
}

// WantKeyReleases turns the kitty keyboard protocol's full reports on or off.
// Keep them off outside play: a terminal left in that mode by a dropped link
// cannot even type "reset".
func (s *Screen) WantKeyReleases(want bool) {
	if want == s.keyFlagsPushed || !s.xtermLike || s.suspended {
		return
	}
	s.keyFlagsPushed = want
	if want {
		s.conn.writeString(pushKeyFlags)
	} else {
		s.conn.writeString(popKeyFlags)
	}
	s.conn.flush()
}

// takeKeyboard sets the keyboard flags that hold outside play.
func (s *Screen) takeKeyboard() {
	if s.xtermLike {
		s.conn.writeString(pushMenuKeyFlags)
	}
}

// releaseKeyboard undoes WantKeyReleases and takeKeyboard.
func (s *Screen) releaseKeyboard() {
	s.WantKeyReleases(false)
	if s.xtermLike && !s.suspended {
		s.conn.writeString(popMenuKeyFlags)
	}
}

// Ready reports whether a frame sent now would arrive without queueing for long. If not, skip it.
func (s *Screen) Ready(now time.Time) bool { return s.conn.ready(now) }

// Latency is how well the terminal keeps up with frames.
type Latency struct {
	// Answers is set if the terminal acknowledges frames. Without that, RoundTrip is not known.
	Answers   bool
	RoundTrip time.Duration
	// Behind is how much longer than a round trip the latest frames have taken.
	Behind time.Duration
	// Strain, from zero to MaxStrain, asks for cheaper frames.
	Strain int
}

// Latency is as the latest replies show it.
func (s *Screen) Latency() Latency { return s.conn.latency() }

// Overdue reports whether a terminal that has been answering has left a question unanswered for longer than a limit.
func (s *Screen) Overdue(now time.Time, limit time.Duration) bool {
	s.conn.mu.Lock()
	defer s.conn.mu.Unlock()
	return s.conn.pacer.overdue(now, limit)
}

// Show sends the canvas in one write, or nothing if it has not changed.
func (s *Screen) Show(now time.Time) { s.ShowWith(now, nil) }

// ShowWith is Show with escape sequences of the caller's after the text, in the same write and the
// same synchronized update. They may move the cursor. Only dense frames can have any.
func (s *Screen) ShowWith(now time.Time, sequences []byte) {
	if s.inlaid {
		s.inlaid = false
		s.needsRepaint = true
	}
	frame := s.diff()
	if len(frame.changes) == 0 && len(frame.clusters) == 0 && len(sequences) == 0 {
		return
	}
	frame.trailer = sequences
	s.conn.beginFrame(now)
	if s.needsRepaint {
		s.painter.repaint(frame)
		// The next frames need room for far fewer.
		s.differ.changes = nil
	} else {
		s.painter.update(frame)
	}
	s.conn.endFrame(now, s.mayBeHeavy(sequences))
	s.needsRepaint = false
}

// mayBeHeavy reports whether the sequences of a few frames could hold up the terminal or its link. A local terminal
// can be given a whole image in a few bytes, but over a link the size tells.
func (s *Screen) mayBeHeavy(sequences []byte) bool {
	const lightBytes = 8 << 10
	return len(sequences) > lightBytes || len(sequences) > 0 && !s.remote
}

// ShowImage is Show with an image behind the text. Only dense frames can have one.
func (s *Screen) ShowImage(now time.Time, encoded EncodedFrame) {
	if encoded.Backdrops == nil {
		s.ShowWith(now, encoded.Commands)
		return
	}
	frame := s.diff()
	s.conn.beginFrame(now)
	appendFrame := s.encoderPainter.encoder.appendInlaid
	if encoded.Relay != nil {
		appendFrame = s.encoderPainter.encoder.appendRelayed
	}
	s.conn.pending = appendFrame(s.conn.pending, frame, encoded, s.needsRepaint)
	s.conn.endFrame(now, true)
	s.needsRepaint = false
	s.inlaid = true
}

// diff finds the cells that have to be sent.
func (s *Screen) diff() frameDiff {
	if s.needsRepaint {
		s.differ.invalidate(&s.canvas)
	}
	return s.differ.diff(&s.canvas)
}

// Send writes escape sequences between frames. They may move the cursor only before a repaint. They are
// dropped while the screen is suspended, and on a console that lacks xterm's sequences.
func (s *Screen) Send(sequences string) {
	if sequences == "" || !s.xtermLike || s.suspended {
		return
	}
	s.conn.writeString(sequences)
	s.conn.flush()
}

// Suspend gives the terminal back until Resume.
func (s *Screen) Suspend() error {
	s.releaseKeyboard()
	s.suspended = true
	return s.tcell.Suspend()
}

// Resume takes the terminal again.
func (s *Screen) Resume() error {
	if err := s.tcell.Resume(); err != nil {
		return err
	}
	s.suspended = false
	s.takeKeyboard()
	s.Refit()
	return nil
}

// Close restores the terminal.
func (s *Screen) Close() {
	s.releaseKeyboard()
	s.tcell.Fini()
}
