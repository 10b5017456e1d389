package tmux

import (
	"errors"
	"fmt"
	"image"
	"time"

	"neonbreak/term"
)

// ErrNotListening is why a terminal is not asked about images yet. Its answers would be typed into another pane.
var ErrNotListening = errors.New("the terminal outside tmux is asked about images once this pane is the active one")

// ErrTooLarge is the error for one frame. A smaller or plainer one may still get through.
var ErrTooLarge = errors.New("the window is too large for tmux to pass its images on")

const (
	// plainKeys stops tmux from rewriting the start of an answer as a key with Alt.
	plainKeys = "\x1b[>4;0m"
	// wholeScreen undoes the margins that tmux may have left for another pane, inside which an image would scroll.
	wholeScreen = "\x1b[r\x1b[s"
	// A frame that the terminal has not taken for droppedAfter is one that tmux has dropped.
	droppedAfter = 250 * time.Millisecond
	// maxMismatch is how long a frame's size may differ from the pane's, as it does just after a resize.
	maxMismatch = time.Second
	// maxRaises is how many frames ask for more colours, since tmux may drop some.
	maxRaises = 8
)

// colorRaiser is a sender that may have to ask the terminal for more colours, which the terminal answers.
type colorRaiser interface{ RaiseColors() string }

// mismatch is a frame's size and a pane's that differ, and since when.
type mismatch struct {
	frame, pane image.Point
	since       time.Time
}

// sender is a term.ImageSender for the terminal outside tmux, made of the one that would serve without tmux.
//
// Frames cannot be paced by the terminal's answers. tmux takes an answer for keys, so one that came after the
// prefix key would cancel it, and one that came with another pane active would be typed there. Instead tmux's own
// answers say that tmux keeps up, and the terminal's device says whether the terminal does.
type sender struct {
	term.ImageSender
	pane *Pane
	// client is the only one that gets its images. Another may not have this way to show them.
	client Client
	// device is that of the terminal, from a frame until Release.
	device *device
	// shown is where the image is. It is the zero value if there is none.
	shown    place
	inCells  bool
	sentAt   time.Time
	mismatch mismatch
	// raises counts the frames that have asked for more colours.
	raises int
	// commands is kept only for its memory.
	commands []byte
}

// Wrap makes a sender show its images in the pane, for the client that is attached now.
func (p *Pane) Wrap(inner term.ImageSender) term.ImageSender {
	return &sender{ImageSender: inner, pane: p, client: p.Client()}
}

// own is a state in which any other client has no place.
func (s *sender) own(now state) state {
	if now.client != s.client {
		return now.doubted("another terminal is attached")
	}
	return now
}

// Relay implements probe.Relayed.
func (*sender) Relay(sequences string) string { return wrapped(sequences) }

func (s *sender) Query() (string, error) {
	if !s.own(s.pane.current()).listening {
		return "", ErrNotListening
	}
	if err := s.pane.passthrough.open(s.pane.id); err != nil {
		return "", err
	}
	query, err := s.ImageSender.Query()
	s.setUnanswered(err == nil)
	s.pane.hurry()
	return plainKeys + wrapped(query), err
}

func (s *sender) setUnanswered(unanswered bool) {
	s.pane.mu.Lock()
	defer s.pane.mu.Unlock()
	s.pane.unanswered = unanswered
}

func (s *sender) Ready() bool {
	if s.shown == (place{}) || s.shown != s.own(s.pane.current()).place {
		return true
	}
	return s.device.hasRoom() && (s.ImageSender.Ready() || time.Since(s.sentAt) > droppedAfter)
}

