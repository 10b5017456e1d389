package screens

import (
	"fmt"
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/doctor"
	"neonbreak/internal/neon"
	"neonbreak/internal/ui"
	"neonbreak/term"
)

// Patient is a terminal that the doctor examines.
type Patient interface {
	// Facts may change as the terminal and the devices answer.
	Facts() doctor.Facts
	Link() term.Link
}

// checkup shows what has been detected, and the keys and mouse as the game sees them.
type checkup struct {
	window  *ui.Window
	patient Patient
	brief   bool
	began   time.Time

	intent  input.Intent
	lastKey string
	// shown is all that the panel showed when it was last laid out.
	shown string
	panel ui.Panel
}

// ShowCheckup runs the doctor's test. A brief one quits as soon as everything has answered.
func (r *Router) ShowCheckup(patient Patient, brief bool) {
	w := r.Window
	w.Replace(&checkup{window: w, patient: patient, brief: brief, began: w.Now, lastKey: "none yet"})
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
	facts := c.patient.Facts()
	if c.brief && c.examined(facts) {
		c.window.Quit()
	}
	if shown := fmt.Sprint(facts.Report(), c.intent, c.lastKey); shown != c.shown {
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
	link := c.patient.Link()
	return waited > timeout || link.Answers && waited > link.RoundTrip+settle && facts.Sound != ""
}

func (c *checkup) Draw(canvas *term.Canvas) {
	canvas.Clear()
	c.panel.Draw(c.window, canvas, 0, c.compose)
}

func (c *checkup) compose(cols, rows int) string {
	const widest, nameWidth = 74, 12
	// The advice has a gap and the last line under it.
	const rowsUnderAdvice = 2
	t := &c.window.Theme
	width := max(nameWidth+1, min(widest, cols-ui.FrameCols))
	row := func(name, value string) string {
		return t.Plain.MaxWidth(width).Render(t.Quiet.Width(nameWidth).Render(name) + value)
	}
	facts := c.patient.Facts()
	lines := []string{t.Centre(width, t.Heading.Render("DOCTOR"))}
	for _, fact := range facts.Report() {
		lines = append(lines, row(fact.Name, t.Text.Render(fact.Value)))
	}
	lines = append(lines,
		row("Glow", c.composeSwatch()),
		"",
		row("Hold "+c.window.Keys.StickName(input.MoveUp), c.composeKeys()),
		row("Click", c.composeMouse()),
		"",
	)
	adviceRows := rows - ui.FrameRows - len(lines) - rowsUnderAdvice
	if advice := facts.Advice(); len(advice) > 0 && adviceRows > 0 {
		style := t.Hue(neon.Yellow).Width(width).MaxHeight(adviceRows)
		lines = append(lines, style.Render(strings.Join(advice, "\n")), "")
	}
	return t.Framed(append(lines, t.Centre(width, t.Hint("esc", "finish and print this report")))...)
}

func (c *checkup) composeSwatch() string {
	swatch := ""
	for _, hue := range [...]neon.Hue{neon.Cyan, neon.Pink, neon.Yellow} {
		for level := neon.Glow; level <= neon.Pale; level++ {
			swatch += c.window.Theme.Plain.Background(hue.At(level).Lipgloss()).Render("  ")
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
