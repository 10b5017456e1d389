package probe

import "testing"

func TestTmuxClientsGetWhatAllOfThemCanShow(t *testing.T) {
	const kitty, xterm, console = "RGB,focus;1;xterm-kitty;kitty(0.26.5)\n", "focus;1;xterm;XTerm(379)\n", ";0;linux;\n"
	for clients, want := range map[string]TmuxClient{
		"":              {},
		"\n" + kitty:    {Attached: true, trueColor: true, utf8: true, outer: "kitty(0.26.5)"},
		kitty + kitty:   {Attached: true, trueColor: true, utf8: true, outer: "kitty(0.26.5)"},
		kitty + xterm:   {Attached: true, utf8: true},
		console + kitty: {Attached: true},
	} {
		if got := parseTmux("1;500\n" + clients); got != (Tmux{true, 500, want}) {
			t.Errorf("%q: got %+v", clients, got)
		}
	}
}
