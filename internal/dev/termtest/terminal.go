// Package termtest is a terminal for tests: an emulator behind a link of any
// speed. It works in real time, and in the fake time of testing/synctest.
package termtest

import (
	"bytes"
	"image"
	"io"
	"strconv"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/gdamore/tcell/v2"

	"neonbreak/internal/dev/spritetest"
)

// Options describes the terminal and its link.
type Options struct {
	Cols, Rows int
	// Kitty terminals have the kitty keyboard protocol. Silent ones answer nothing.
	Kitty, Silent bool
	// Blind ones only acknowledge frames and read images. They draw no text, which is much quicker.
	Blind     bool
	RoundTrip time.Duration
	// BitsASecond limits output, behind a queue with no bound. Zero is no limit.
	BitsASecond int
	// Name, if set, is what the terminal calls itself.
	Name string
	// SharedMemory, if set, gives it the kitty graphics protocol, and is the folder of shared memory objects.
	SharedMemory string
	// Sixel gives it sixel images. It then has the size of its cells only from its driver, as xterm has.
	Sixel bool
	// Cell, if set, is the size of a cell in pixels, and has the terminal store and place sprites.
	Cell image.Point
}

// Write is one write of the program's, and when it reached the screen.
type Write struct {
	Sent, Arrived time.Time
	Data          []byte
}

// Terminal implements tcell.Tty.
type Terminal struct {
	// out is on its way to the screen, and in is on its way to the program.
	out, in chan Write
	closed  chan struct{}
	// unread is the rest of a piece of input that did not fit the program's buffer.
	unread []byte

	// screen guards the emulator and the graphics. When both locks are needed, it is taken before mu.
	screen   sync.Mutex
	emulator *vt.Emulator
	graphics graphics
	sprites  *spritetest.Screen

	// mu guards the fields below it.
	mu      sync.Mutex
	options Options
	drained chan struct{}
	raw     bool
	// linkFree is when the link will have carried all that has been written so far.
	linkFree time.Time
	writes   []Write
	// keyFlags is the stack of kitty keyboard flags.
	keyFlags []int
	modes    map[int]bool
	resized  func()
}

const queueLength = 1 << 14

// A program asks for a status report after each frame, to learn when the frame has been shown.
const (
	statusQuery = "\x1b[5n"
	statusOK    = "\x1b[0n"
)

// New starts a terminal. Call Unplug when done with it.
func New(options Options) *Terminal {
	t := &Terminal{
		out:      make(chan Write, queueLength),
		in:       make(chan Write, queueLength),
		closed:   make(chan struct{}),
		emulator: vt.NewEmulator(options.Cols, options.Rows),
		graphics: graphics{images: map[int]*image.RGBA{}, placements: map[placementKey]Placement{}},
		sprites:  spritetest.New(image.Pt(options.Cols, options.Rows), options.Cell),
		options:  options,
		modes:    map[int]bool{},
	}
	t.emulator.RegisterCsiHandler('n', t.reportStatus)
	t.emulator.RegisterCsiHandler(ansi.Command('>', 0, 'u'), t.pushKeyFlags)
	t.emulator.RegisterCsiHandler(ansi.Command('<', 0, 'u'), t.popKeyFlags)
	t.emulator.RegisterCsiHandler(ansi.Command('?', 0, 'u'), t.reportKeyFlags)
	t.emulator.RegisterCsiHandler(ansi.Command('>', 0, 'q'), t.reportName)
	t.emulator.RegisterCsiHandler('t', t.reportCellSize)
	t.emulator.RegisterCsiHandler(ansi.Command('?', '$', 'p'), t.reportPixelMouse)
	t.emulator.RegisterCsiHandler('J', t.eraseImages)
	t.emulator.RegisterCsiHandler('c', t.reportSixel)
	t.emulator.RegisterApcHandler(t.handleGraphics)
	t.emulator.SetCallbacks(vt.Callbacks{
		EnableMode:  func(mode ansi.Mode) { t.setMode(mode, true) },
		DisableMode: func(mode ansi.Mode) { t.setMode(mode, false) },
	})
	go t.display()
	go t.relayAnswers()
	return t
}

// reportStatus answers a statusQuery, and leaves other reports to the emulator.
func (t *Terminal) reportStatus(params ansi.Params) (handled bool) {
	const operatingStatus = 5
	report, _, _ := params.Param(0, 0)
	if report != operatingStatus {
		return false
	}
	t.answer(statusOK)
	return true
}

func (t *Terminal) pushKeyFlags(params ansi.Params) (handled bool) {
	flags, _, _ := params.Param(0, 0)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.keyFlags = append(t.keyFlags, flags)
	return true
}

func (t *Terminal) popKeyFlags(ansi.Params) (handled bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.keyFlags) > 0 {
		t.keyFlags = t.keyFlags[:len(t.keyFlags)-1]
	}
	return true
}

func (t *Terminal) reportKeyFlags(ansi.Params) (handled bool) {
	if t.options.Kitty {
		t.answer("\x1b[?" + strconv.Itoa(t.KeyFlags()) + "u")
	}
	return true
}

func (t *Terminal) setMode(mode ansi.Mode, on bool) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.modes[mode.Mode()] = on
}

