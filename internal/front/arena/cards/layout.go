package cards

import (
	"fmt"
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/term"
	"neonbreak/world/arena"
)

const (
	// Cards stand side by side if each can have narrowestCard columns. Otherwise they are a list.
	narrowestCard, widestCard = 18, 36
	// A large icon needs largeCard columns.
	largeCard  = 34
	borderSize = 2
)

// firstThatFits falls back on the last of the texts, cut short.
func firstThatFits(width int, texts ...string) string {
	for _, text := range texts {
		if lipgloss.Width(text) <= width {
			return text
		}
	}
	return ansi.Truncate(texts[len(texts)-1], width, "…")
}

// zoned makes every line of a text answer to the mouse.
func zoned(choice int, lines []string) string {
	for i, line := range lines {
		lines[i] = term.Zone(choice, line)
	}
	return strings.Join(lines, "\n")
}

// The parts of a card below its icon and name.
const (
	aboutPart = iota
	changesPart
	notesPart
	partCount
)

// cardText is the lines of each part.
type cardText [partCount][]string

// cardLayout is shared by a row of cards, so that their parts line up.
type cardLayout struct {
	width       int
	icon, large bool
	// spaced puts a gap above each part.
	spaced bool
	rows   [partCount]int
}

func (l *cardLayout) height() int {
	const iconRows, largeIconRows, nameRows = 5, 10, 1
	height := borderSize + nameRows
	if l.large {
		height += largeIconRows + 1
	} else if l.icon {
		height += iconRows
	}
	for _, rows := range l.rows {
		height += rows
		if l.spaced && rows > 0 {
			height++
		}
	}
	return height
}

// textRows is what some rows leave for a card's parts.
func (l cardLayout) textRows(rows int) int {
	l.rows = [partCount]int{}
	return max(0, rows-l.height())
}

// Listed reports whether a window is too narrow for some cards to stand side by side.
func Listed(cards, cols int) bool { return cols-ui.FrameCols < cards*narrowestCard }

// composeCards lays the cards out in no more than some columns and rows.
func (b *Board) composeCards(cards []card, cols, rows int) string {
	// An icon goes if it would leave fewer rows than this for the words.
	const leastTextRows = 7
	width := min(widestCard, cols/len(cards))
	if Listed(len(cards), cols+ui.FrameCols) {
		return b.composeList(cards, cols, rows)
	}
	layout := cardLayout{width: width, icon: true, large: width >= largeCard, spaced: true}
	textWidth := width - borderSize
	if layout.large {
		textWidth -= borderSize
	}
	texts := make([]cardText, len(cards))
	for n := range cards {
		texts[n] = b.composeText(&cards[n], textWidth)
		for part, lines := range texts[n] {
			layout.rows[part] = max(layout.rows[part], len(lines))
		}
	}
	tooTall := func() bool { return layout.height() > rows }
	layout.large = layout.large && !tooTall()
	layout.spaced = !tooTall()
	layout.icon = !tooTall() || layout.textRows(rows) >= leastTextRows
	composed := make([]string, len(cards))
	for n := range cards {
		own := layout
		if tooTall() {
			// The parts no longer line up, so that each card can use every row.
			texts[n], own.rows = b.packText(cards[n], textWidth, layout.textRows(rows))
		}
		composed[n] = b.composeCard(n, &cards[n], &texts[n], &own)
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, composed...)
}

// packText gives up whole figures and notes, the least telling first, until a card's text fits in some rows.
// It also returns the rows of each part, which fill that room.
func (b *Board) packText(c card, width, rows int) (cardText, [partCount]int) {
	const usualChanges, leastChanges = 4, 3
	for {
		text := b.composeText(&c, width)
		about, notes := min(rows, len(text[aboutPart])), len(text[notesPart])
		switch {
		case about+len(text[changesPart])+notes <= rows:
			return text, [partCount]int{aboutPart: about, changesPart: rows - about - notes, notesPart: notes}
		case len(c.changes) > usualChanges, len(c.notes) == 1 && len(c.changes) > leastChanges, len(c.notes) == 0:
			c.changes = withoutLast(c.changes)
		default:
			c.notes = c.notes[:len(c.notes)-1]
		}
	}
}

// withoutLast drops a figure. A remark takes its own figures with it, if they would seem to come under an earlier one.
func withoutLast(changes []change) []change {
	last := len(changes) - 1
	for n := last - 1; n >= 0 && changes[last].isRemark(); n-- {
		if changes[n].isRemark() {
			return changes[:n+1]
		}
	}
	return changes[:last]
}

func (b *Board) composeText(c *card, width int) cardText {
	const widestChange = 26
	var text cardText
	for _, line := range ui.Wrap(c.about, width, 0) {
		text[aboutPart] = append(text[aboutPart], b.Theme.Text.Render(line))
	}
	for _, number := range c.changes {
		text[changesPart] = append(text[changesPart], b.wrapChange(number, min(widestChange, width))...)
	}
	for _, n := range c.notes {
		for _, line := range ui.Wrap(n.text, width, 0) {
			text[notesPart] = append(text[notesPart], b.Theme.Hue(n.hue).Render(line))
		}
	}
	return text
}

