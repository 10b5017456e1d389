//go:build darwin || windows

package sound

import "testing"

// oto reads a whole queue's worth whenever its queue is short, and keeps all that it gets.
func TestTheQueueIsToppedUpAndNotDoubled(t *testing.T) {
	queue := make([]byte, Rate.N(queued)*frameBytes)
	stream := shortReader{&pcm{source: loud(), guard: func(work func()) { work() }}}
	n, err := stream.Read(queue)
	if err != nil || n == 0 || n > len(queue)/10 || n%frameBytes != 0 {
		t.Errorf("it gave %d bytes for a queue of %d: %v", n, len(queue), err)
	}
}
