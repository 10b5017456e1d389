package app

import (
	"fmt"
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/doctor"
	"neonbreak/internal/neon"
	"neonbreak/term"
)

// Checkup is the doctor's examination of a terminal.
type Checkup struct {
	// Known is what can be found without the terminal. It may change as devices answer.
	Known func() doctor.Facts
	// Brief leaves as soon as everything has answered, with no live test.
	Brief bool
}

// checkup shows what has been detected, and the keys and mouse as the game sees them.
type checkup struct {
	app    *App
	began  time.Time
	intent input.Intent
	typed  string
	// shown is the text as last laid out.
	shown string
	panel panel
}

func newCheckup(a *App) *checkup { return &checkup{app: a, began: a.now, typed: "none yet"} }

func (c *checkup) kind() sceneKind { return checkupScene }

func (c *checkup) handle(e input.Event, at time.Time) {
	a := c.app
	a.controls.Handle(e, at)
	switch e.Kind {
	case input.KeyDown, input.KeyRepeat, input.KeyUp:
		c.typed = e.Key.String() + [...]string{input.KeyDown: " down", input.KeyRepeat: " repeat", input.KeyUp: " up"}[e.Kind]
		if escapes(e) || e.Is('q') && a.bindings.Action(e) == input.ActionCount {
			a.quit()
		}
	case input.MouseMove, input.MouseDown:
		a.profile.Mouse = true
	}
}

func (c *checkup) update() bool {
	// The answers to the questions come just after the first acknowledgement.
	const settle, patience = 150 * time.Millisecond, 1500 * time.Millisecond
	a := c.app
	c.intent = a.controls.Intent(a.now)
	facts := a.Facts(a.config.Checkup.Known())
	if waited, link := a.now.Sub(c.began), a.screen.Link(); a.config.Checkup.Brief {
		if waited > patience || link.Answers && waited > link.RoundTrip+settle && facts.Sound != "" {
			a.quit()
		}
	}
	if text := fmt.Sprint(facts.Report(), c.intent, c.typed); text != c.shown {
		c.shown = text
		a.relayout()
	}
	return true
}

func (c *checkup) draw(canvas *term.Canvas) {
	canvas.Clear()
	c.panel.show(c.app, canvas, 0, c.compose)
}

func (c *checkup) compose(cols, rows int) string {
	const widest, nameWidth = 74, 12
	a, t := c.app, &c.app.theme
	width := max(nameWidth+1, min(widest, cols-frameCols))
	row := func(name, value string) string {
		return t.plain.MaxWidth(width).Render(t.quiet.Width(nameWidth).Render(name) + value)
	}
	lamp := func(text string, lit bool) string {
		if lit {
			return t.selected.Render(" " + text + " ")
		}
		return t.quiet.Render(" " + text + " ")
	}
	stick := func(x, y int) string {
		return lamp("←", x < 0) + lamp("↑", y < 0) + lamp("↓", y > 0) + lamp("→", x > 0)
	}

	facts := a.Facts(a.config.Checkup.Known())
	lines := []string{t.centre(width, t.heading.Render("DOCTOR"))}
	for _, fact := range facts.Report() {
		lines = append(lines, row(fact.Name, t.text.Render(fact.Value)))
	}
	swatch := ""
	for _, hue := range [...]neon.Hue{neon.Cyan, neon.Pink, neon.Yellow} {
		for level := neon.Glow; level <= neon.Pale; level++ {
			swatch += t.plain.Background(hue.At(level).Lipgloss()).Render("  ")
		}
	}
	pointer := c.intent.Pointer
	lines = append(lines, row("Glow", swatch), "",
		row("Hold "+a.stickName(input.MoveUp), stick(c.intent.MoveX, c.intent.MoveY)+t.quiet.Render("  last key: ")+t.text.Render(c.typed)),
		row("Click", lamp("fire", c.intent.Fire)+t.text.Render(fmt.Sprintf("  column %d, row %d", pointer.Col+1, pointer.Row+1))), "")
	if advice := facts.Advice(); len(advice) > 0 && rows-frameRows-len(lines) > 2 {
		lines = append(lines, t.in(neon.Yellow).UnsetBold().Width(width).MaxHeight(rows-frameRows-len(lines)-2).Render(strings.Join(advice, "\n")), "")
	}
	return t.frame.Render(strings.Join(append(lines, t.centre(width, t.hint("esc", "finish and print this report"))), "\n"))
}

// Facts is what has been found out about the terminal, added to what was known.
func (a *App) Facts(known doctor.Facts) doctor.Facts {
	f := known
	f.Interactive, f.Terminal, f.Multiplexer = true, a.profile.Name, a.profile.Multiplexer
	f.Cols, f.Rows = a.screen.Canvas().Size()
	f.Color, f.ASCII, f.Mouse = a.depth().String(), a.screen.Canvas().ASCII, a.profile.Mouse
	repeat := a.controls.Repeat()
	f.RepeatDelay, f.RepeatInterval = int(repeat.Delay.Milliseconds()), int(repeat.Interval.Milliseconds())
	if link := a.screen.Link(); link.Answers {
		milliseconds := float64(link.RoundTrip.Microseconds()) / 1000
		f.RoundTrip = &milliseconds
	}
	switch mode := input.Mode(a.settings.Keys); {
	case mode != input.Auto:
		f.Keys = input.Modes()[mode]
	case a.decoder.ReportsReleases() != "":
		f.Keys = a.decoder.ReportsReleases()
	case a.controls.Source() == "keyboard":
		f.Keys = "x11"
	case a.controls.Source() == "hold":
		f.Keys = "hold"
	}
	return f
}
