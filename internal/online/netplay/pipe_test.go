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

// pipe carries bytes one way and in order, as TCP does.
type pipe struct {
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

func newPipe(n network, seed uint64) *pipe {
	return &pipe{
		network: n, packets: make(chan packet, 4096), cut: make(chan struct{}), ended: make(chan struct{}),
		rng: rand.New(rand.NewPCG(seed, 1)),
	}
}

func (w *pipe) Write(data []byte) (int, error) {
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

func (w *pipe) Read(into []byte) (int, error) {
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
func (w *pipe) stall(length time.Duration) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.freeAt = time.Now().Add(length)
}

func (w *pipe) bytesSent() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.sent
}

func (w *pipe) bytesKept() []byte {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.kept)
}

// end is one side of a pair of pipes.
type end struct {
	in, out *pipe
	once    sync.Once
}

func newPair(n network, seed uint64) (client, server *end) {
	up, down := newPipe(n, seed), newPipe(n, seed+1)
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
