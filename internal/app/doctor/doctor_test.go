package doctor

import (
	"strings"
	"testing"
)

func TestAdviceNamesTheSettingThatWouldGiveExactKeys(t *testing.T) {
	for unasked, want := range map[bool]string{true: "x11_keys = true", false: "play outside tmux"} {
		facts := Facts{Keys: "hold", Multiplexer: "tmux", X11Unasked: unasked}
		if advice := facts.keyAdvice(); !strings.Contains(advice[0], want) {
			t.Errorf("the advice is %q, want %q", advice, want)
		}
	}
}
