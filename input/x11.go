package input

import (
	"io"
	"log"
	"strings"
	"sync"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// x11Timeout is how long X may take to answer. It usually takes 0.15 ms.
const x11Timeout = 25 * time.Millisecond

// LocalDisplay reports whether an X display is on this machine and in front of
// the person at this terminal, as far as the environment shows.
func LocalDisplay(getenv func(string) string) bool {
	display := getenv("DISPLAY")
	remote := getenv("SSH_CONNECTION") != "" || getenv("SSH_TTY") != "" || getenv("SSH_CLIENT") != ""
	return !remote && (strings.HasPrefix(display, ":") || strings.HasPrefix(display, "unix:"))
}

// X11 is a Keyboard that asks an X server. It connects in the background, and
// says that no key is down until it has, or whenever X is slow or gone.
type X11 struct {
	queries   chan keyQuery
	connected chan struct{}
	done      chan struct{}
	timeout   *time.Timer
}

type keyQuery struct {
	key, position Key
	answer        chan bool
}

// silenceXGB stops the library from logging over the game.
var silenceXGB = sync.OnceFunc(func() { xgb.Logger = log.New(io.Discard, "", 0) })

// WatchX11 connects to a display on a goroutine that runs inside guard.
func WatchX11(display string, guard func(work func())) *X11 {
	silenceXGB()
	x := &X11{
		queries: make(chan keyQuery, 1), connected: make(chan struct{}), done: make(chan struct{}),
		timeout: time.NewTimer(x11Timeout),
	}
	go guard(func() { x.serve(display) })
	return x
}

// Connected reports whether the display has answered.
func (x *X11) Connected() bool {
	select {
	case <-x.connected:
		return true
	default:
		return false
	}
}

// Down reports whether one key is down.
func (x *X11) Down(key, position Key) bool {
	if !x.Connected() {
		return false
	}
	query := keyQuery{key: key, position: position, answer: make(chan bool, 1)}
	select {
	case x.queries <- query:
	default:
		return false
	}
	x.timeout.Reset(x11Timeout)
	select {
	case down := <-query.answer:
		return down
	case <-x.timeout.C:
		return false
	}
}

// Close drops the connection.
func (x *X11) Close() { close(x.done) }

func (x *X11) serve(display string) {
	conn, err := xgb.NewConnDisplay(display)
	if err != nil {
		return
	}
	codes, err := keycodes(conn)
	if err != nil {
		return
	}
	close(x.connected)
	for {
		select {
		case <-x.done:
			conn.Close()
			return
		case q := <-x.queries:
			// The only event that comes unasked is a change of layout.
			event, _ := conn.PollForEvent()
			if event != nil {
				codes, err = keycodes(conn)
				if err != nil {
					return
				}
			}
			state, err := xproto.QueryKeymap(conn).Reply()
			if err != nil || state == nil {
				return
			}
			q.answer <- anyDown(state.Keys, candidates(codes, q.key, q.position))
		}
	}
}

func anyDown(bits []byte, codes []int) bool {
	for _, code := range codes {
		if code/8 < len(bits) && bits[code/8]&(1<<(code%8)) != 0 {
			return true
		}
	}
	return false
}

// candidates lists the key codes that a key may have. It goes by the label where X knows it, and
// otherwise by the position, as for Cyrillic, whose X symbols are not Unicode.
func candidates(codes map[Key][]int, key, position Key) []int {
	const evdevOffset = 8
	if found := codes[key]; len(found) > 0 {
		return found
	}
	if scan := strings.IndexRune(scanCodes, rune(position)); scan > 0 {
		return []int{scan + evdevOffset}
	}
	return nil
}

var keysyms = [...]struct {
	symbol xproto.Keysym
	key    Key
}{
	{0xff51, Left}, {0xff52, Up}, {0xff53, Right}, {0xff54, Down},
	{0xff96, Left}, {0xff97, Up}, {0xff98, Right}, {0xff99, Down},
	{0xff50, Home}, {0xff57, End}, {0xff55, PageUp}, {0xff56, PageDown}, {0xff63, Insert}, {0xffff, Delete},
}

// keycodes lists the keys that can type each label.
func keycodes(conn *xgb.Conn) (map[Key][]int, error) {
	const lastLatin1, keypadZero = 0xff, 0xffb0
	setup := xproto.Setup(conn)
	count := byte(setup.MaxKeycode - setup.MinKeycode + 1)
	mapping, err := xproto.GetKeyboardMapping(conn, setup.MinKeycode, count).Reply()
	if err != nil {
		return nil, err
	}
	if mapping == nil {
		return nil, io.ErrUnexpectedEOF
	}
	codes := map[Key][]int{}
	for i, symbol := range mapping.Keysyms {
		var key Key
		if symbol <= lastLatin1 {
			key = keyOf(rune(symbol))
		} else if symbol >= keypadZero && symbol <= keypadZero+9 {
			key = '0' + Key(symbol-keypadZero)
		}
		for _, named := range keysyms {
			if named.symbol == symbol {
				key = named.key
			}
		}
		codes[key] = append(codes[key], int(setup.MinKeycode)+i/int(mapping.KeysymsPerKeycode))
	}
	return codes, nil
}