// wrapChange puts a figure under its label, if the two do not fit on one line.
func (b *Board) wrapChange(c change, width int) []string {
	value := b.composeValue(c)
	if !c.isRemark() && lipgloss.Width(c.label+" "+value) <= width {
		return []string{b.composeChange(c, width)}
	}
	var lines []string
	for _, line := range ui.Wrap(c.label, width, 0) {
		lines = append(lines, b.Theme.Quiet.Render(line))
	}
	if c.isRemark() {
		return lines
	}
	if last := len(lines) - 1; lipgloss.Width(lines[last]+" "+value) <= width {
		return append(lines[:last], lines[last]+" "+value)
	}
	return append(lines, firstThatFits(width, value))
}

// composeChange keeps a margin if it can, and shortens the label before the numbers.
func (b *Board) composeChange(c change, width int) string {
	value := b.composeValue(c)
	room := width - lipgloss.Width(value) - 1
	if len(c.label)+borderSize <= room {
		width -= borderSize
	}
	label := b.Theme.Quiet.Render(ansi.Truncate(c.label, max(0, room), "…"))
	return firstThatFits(width, ui.Spread(width, label, value))
}

func (b *Board) composeValue(c change) string {
	t := b.Theme
	value := t.Bold(neon.Green).Render(c.after)
	if c.worse {
		value = t.Bold(neon.Red).Render(c.after)
	}
	arrow := "→"
	if b.ASCII {
		// Its stand-in would read as "greater than".
		arrow = "->"
	}
	if c.before != "" {
		value = t.Text.Render(c.before) + t.Quiet.Render(arrow) + value
	}
	return value
}

func (b *Board) composeCard(n int, c *card, text *cardText, layout *cardLayout) string {
	t := b.Theme
	inner := layout.width - borderSize
	border, edge, name := lipgloss.RoundedBorder(), t.Ink(c.hue.At(neon.Half)), t.Bold(c.hue)
	if b.Cursor == c.choice {
		border, edge, name = lipgloss.ThickBorder(), t.Hue(c.hue), t.Inverse(c.hue)
	}
	var body []string
	if layout.large {
		body = append(body, "")
	}
	if layout.icon {
		drawn := strings.Split(b.composeIcon(c.icon, c.hue, layout.large), "\n")
		if b.Neon {
			sign := iconSign{icon: c.icon, hue: c.hue, choice: c.choice, top: 1 + len(body), rows: len(drawn)}
			b.Signs.icons = append(b.Signs.icons, sign)
			clear(drawn)
		}
		body = append(body, drawn...)
	}
	if layout.large {
		body = append(body, "")
	}
	title := c.name
	if c.choice != specimenZone {
		title = fmt.Sprintf("%d %s", n+1, c.name)
	}
	title = ui.Truncate(title, inner)
	body = append(body, name.Width(inner).Align(lipgloss.Center).Render(title))
	for part, rows := range layout.rows {
		if layout.spaced && rows > 0 {
			body = append(body, "")
		}
		lines := make([]string, rows)
		copy(lines, text[part])
		body = append(body, lines...)
	}
	rule := func(left, label, right string) string {
		fill := inner - lipgloss.Width(label)
		return edge.Render(left+strings.Repeat(border.Top, fill/2)) + label +
			edge.Render(strings.Repeat(border.Top, fill-fill/2)+right)
	}
	lines := []string{rule(border.TopLeft, padded(t.Hue(c.hue), c.kind, inner), border.TopRight)}
	for _, line := range body {
		line = lipgloss.PlaceHorizontal(inner, lipgloss.Center, line)
		lines = append(lines, edge.Render(border.Left)+line+edge.Render(border.Right))
	}
	lines = append(lines, rule(border.BottomLeft, padded(b.footStyle(c), c.foot, inner), border.BottomRight))
	return zoned(c.choice, lines)
}

// padded is a label for the edge of a card.
func padded(style lipgloss.Style, text string, width int) string {
	if text == "" {
		return ""
	}
	return style.Render(ui.Truncate(" "+text+" ", width))
}

func (b *Board) footStyle(c *card) lipgloss.Style {
	switch {
	case c.unaffordable:
		return b.Theme.Hue(neon.Red)
	case b.World.Question != arena.AskShop:
		return b.Theme.Quiet
	}
	return b.Theme.Bold(scrapHue)
}

// composeList is for a narrow window. Each card has an equal share of the rows, and fills them as far as it can.
func (b *Board) composeList(cards []card, width, rows int) string {
	const indent, mostRows = "  ", 7
	t := b.Theme
	share := max(1, min(mostRows, rows/len(cards)))
	var entries []string
	for n := range cards {
		c := &cards[n]
		marker, name := indent, t.Bold(c.hue)
		if b.Cursor == c.choice {
			marker, name = "▸ ", t.Inverse(c.hue)
		}
		tags := t.Hue(c.hue).Render(c.kind) + " " + b.footStyle(c).Render(c.foot)
		title := ui.Truncate(fmt.Sprintf("%s%d %s ", marker, n+1, c.name), width-lipgloss.Width(tags)-1)
		lines := []string{ui.Spread(width, name.Render(title), tags)}
		text, _ := b.packText(*c, width-len(indent), share-len(lines))
		for _, part := range text {
			for _, line := range part {
				lines = append(lines, t.Plain.Width(width).Render(indent+line))
			}
		}
		entries = append(entries, zoned(c.choice, lines[:min(share, len(lines))]))
	}
	return strings.Join(entries, "\n")
}
