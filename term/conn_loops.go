package term

import (
	"runtime"
	"time"
)

const (
	chunkSize       = 256
	maxQueuedChunks = 32
	// A repaint leaves a large buffer. It is dropped if it is over usualBatch, and oversized times what it holds.
	usualBatch, oversized = 8 << 10, 16
)

// Chunk is some bytes that the terminal sent, and when they came.
type Chunk struct {
	At   time.Time
	size int
	data [chunkSize]byte
}

// Bytes is what the terminal sent.
func (c *Chunk) Bytes() []byte { return c.data[:c.size] }

// writeLoop writes flushed output to the terminal until Stop.
func (c *conn) writeLoop(loops *loopSignals) {
	var batch []byte
	for {
		<-loops.flushed
		if isClosed(loops.stopped) {
			return
		}
		// On a server this lets the other players of this tick draw first, while that code is still in the cache.
		runtime.Gosched()
		c.mu.Lock()
		// The two buffers swap, so that they are not allocated again.
		batch, c.queued = c.queued, batch[:0]
		c.writing = true
		c.mu.Unlock()
		if len(batch) > 0 {
			if _, err := c.tty.Write(batch); err != nil && !isClosed(loops.stopped) {
				c.markLost()
			}
		}
		if cap(batch) > max(usualBatch, oversized*len(batch)) {
			batch = nil
		}
		c.mu.Lock()
		c.writing = false
		c.mu.Unlock()
		notify(loops.progress)
	}
}

// readLoop passes the terminal's input to c.input, and its status replies to the pacer,
// until Stop or the terminal is lost.
func (c *conn) readLoop(loops *loopSignals) {
	defer close(loops.readerDone)
	var chunk Chunk
	var counter replyCounter
	for {
		size, err := c.tty.Read(chunk.data[:])
		if isClosed(loops.stopped) {
			return
		}
		chunk.size = size
		chunk.At = time.Now()
		continuesSequence := counter.midSequence()
		replies := counter.count(chunk.Bytes())
		c.recordReplies(chunk.At, replies)
		notify(loops.progress)

		// Most chunks hold only whole status replies, and the game need not wake for those.
		if continuesSequence || size != replies*len(statusReply) {
			select {
			case c.input <- chunk:
			case <-loops.draining:
			}
		}
		if err != nil {
			c.markLost()
			return
		}
	}
}

func (c *conn) recordReplies(now time.Time, replies int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.unanswered = max(0, c.unanswered-replies)
	for range replies {
		c.pacer.recordReply(now)
	}
}
