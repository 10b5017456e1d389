package netplay

import (
	"io"
	"math/rand/v2"
	"slices"
	"sync"
	"time"
)

// network is how a simulated link behaves. Times are for one way.
type network struct{ delay, jitter time.Duration }

// far has a round trip of 200 ms, give or take 30.
var far = network{delay: 85 * time.Millisecond, jitter: 30 * time.Millisecond}

// packetOverhead is what SSH, TCP and IPv4 add to a write.
const packetOverhead = 36 + 52

type packet struct {
	data    []byte
	arrives time.Time
}

// wire carries bytes one way and in order, as TCP does.
type wire struct {
	network
	packets chan packet
	// cut is closed when the reader has gone, and ended when the writer has.
	cut, ended chan struct{}
	unread     []byte

	mu     sync.Mutex
	rng    *rand.Rand
	freeAt time.Time
	sent   int
	// kept is all that has been written.
	kept []byte
}

func newWire(n network, seed uint64) *wire {
	return &wire{
		network: n, packets: make(chan packet, 4096), cut: make(chan struct{}), ended: make(chan struct{}),
		rng: rand.New(rand.NewPCG(seed, 1)),
	}
}

func (w *wire) Write(data []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	arrives := time.Now().Add(w.delay + time.Duration(w.rng.Int64N(int64(w.jitter)+1)))
	if arrives.After(w.freeAt) {
		w.freeAt = arrives
	}
	w.sent += len(data) + packetOverhead
	data = slices.Clone(data)
	w.kept = append(w.kept, data...)
	select {
	case w.packets <- packet{data, w.freeAt}:
	default:
	}
	return len(data), nil
}

func (w *wire) Read(into []byte) (int, error) {
	for len(w.unread) == 0 {
		var p packet
		select {
		case <-w.cut:
			return 0, io.ErrClosedPipe
		case p = <-w.packets:
		case <-w.ended:
			if len(w.packets) == 0 {
				return 0, io.EOF
			}
		}
		select {
		case <-w.cut:
			return 0, io.ErrClosedPipe
		case <-time.After(time.Until(p.arrives)):
			w.unread = p.data
		}
	}
	n := copy(into, w.unread)
	w.unread = w.unread[n:]
	return n, nil
}

// stall holds back all that is written from now on, for a time.
func (w *wire) stall(length time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.freeAt = time.Now().Add(length)
}

func (w *wire) bytesSent() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.sent
}

func (w *wire) bytesKept() []byte {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.kept)
}

// end is one side of a pair of wires.
type end struct {
	in, out *wire
	once    sync.Once
}

func newPair(n network, seed uint64) (client, server *end) {
	up, down := newWire(n, seed), newWire(n, seed+1)
	return &end{in: down, out: up}, &end{in: up, out: down}
}

func (e *end) Read(into []byte) (int, error)  { return e.in.Read(into) }
func (e *end) Write(data []byte) (int, error) { return e.out.Write(data) }

func (e *end) Close() error {
	e.once.Do(func() {
		close(e.in.cut)
		close(e.out.ended)
	})
	return nil
}

func (e *end) stall(length time.Duration) {
	e.in.stall(length)
	e.out.stall(length)
}
