package tmux

import (
	"image"
	"strings"
	"testing"
)

// line is tmux's answer for some variables, from words of NAME=VALUE. A later word overrules an earlier one.
func line(variables, settings string) string {
	set := values{}
	for word := range strings.FieldsSeq(settings) {
		name, value, _ := strings.Cut(word, "=")
		set[name] = value
	}
	var fields []string
	for name := range strings.FieldsSeq(variables) {
		fields = append(fields, set[name])
	}
	return strings.Join(fields, separator) + "\n"
}

func answer(pane string, clients ...string) state { return parse(answerText(pane, clients...)) }

func answerText(pane string, clients ...string) string {
	const shared = "session_id=$0 window_id=@0 "
	text := line(paneVariables, shared+"allow-passthrough=off pane_active=1 pane_width=50 pane_height=20 "+pane)
	for _, client := range clients {
		text += line(clientVariables, shared+"client_termname=xterm client_termtype=XTerm(379) client_utf8=1 "+
			"client_cell_width=8 client_cell_height=16 client_key_table=root "+client)
	}
	return text
}

func TestClientsGetWhatAllOfThemCanShow(t *testing.T) {
	const kitty = "client_termfeatures=RGB,focus client_termtype=kitty(0.26.5)"
	const console = "client_utf8=0 client_termtype="
	for _, c := range []struct {
		clients                   []string
		name                      string
		attached, trueColor, utf8 bool
	}{
		{},
		{[]string{"client_control_mode=1", "session_id=$1 window_id=@1", kitty}, "kitty(0.26.5)", true, true, true},
		{[]string{kitty, kitty}, "kitty(0.26.5)", true, true, true},
		{[]string{kitty, ""}, "", true, false, true},
		{[]string{console, kitty}, "", true, false, false},
	} {
		got := answer("focus-events=1 escape-time=500", c.clients...)
		client := got.client
		same := client.attached == c.attached && client.trueColor == c.trueColor && client.utf8 == c.utf8
		if !same || client.name != c.name || got.Options != (Options{true, 500}) {
			t.Errorf("%q: got %+v", c.clients, got)
		}
	}
}

func TestAnyDoubtLeavesNoPlaceForAnImage(t *testing.T) {
	if got := answer("pane_left=5", ""); got.place.cells != image.Rect(5, 0, 55, 20) || !got.listening {
		t.Errorf("with no doubt: got %+v", got)
	}
	for name, got := range map[string]state{
		"an old tmux":        answer("allow-passthrough=", ""),
		"a linked window":    answer("", "", "session_id=$1"),
		"tmux in screen":     answer("", "client_termname=screen"),
		"tmux in zellij":     answer("", "client_termtype=Zellij(4301)"),
		"a window cut short": answer("", "window_bigger=1"),
		"no name":            answer("", "client_termtype="),
		"no cell size":       answer("", "client_cell_width=0"),
		"no cell height":     answer("", "client_cell_height=0"),
		"a huge cell":        answer("", "client_cell_width=1000"),
	} {
		if got.client.doubt == "" || got.place != (place{}) || got.listening {
			t.Errorf("%s: got %+v", name, got)
		}
	}
}

func TestNothingIsAskedWhileTheAnswerWouldGoElsewhere(t *testing.T) {
	for _, got := range []state{
		answer("pane_active=0", ""), answer("pane_synchronized=1", ""), answer("", "client_key_table=prefix"),
	} {
		if got.listening || got.place == (place{}) {
			t.Errorf("got %+v", got)
		}
	}
}

func TestAStillPictureIsSentAgainOnlyIfTmuxHasWrittenSince(t *testing.T) {
	var r repair
	for n, poll := range []struct {
		frames  int
		written string
		due     bool
	}{
		{12, "100", false}, {0, "100", true}, {1, "150", false}, {0, "150", false}, {0, "150", false},
		{0, "170", true}, {1, "220", false}, {0, "220", false},
	} {
		r.frames += poll.frames
		if got := r.isDue(poll.written); got != poll.due {
			t.Errorf("poll %d: got %t", n, got)
		}
	}
}

func TestADroppedQuestionIsAskedAgainAFewTimes(t *testing.T) {
	var p patience
	retries := 0
	for range 100 {
		if p.isOver(true) {
			retries++
		}
	}
	if retries != 3 || !p.spent() {
		t.Errorf("it was asked %d more times", retries)
	}
}