// relayAnswers sends the program the emulator's own answers to its queries.
func (t *Terminal) relayAnswers() {
	buffer := make([]byte, 256)
	for {
		n, err := t.emulator.Read(buffer)
		if err != nil {
			return
		}
		t.answer(string(buffer[:n]))
	}
}

func (t *Terminal) answer(text string) {
	t.mu.Lock()
	silent := t.options.Silent
	t.mu.Unlock()
	if !silent {
		t.Type(text)
	}
}

// Configure changes the terminal's options, but for its size, as it runs.
func (t *Terminal) Configure(change func(*Options)) {
	t.mu.Lock()
	defer t.mu.Unlock()
	change(&t.options)
}

// Type sends bytes to the program.
func (t *Terminal) Type(text string) {
	t.mu.Lock()
	delay := t.options.RoundTrip / 2
	t.mu.Unlock()
	t.in <- Write{Arrived: time.Now().Add(delay), Data: []byte(text)}
}

// Write sends output down the link. It never waits for the link.
func (t *Terminal) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	if t.linkFree.Before(now) {
		t.linkFree = now
	}
	if t.options.BitsASecond > 0 {
		bits := 8 * len(data)
		t.linkFree = t.linkFree.Add(time.Duration(bits) * time.Second / time.Duration(t.options.BitsASecond))
	}
	w := Write{Sent: now, Arrived: t.linkFree.Add(t.options.RoundTrip / 2), Data: bytes.Clone(data)}
	t.writes = append(t.writes, w)
	t.out <- w
	return len(data), nil
}

// display shows each write when its time comes.
func (t *Terminal) display() {
	for {
		select {
		case <-t.closed:
			return
		case w := <-t.out:
			select {
			case <-t.closed:
			case <-time.After(time.Until(w.Arrived)):
				t.Display(w.Data)
			}
		}
	}
}

// Display shows output at once.
func (t *Terminal) Display(data []byte) {
	if t.currentOptions().Sixel {
		t.displayWithSixels(data)
	} else {
		t.displayText(data)
	}
}

func (t *Terminal) displayText(data []byte) {
	options := t.currentOptions()
	if options.Cell.X > 0 {
		t.placeSprites(data, options.Cell)
		data = graphicsCommand.ReplaceAll(data, nil)
	}
	if !options.Blind {
		t.emulate(data)
		return
	}
	if options.SharedMemory != "" || options.Sixel || options.Cell.X > 0 {
		t.emulate(bytes.Join(blindCommand.FindAll(data, -1), nil))
	}
	for range bytes.Count(data, []byte(statusQuery)) {
		t.answer(statusOK)
	}
}

func (t *Terminal) emulate(data []byte) {
	t.screen.Lock()
	defer t.screen.Unlock()
	_, _ = t.emulator.Write(data) // It fails only once unplugged.
}

// Read waits for input. It returns io.EOF after Drain or Unplug.
func (t *Terminal) Read(into []byte) (int, error) {
	t.mu.Lock()
	drained := t.drained
	t.mu.Unlock()
	if len(t.unread) == 0 {
		select {
		case <-drained:
			return 0, io.EOF
		case <-t.closed:
			return 0, io.EOF
		case w := <-t.in:
			time.Sleep(time.Until(w.Arrived))
			t.unread = w.Data
		}
	}
	n := copy(into, t.unread)
	t.unread = t.unread[n:]
	return n, nil
}

// Unread is the number of pieces of input that the program has left behind.
func (t *Terminal) Unread() int { return len(t.in) }

// Start is part of tcell.Tty.
func (t *Terminal) Start() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.raw = true
	t.drained = make(chan struct{})
	return nil
}

// Drain is part of tcell.Tty.
func (t *Terminal) Drain() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	close(t.drained)
	return nil
}

// Stop is part of tcell.Tty.
func (t *Terminal) Stop() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.raw = false
	return nil
}

// Close is part of tcell.Tty. The screen can still be read after it.
func (t *Terminal) Close() error { return nil }

// NotifyResize is part of tcell.Tty.
func (t *Terminal) NotifyResize(resized func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.resized = resized
}

// WindowSize is part of tcell.Tty.
func (t *Terminal) WindowSize() (tcell.WindowSize, error) {
	t.screen.Lock()
	defer t.screen.Unlock()
	size := tcell.WindowSize{Width: t.emulator.Width(), Height: t.emulator.Height()}
	if t.currentOptions().Sixel {
		size.PixelWidth, size.PixelHeight = size.Width*CellWidth, size.Height*CellHeight
	}
	return size, nil
}

// Resize changes the window.
func (t *Terminal) Resize(cols, rows int) {
	t.screen.Lock()
	t.emulator.Resize(cols, rows)
	t.screen.Unlock()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.resized != nil {
		t.resized()
	}
}

// Unplug hangs up. It may be called more than once, from one goroutine.
func (t *Terminal) Unplug() {
	select {
	case <-t.closed:
	default:
		close(t.closed)
		if answers, ok := t.emulator.InputPipe().(io.Closer); ok {
			_ = answers.Close() // Closing a pipe cannot fail.
		}
	}
}
