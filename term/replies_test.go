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

func TestAnyWrongAnswerToTheWidthProbeMeansASCII(t *testing.T) {
	for answer, want := range map[string]bool{
		"\x1b[2;2R": false, "\x1b[3;2R": true, "\x1b[2;1R": true, "\x1b[2;3R": true, "\x1b[1;1R": true,
		"\x1b[1;5R": false, "\x1b[6;20;10t": false,
	} {
		var profile Profile
		profile.Learn(answer)
		if profile.ASCII != want {
			t.Errorf("after %q, ASCII is %v", answer, profile.ASCII)
		}
	}
}