// Frame has no image while the pane is out of sight, or its place is not known.
func (s *sender) Frame(frame term.Frame) (term.EncodedFrame, error) {
	p := s.pane
	p.mu.Lock()
	wasWanted := p.wanted
	if !wasWanted {
		// The pane may have moved in the long wait between two polls.
		p.state.place = place{}
	}
	now, askedAt, cleaning := s.own(p.state), p.askedAt, p.leftover != nil
	at := now.place
	resized := at != place{} && at.cells.Size() != frame.Cells()
	p.wanted = true
	p.repair.frames++
	if resized {
		// Even a still picture is then drawn again, until the sizes agree or are given up on.
		p.repair = repair{}
	}
	p.mu.Unlock()
	if !resized {
		s.mismatch = mismatch{}
	} else if s.mismatch.lasts(frame.Cells(), at.cells.Size(), askedAt) {
		return term.EncodedFrame{}, errors.New("the game's window is not the size of its pane of tmux")
	}
	if resized || !wasWanted {
		p.hurry()
	}
	moved := s.shown != place{} && s.shown != at
	if at == (place{}) || resized || moved || cleaning {
		return term.EncodedFrame{Commands: []byte(s.remove())}, nil
	}
	if err := s.connect(now.client.tty); err != nil {
		return term.EncodedFrame{}, err
	}
	if !s.ImageSender.Ready() {
		// This frees what the dropped frames hold. The next replaces the image, so that need not be removed.
		s.ImageSender.Hide()
	}
	frame.Origin, frame.Cell = at.cells.Min, at.cell
	raise := s.raiseColors(now.listening)
	encoded, err := s.ImageSender.Frame(frame)
	if err != nil {
		return encoded, err
	}
	if len(encoded.Commands) > largestFrame {
		return term.EncodedFrame{}, ErrTooLarge
	}
	if raise != "" {
		s.raises++
		encoded.Commands = append([]byte(raise), encoded.Commands...)
	}
	s.shown, s.inCells, s.sentAt = at, encoded.Backdrops != nil, time.Now()
	if s.inCells {
		encoded.Relay = &term.Relay{Origin: frame.Origin, Append: s.appendFrame}
		return encoded, nil
	}
	s.commands = appendWrapped(s.commands[:0], encoded.Commands)
	encoded.Commands = s.commands
	return encoded, nil
}

// lasts reports whether tmux, asked at a moment, still gives the size that it did maxMismatch before.
func (m *mismatch) lasts(frame, pane image.Point, askedAt time.Time) bool {
	if m.frame != frame || m.pane != pane {
		*m = mismatch{frame: frame, pane: pane, since: time.Now()}
	}
	return askedAt.Sub(m.since) > maxMismatch
}

// raiseColors takes that command from the inner sender, so that it is sent only while the answer would come here.
func (s *sender) raiseColors(listening bool) string {
	raiser, raises := s.ImageSender.(colorRaiser)
	if !raises {
		return ""
	}
	raise := raiser.RaiseColors()
	if !listening || s.raises >= maxRaises {
		return ""
	}
	return raise
}

func (s *sender) appendFrame(out, frame []byte) []byte {
	s.commands = append(append(s.commands[:0], wholeScreen...), frame...)
	return appendWrapped(out, s.commands)
}

// connect takes the pane and the terminal's device, which a suspension has given up.
func (s *sender) connect(tty string) error {
	if err := s.pane.passthrough.open(s.pane.id); err != nil || s.device != nil {
		return err
	}
	opened, err := openDevice(tty)
	if err != nil {
		return fmt.Errorf("open the terminal outside tmux: %w", err)
	}
	s.device = opened
	return nil
}

// remove returns the commands that take the image away, which follow any frames that are on their way. tmux may
// drop them, so Follow always writes them to the terminal's device as well.
func (s *sender) remove() string {
	commands := s.ImageSender.Hide()
	if s.shown == (place{}) {
		return wrapped(commands)
	}
	s.shown = place{}
	s.pane.mu.Lock()
	defer s.pane.mu.Unlock()
	s.pane.leftover = &leftover{tty: s.device.path, commands: commands, inCells: s.inCells}
	s.pane.hurry()
	return wrapped(commands)
}

func (s *sender) Hide() string {
	s.pane.mu.Lock()
	s.pane.wanted = false
	s.pane.mu.Unlock()
	s.mismatch = mismatch{}
	return s.remove()
}

// Release also marks the end of a question, since package probe calls it on the answer.
func (s *sender) Release() string {
	s.setUnanswered(false)
	commands := s.Hide()
	// What is left to send only lowers the colours again. The terminal would answer that, too late for us to take
	// the answer before the shell does, so they stay raised.
	s.ImageSender.Release()
	if s.device != nil {
		s.device.close()
		s.device = nil
	}
	return commands
}
