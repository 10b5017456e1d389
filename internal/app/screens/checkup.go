package screens

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/input"
	"neonbreak/internal/app/doctor"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

// CheckedTerminal is the terminal that the doctor examines.
type CheckedTerminal interface {
	// Facts may change as the terminal and the devices answer.
	Facts() doctor.Facts
	Latency() term.Latency
}

// checkup shows what has been detected, and the keys and mouse as the game sees them.
type checkup struct {
	window   *ui.Window
	terminal CheckedTerminal
	brief    bool
	began    time.Time

	intent  input.Intent
	lastKey string
	// shown is all that the panel showed when it was last laid out.
	shown string
	panel ui.Panel
}

// ShowCheckup runs the doctor's test. A brief one quits as soon as everything has answered.
func (r *Router) ShowCheckup(terminal CheckedTerminal, brief bool) {
	w := r.Window
	w.Replace(&checkup{window: w, terminal: terminal, brief: brief, began: w.Now, lastKey: "none yet"})
}

func (c *checkup) Traits() ui.Traits {
	return ui.Traits{Opaque: true, KeyReleases: true, AnySize: true}
}

func (c *checkup) Handle(e input.Event, at time.Time) {
	c.window.Controls.Handle(e, at)
	motions := map[input.Kind]string{input.KeyDown: " down", input.KeyRepeat: " repeat", input.KeyUp: " up"}
	motion, isKey := motions[e.Kind]
	if !isKey {
		return
	}
	c.lastKey = e.Key.String() + motion
	if ui.Escapes(e) || e.Is('q') && c.window.Keys.Unbound(e) {
		c.window.Quit()
	}
}

func (c *checkup) Update() bool {
	c.intent = c.window.Controls.Intent(c.window.Now)
	facts := c.terminal.Facts()
	if c.brief && c.examined(facts) {
		c.window.Quit()
	}
	shown := fmt.Sprint(facts.Report(), c.intent, c.lastKey)
	if shown != c.shown {
		c.shown = shown
		c.window.Relayout()
	}
	return true
}

// examined reports whether everything has answered that is going to.
func (c *checkup) examined(facts doctor.Facts) bool {
	// The answers to the questions come just after the first acknowledgement.
	const settle, timeout = 150 * time.Millisecond, 1500 * time.Millisecond
	waited := c.window.Now.Sub(c.began)
	latency := c.terminal.Latency()
	return waited > timeout || latency.Answers && waited > latency.RoundTrip+settle && facts.Sound != ""
}

func (c *checkup) Draw(canvas *term.Canvas) {
	canvas.Clear()
	c.panel.Draw(c.window, canvas, 0, c.compose)
}

// checkupNameWidth is the width of the column that names each row.
const checkupNameWidth = 12

func (c *checkup) compose(cols, rows int) string {
	const widest = 74
	t := &c.window.Theme
	width := max(checkupNameWidth+1, min(widest, cols-ui.FrameCols))
	facts := c.terminal.Facts()
	hint := t.Centre(width, t.Hint("esc", "finish and print this report"))
	// The hint has the last row.
	room := rows - ui.FrameRows - 1

	inColumns := func(name, value string) string {
		value = t.Plain.Width(width - checkupNameWidth).Render(value)
		return lipgloss.JoinHorizontal(lipgloss.Top, t.Quiet.Width(checkupNameWidth).Render(name), value)
	}
	body := strings.Join([]string{
		t.Centre(width, t.Heading.Render("DOCTOR")),
		c.composeReport(facts, inColumns),
		inColumns("Glow", c.composeSwatch(width-checkupNameWidth)),
		"",
		c.composeTests(inColumns),
		"",
	}, "\n")
	if lipgloss.Height(body) > room {
		return t.Framed(c.composeCompact(facts, width, room), hint)
	}
	// The advice has a gap under it.
	adviceRows := room - lipgloss.Height(body) - 1
	if advice := facts.Advice(); len(advice) > 0 && adviceRows > 0 {
		style := t.Hue(neon.Yellow).Width(width).MaxHeight(adviceRows)
		return t.Framed(body, style.Render(strings.Join(advice, "\n")), "", hint)
	}
	return t.Framed(body, hint)
}

// composeCompact is for a small window. The tests always show, since only the report is printed afterwards.
func (c *checkup) composeCompact(facts doctor.Facts, width, rows int) string {
	t := &c.window.Theme
	runTogether := func(name, value string) string {
		return t.Plain.Width(width).Render(t.Quiet.Render(name) + " " + value)
	}
	tests := c.composeTests(runTogether)
	report := c.composeReport(facts, runTogether) + "\n" + runTogether("Glow", c.composeSwatch(width-checkupNameWidth))
	return t.Plain.MaxHeight(max(1, rows-lipgloss.Height(tests))).Render(report) + "\n" + tests
}

func (c *checkup) composeReport(facts doctor.Facts, row func(name, value string) string) string {
	var lines []string
	for _, fact := range facts.Report() {
		lines = append(lines, row(fact.Name, c.window.Theme.Text.Render(fact.Value)))
	}
	return strings.Join(lines, "\n")
}

func (c *checkup) composeTests(row func(name, value string) string) string {
	hold := "Hold " + c.window.Keys.StickName(input.MoveUp)
	return row(hold, c.composeKeys()) + "\n" + row("Click", c.composeMouse())
}

func (c *checkup) composeSwatch(width int) string {
	hues := [...]neon.Hue{neon.Cyan, neon.Pink, neon.Yellow}
	patch := "  "
	if len(patch)*len(hues)*int(neon.Pale-neon.Glow+1) > width {
		patch = " "
	}
	swatch := ""
	for _, hue := range hues {
		for level := neon.Glow; level <= neon.Pale; level++ {
			swatch += c.window.Theme.Plain.Background(hue.At(level).Lipgloss()).Render(patch)
		}
	}
	return swatch
}

func (c *checkup) composeKeys() string {
	t := &c.window.Theme
	x, y := c.intent.MoveX, c.intent.MoveY
	arrows := c.lamp("←", x < 0) + c.lamp("↑", y < 0) + c.lamp("↓", y > 0) + c.lamp("→", x > 0)
	return arrows + t.Quiet.Render("  last key: ") + t.Text.Render(c.lastKey)
}

func (c *checkup) composeMouse() string {
	place := fmt.Sprintf("  column %d, row %d", c.intent.Pointer.Col+1, c.intent.Pointer.Row+1)
	return c.lamp("fire", c.intent.Fire) + c.window.Theme.Text.Render(place)
}

func (c *checkup) lamp(text string, lit bool) string {
	style := c.window.Theme.Quiet
	if lit {
		style = c.window.Theme.Selected
	}
	return style.Render(" " + text + " ")
}
