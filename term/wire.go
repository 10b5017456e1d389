package term

import (
	"io"
	"sync"
	"time"

	"github.com/gdamore/tcell/v2"
)

const (
	// On leaving, this is how long to wait for a terminal that answers, and for
	// one that so far has not.
	farewellWait, strangerWait = 1500 * time.Millisecond, 100 * time.Millisecond

	chunkSize    = 256
	chunksQueued = 32
)

// Chunk is some bytes that the terminal sent, and when they came.
type Chunk struct {
	At   time.Time
	size int
	data [chunkSize]byte
}

// Bytes is what the terminal sent.
func (c *Chunk) Bytes() []byte { return c.data[:c.size] }

// wire stands between tcell and the terminal. tcell never sees input, since it
// would lose key releases, and no write blocks its caller.
type wire struct {
	tcell.Tty
	guard   func(func())
	input   chan Chunk
	resized chan struct{}
	// lost is closed when the terminal has gone.
	lost     chan struct{}
	loseOnce sync.Once

	// pending collects writes until flush. Only the screen's goroutine uses it.
	pending []byte
	session *wireSession

	mu      sync.Mutex
	queued  []byte
	writing bool
	// owed is the number of questions not yet answered.
	owed  int
	pacer pacer
}

// wireSession lasts from Start to Stop.
type wireSession struct {
	// draining is closed as tcell begins to leave, and stopped when it has left.
	draining, stopped, readerDone chan struct{}
	// work wakes the writer, and progress wakes Stop.
	work, progress chan struct{}
}

func newWire(tty tcell.Tty, guard func(func())) *wire {
	return &wire{
		Tty: tty, guard: guard,
		input: make(chan Chunk, chunksQueued), resized: make(chan struct{}, 1), lost: make(chan struct{}),
		pacer: pacer{marks: make([]mark, 0, mostMarks)},
	}
}

func nudge(c chan struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}

func closed(c chan struct{}) bool {
	select {
	case <-c:
		return true
	default:
		return false
	}
}

func (w *wire) lose() { w.loseOnce.Do(func() { close(w.lost) }) }

func (w *wire) Start() error {
	if err := w.Tty.Start(); err != nil {
		return err
	}
	s := &wireSession{
		draining: make(chan struct{}), stopped: make(chan struct{}), readerDone: make(chan struct{}),
		work: make(chan struct{}, 1), progress: make(chan struct{}, 1),
	}
	w.session = s
	w.Tty.NotifyResize(func() { nudge(w.resized) })
	go w.guard(func() { w.readAll(s) })
	go w.guard(func() { w.writeAll(s) })
	return nil
}

// NotifyResize keeps tcell from repainting on a goroutine of its own.
func (w *wire) NotifyResize(func()) {}

func (w *wire) Read([]byte) (int, error) {
	<-w.session.draining
	return 0, io.EOF
}

func (w *wire) Write(p []byte) (int, error) {
	w.pending = append(w.pending, p...)
	return len(p), nil
}

func (w *wire) Drain() error {
	close(w.session.draining)
	return nil
}

// Stop collects the answers that are still on their way, and with them any
// input sent before the modes were reset. They would land in the shell otherwise.
func (w *wire) Stop() error {
	s := w.session
	w.mu.Lock()
	heard := w.pacer.heard
	if heard {
		w.question()
	}
	w.mu.Unlock()
	w.flush()
	w.await(farewellWait, w.idle)
	wait := strangerWait
	if heard {
		wait = farewellWait
	}
	w.await(wait, func() bool { return w.idle() && w.owed == 0 })

	close(s.stopped)
	w.Tty.NotifyResize(nil)
	_ = w.Tty.Drain() // It only wakes the reader, which is given up on below.
	select {
	case <-s.readerDone:
	case <-time.After(strangerWait):
	}
	w.mu.Lock()
	w.owed, w.pacer.marks = 0, w.pacer.marks[:0]
	w.mu.Unlock()
	return w.Tty.Stop()
}

// await waits until done, which is called with the lock held.
func (w *wire) await(limit time.Duration, done func() bool) {
	timeout := time.NewTimer(limit)
	defer timeout.Stop()
	for {
		w.mu.Lock()
		finished := done()
		w.mu.Unlock()
		if finished {
			return
		}
		select {
		case <-w.session.progress:
		case <-w.lost:
			return
		case <-timeout.C:
			return
		}
	}
}

func (w *wire) idle() bool { return !w.writing && len(w.queued) == 0 }

// question needs the lock.
func (w *wire) question() {
	w.pending = append(w.pending, ask...)
	w.owed++
}

func (w *wire) ready(now time.Time) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.idle() && w.pacer.ready(now)
}

// frame sends what draw writes, with the pacer's questions, as one write.
func (w *wire) frame(now time.Time, draw func()) {
	w.mu.Lock()
	if w.pacer.begin(now) {
		w.question()
	}
	w.mu.Unlock()
	draw()
	w.mu.Lock()
	if w.pacer.end(now, len(w.pending)) {
		w.question()
	}
	w.mu.Unlock()
	w.flush()
}

func (w *wire) flush() {
	w.mu.Lock()
	w.queued = append(w.queued, w.pending...)
	w.mu.Unlock()
	w.pending = w.pending[:0]
	nudge(w.session.work)
}

func (w *wire) writeAll(s *wireSession) {
	var batch []byte
	for {
		select {
		case <-s.work:
		case <-s.stopped:
			return
		}
		w.mu.Lock()
		batch, w.queued, w.writing = w.queued, batch[:0], true
		w.mu.Unlock()
		if len(batch) > 0 {
			if _, err := w.Tty.Write(batch); err != nil && !closed(s.stopped) {
				w.lose()
			}
		}
		w.mu.Lock()
		w.writing = false
		w.mu.Unlock()
		nudge(s.progress)
	}
}

func (w *wire) readAll(s *wireSession) {
	defer close(s.readerDone)
	var chunk Chunk
	matched := 0
	for {
		var err error
		chunk.size, err = w.Tty.Read(chunk.data[:])
		if closed(s.stopped) {
			return
		}
		chunk.At = time.Now()
		split := matched > 0
		answers := countAnswers(chunk.Bytes(), &matched)
		w.hear(chunk.At, answers)
		nudge(s.progress)
		// Most chunks are only answers, and need wake nobody.
		if split || chunk.size != answers*len(answer) {
			select {
			case w.input <- chunk:
			case <-s.draining:
			}
		}
		if err != nil {
			w.lose()
			return
		}
	}
}

// countAnswers carries in matched how much of an answer the last bytes ended with.
func countAnswers(data []byte, matched *int) (answers int) {
	for _, b := range data {
		if b != answer[*matched] {
			*matched = 0
		}
		if b == answer[*matched] {
			*matched++
		}
		if *matched == len(answer) {
			answers, *matched = answers+1, 0
		}
	}
	return answers
}

func (w *wire) hear(now time.Time, answers int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.owed = max(0, w.owed-answers)
	for range answers {
		w.pacer.answered(now)
	}
}
