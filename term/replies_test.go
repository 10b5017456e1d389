package term

import (
	"fmt"
	"slices"
	"testing"
)

func TestRepliesAreCountedPlainOrWrappedHoweverTheyAreSplit(t *testing.T) {
	var wrapped, typed string
	for _, character := range statusReply {
		wrapped += fmt.Sprintf("\x1b[0;0;%d;1;0;1_\x1b[0;0;%[1]d;0;0;1_", character)
		typed += fmt.Sprintf("\x1b[65;30;%d;1;0;1_", character)
	}
	data := []byte("w\x1b" + statusReply + wrapped + typed + "[0n\x1b[<35;1;1M" + wrapped)
	for size := 1; size <= len(data); size++ {
		var counter replyCounter
		replies := 0
		for piece := range slices.Chunk(data, size) {
			replies += counter.count(piece)
		}
		if replies != 3 {
			t.Errorf("in pieces of %d, counted %d", size, replies)
		}
	}
}
