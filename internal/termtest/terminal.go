// Package termtest is a terminal for tests: an emulator behind a link of any
// speed. It works in real time, and in the fake time of testing/synctest.
package termtest

import (
	"bytes"
	"io"
	"strconv"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/gdamore/tcell/v2"
)

// Options describes the terminal and its link.
type Options struct {
	Cols, Rows int
	// Kitty terminals have the kitty keyboard protocol. Silent ones answer nothing.
	Kitty, Silent bool
	// Blind ones only acknowledge frames and draw nothing, which is much quicker.
	Blind     bool
	RoundTrip time.Duration
	// BitsASecond limits output, behind a queue with no bound. Zero is no limit.
	BitsASecond int
}

// Write is one write of the program's, and when it reached the screen.
type Write struct {
	Sent, Arrived time.Time
	Data          []byte
}

// Terminal implements tcell.Tty.
type Terminal struct {
	options  Options
	out, in  chan Write
	closed   chan struct{}
	unread   []byte
	emulator *vt.Emulator

	mu       sync.Mutex
	drained  chan struct{}
	raw      bool
	linkFree time.Time
	writes   []Write
	keyFlags []int
	modes    map[int]bool
	resized  func()

	// screen guards the emulator, and is taken before mu.
	screen sync.Mutex
}

const queueLength = 1 << 14

// New starts a terminal. Call Unplug when done with it.
func New(options Options) *Terminal {
	t := &Terminal{
		options: options, out: make(chan Write, queueLength), in: make(chan Write, queueLength), closed: make(chan struct{}),
		emulator: vt.NewEmulator(options.Cols, options.Rows), modes: map[int]bool{},
	}
	t.extendEmulator()
	go t.display()
	go t.relayAnswers()
	return t
}

func (t *Terminal) extendEmulator() {
	const status = 5
	t.emulator.RegisterCsiHandler('n', func(params ansi.Params) bool {
		what, _, _ := params.Param(0, 0)
		if what == status {
			t.answer("\x1b[0n")
		}
		return what == status
	})
	flags := func(prefix byte, change func(stack []int, value int) []int) {
		t.emulator.RegisterCsiHandler(ansi.Command(prefix, 0, 'u'), func(params ansi.Params) bool {
			value, _, _ := params.Param(0, 0)
			t.mu.Lock()
			defer t.mu.Unlock()
			t.keyFlags = change(t.keyFlags, value)
			return true
		})
	}
	flags('>', func(stack []int, value int) []int { return append(stack, value) })
	flags('<', func(stack []int, _ int) []int { return stack[:max(0, len(stack)-1)] })
	t.emulator.RegisterCsiHandler(ansi.Command('?', 0, 'u'), func(ansi.Params) bool {
		if t.options.Kitty {
			t.answer("\x1b[?" + strconv.Itoa(t.KeyFlags()) + "u")
		}
		return true
	})
	setMode := func(on bool) func(ansi.Mode) {
		return func(mode ansi.Mode) {
			t.mu.Lock()
			defer t.mu.Unlock()
			t.modes[mode.Mode()] = on
		}
	}
	t.emulator.SetCallbacks(vt.Callbacks{EnableMode: setMode(true), DisableMode: setMode(false)})
}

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

func (t *Terminal) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	if t.linkFree.Before(now) {
		t.linkFree = now
	}
	if t.options.BitsASecond > 0 {
		t.linkFree = t.linkFree.Add(time.Duration(len(data)) * 8 * time.Second / time.Duration(t.options.BitsASecond))
	}
	w := Write{now, t.linkFree.Add(t.options.RoundTrip / 2), bytes.Clone(data)}
	t.writes = append(t.writes, w)
	t.out <- w
	return len(data), nil
}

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
	if t.options.Blind {
		for range bytes.Count(data, []byte("\x1b[5n")) {
			t.answer("\x1b[0n")
		}
		return
	}
	t.screen.Lock()
	defer t.screen.Unlock()
	_, _ = t.emulator.Write(data) // It fails only once unplugged.
}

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
	t.raw, t.drained = true, make(chan struct{})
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
	return tcell.WindowSize{Width: t.emulator.Width(), Height: t.emulator.Height()}, nil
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
