package ui

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
)

// The parts of a menu that can be clicked. Each item has two zones: its line,
// and the arrow that adjusts it backwards.
const (
	escapeZone = iota
	scrollUpZone
	scrollDownZone
	firstItemZone
)

func zoneOfItem(item int) (line, backArrow int) {
	line = firstItemZone + 2*item
	return line, line + 1
}

func itemOfZone(zone int) (item int, onBackArrow bool) {
	return (zone - firstItemZone) / 2, (zone-firstItemZone)%2 == 1
}

// OwnZone numbers the zones that a screen adds to its menu, so that none is taken for an item's.
func (m *Menu) OwnZone(n int) int {
	afterItems, _ := zoneOfItem(len(m.Items))
	return afterItems + n
}

// Draw is part of Screen.
func (m *Menu) Draw(c *term.Canvas) { m.DrawBelow(c, 0) }

// DrawBelow draws the menu in the rows from top down.
func (m *Menu) DrawBelow(c *term.Canvas, top int) { m.Panel.Draw(m.Window, c, top, m.composeWithAside) }

// InnerWidth is the columns inside the frame: Width, or fewer in a narrow window.
func (m *Menu) InnerWidth() int { return min(m.Width, m.Window.Cols-FrameCols) }

// asideWidth is the columns inside the aside's frame, whose padding is half of a menu's.
func (m *Menu) asideWidth() int {
	const widest, frameCols = 40, 4
	return min(widest, m.Window.Cols-m.Width-FrameCols-frameCols)
}

// AsideFits reports whether the window is wide enough for an Aside.
func (m *Menu) AsideFits() bool {
	const narrowest = 22
	return m.asideWidth() >= narrowest
}

func (m *Menu) composeWithAside(_, rows int) string {
	// The first and last rows are a HUD's.
	const spareRows = 2
	t := &m.Window.Theme
	menu := m.compose(rows)
	if m.Aside == nil || !m.AsideFits() {
		return t.Framed(menu)
	}
	lines := m.Aside(m.asideWidth(), max(lipgloss.Height(menu), rows-spareRows-FrameRows))
	aside := t.Plain.Width(m.asideWidth()).Render(strings.Join(lines, "\n"))
	frame := t.Frame.Height(max(lipgloss.Height(menu), lipgloss.Height(aside)))
	return lipgloss.JoinHorizontal(lipgloss.Top, frame.Render(menu), frame.Padding(0, 1).Render(aside))
}

// compose is the menu without its frame.
func (m *Menu) compose(rows int) string {
	// A row above the items and one below part them from the rest, and show where there are more.
	const scrollRows = 2
	t := &m.Window.Theme
	width := m.InnerWidth()
	var lines []string
	if m.Title != "" {
		lines = append(lines, t.Centre(width, t.Bold(cmp.Or(m.TitleHue, neon.Pink)).Render(m.Title)))
	}
	footer := m.composeFooter(width)
	itemRows := rows - FrameRows - len(lines) - len(footer) - scrollRows
	if m.Header != nil {
		header := t.Centre(width, m.Header(itemRows-len(m.Items))...)
		lines = append(lines, header)
		itemRows -= lipgloss.Height(header)
	}
	// With nothing above them, the items can have the upper scroll row, if that lets them all fit.
	useScrollRow := len(lines) == 0 && len(m.Items) == itemRows+1
	if useScrollRow {
		itemRows++
	}
	m.shown = max(1, min(len(m.Items), itemRows))
	m.firstShown = max(m.Cursor-m.shown+1, min(m.firstShown, m.Cursor, len(m.Items)-m.shown))

	if !useScrollRow {
		lines = append(lines, m.composeScrollRow(scrollUpZone, "▲", m.firstShown > 0, m.Above))
	}
	for item := m.firstShown; item < m.firstShown+m.shown; item++ {
		lines = append(lines, m.composeItem(item, width))
	}
	lines = append(lines, m.composeScrollRow(scrollDownZone, "▼", m.firstShown+m.shown < len(m.Items), m.Below))
	return strings.Join(append(lines, footer...), "\n")
}

// composeHint takes as many rows as the longest hint does, up to two, so that the menu keeps its height.
func (m *Menu) composeHint(width int) []string {
	t := &m.Window.Theme
	longest := 0
	for _, item := range m.Items {
		longest = max(longest, textWidth(item.Hint))
	}
	if longest == 0 {
		return nil
	}
	hint := m.Items[m.Cursor].Hint
	lines := []string{hint}
	if longest > width {
		first := Wrap(hint, width, 0)[0]
		lines = []string{first, Truncate(strings.TrimSpace(hint[len(first):]), width)}
	}
	for i, line := range lines {
		lines[i] = t.Centre(width, t.Quiet.Render(line))
	}
	return lines
}

func (m *Menu) composeFooter(width int) []string {
	t := &m.Window.Theme
	lines := m.composeHint(width)
	escape := term.Zone(escapeZone, t.Hint("esc", cmp.Or(m.EscapeLabel, "back")))
	keys := t.Hint("enter", "select")
	if m.Items[m.Cursor].isSetting() {
		keys = t.Hint("←→", "change")
	}
	keys = cmp.Or(m.Keys, keys)
	if len(m.Items) > 1 {
		keys = t.Hint("↑↓", "choose") + "  " + keys
	}
	return append(lines, t.Centre(width, keys+"  "+escape))
}

func (m *Menu) composeScrollRow(zone int, arrow string, more bool, note func() string) string {
	t := &m.Window.Theme
	width := m.InnerWidth()
	switch {
	case more:
		return term.Zone(zone, t.Centre(width, t.Quiet.Render(arrow+" more")))
	case note != nil:
		return t.Centre(width, ansi.Truncate(note(), width, "…"))
	}
	return ""
}

func (m *Menu) composeItem(index, width int) string {
	t := &m.Window.Theme
	item := &m.Items[index]
	labelStyle, valueStyle := t.Text, t.Accent
	marker := "  "
	if index == m.Cursor {
		labelStyle, valueStyle = t.Selected, t.Selected
		marker = "▸ "
	}
	value := " "
	if item.Value != nil {
		value = item.Value() + " "
	}
	backArrow := ""
	if item.isSetting() {
		backArrow = " ‹ "
		value += "› "
	}
	labelWidth := width - lipgloss.Width(backArrow+value)
	label := labelStyle.Width(labelWidth).Render(ansi.Truncate(marker+item.Label, labelWidth, "…"))
	lineZone, arrowZone := zoneOfItem(index)
	return term.Zone(lineZone, label) +
		term.Zone(arrowZone, valueStyle.Render(backArrow)) +
		term.Zone(lineZone, valueStyle.Render(value))
}
