package app

import (
	"cmp"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"
	"github.com/charmbracelet/x/ansi"

	"neonbreak/input"
	"neonbreak/internal/neon"
	"neonbreak/sound"
	"neonbreak/term"
)

// item is one line of a menu.
type item struct {
	label, hint string
	// value, if set, is shown at the right.
	value func() string
	// act is Enter or a click, and adjust is left or right. With no act, Enter
	// adjusts forwards.
	act    func()
	adjust func(step int)
}

// Each item has two zones: its line, and the arrow that adjusts it backwards.
const (
	zoneLeave = iota
	zoneUp
	zoneDown
	zoneItems
)

// menu is a scene that is a list, worked by keys or mouse. It scrolls if the
// window is short.
type menu struct {
	app   *App
	scene sceneKind
	title string
	// titleHue is pink unless it is set.
	titleHue neon.Hue
	width    int
	// header, if set, is laid out above the items, given the rows it may take.
	header func(rows int) []string
	items  []item
	// leave is Esc, and leaving says what that does.
	leave   func()
	leaving string

	cursor, first int
	panel         panel
}

func (m *menu) kind() sceneKind { return m.scene }

func (m *menu) update() bool { return false }

// direction is the way that a key moves through menus: the arrows, and the keys
// that move the ship.
func (a *App) direction(e input.Event) input.Action {
	arrows := map[input.Key]input.Action{
		input.Up: input.MoveUp, input.Down: input.MoveDown, input.Tab: input.MoveDown, input.Left: input.MoveLeft, input.Right: input.MoveRight,
	}
	if action, arrow := arrows[e.Key]; arrow {
		return action
	}
	return a.bindings.Action(e)
}

func confirms(e input.Event) bool {
	return e.Kind == input.KeyDown && (e.Key == input.Enter || e.Key == input.Space)
}

func escapes(e input.Event) bool { return e.Kind == input.KeyDown && e.Key == input.Escape }

func (m *menu) handle(e input.Event, _ time.Time) {
	count := len(m.items)
	switch direction := m.app.direction(e); {
	case confirms(e):
		m.choose()
	case escapes(e):
		m.leave()
	case e.Kind == input.WheelUp:
		m.point(max(0, m.cursor-1))
	case e.Kind == input.WheelDown:
		m.point(min(count-1, m.cursor+1))
	case e.Kind == input.MouseMove || clicked(e):
		m.handleMouse(e)
	case !e.Typed():
	case direction == input.MoveUp:
		m.point((m.cursor + count - 1) % count)
	case direction == input.MoveDown:
		m.point((m.cursor + 1) % count)
	case direction == input.MoveLeft:
		m.adjust(-1)
	case direction == input.MoveRight:
		m.adjust(1)
	case m.app.handleCommon(e):
	case e.Is('q') || e.Key == input.Backspace:
		// tmux can hold Esc back for half a second.
		m.leave()
	}
}

func (m *menu) handleMouse(e input.Event) {
	const page = 4
	zone, found := m.panel.zoneAt(e)
	// The items may have changed since they were drawn.
	if found = found && zone < zoneItems+2*len(m.items); found && zone >= zoneItems {
		m.point((zone - zoneItems) / 2)
	}
	switch {
	case !found || !clicked(e):
	case zone == zoneLeave:
		m.leave()
	case zone == zoneUp:
		m.point(max(0, m.first-page))
	case zone == zoneDown:
		m.point(min(len(m.items)-1, m.cursor+2*page))
	case (zone-zoneItems)%2 == 1:
		m.adjust(-1)
	default:
		m.choose()
	}
}

func (m *menu) point(at int) {
	if at != m.cursor {
		m.cursor = at
		m.app.mixer.Play(sound.MenuMove, 0, 0)
		m.app.relayout()
	}
}

func (m *menu) choose() {
	if act := m.items[m.cursor].act; act != nil {
		m.app.mixer.Play(sound.MenuPick, 0, 0)
		m.app.relayout()
		act()
		return
	}
	m.adjust(1)
}

func (m *menu) adjust(step int) {
	if adjust := m.items[m.cursor].adjust; adjust != nil {
		adjust(step)
		m.app.mixer.Play(sound.MenuMove, 0, 0)
		m.app.relayout()
	}
}

func (m *menu) draw(c *term.Canvas) { m.panel.show(m.app, c, 0, m.compose) }

func (m *menu) compose(cols, rows int) string {
	t := &m.app.theme
	width := min(m.width, cols-frameCols)
	var above, below []string
	if m.title != "" {
		above = append(above, t.centre(width, t.in(cmp.Or(m.titleHue, neon.Pink)).Render(m.title)))
	}
	if hasHints(m.items) {
		below = append(below, t.centre(width, t.quiet.Render(ansi.Truncate(m.items[m.cursor].hint, width, "…"))))
	}
	below = append(below, t.centre(width, t.hint("↑↓", "choose")+"  "+t.hint("enter", "select")+"  "+term.Zone(zoneLeave, t.hint("esc", m.leaving))))

	// Two more rows part the items from the rest, and show where there are more.
	room := rows - frameRows - len(above) - len(below) - 2
	if m.header != nil {
		header := t.centre(width, m.header(room-len(m.items))...)
		above, room = append(above, header), room-lipgloss.Height(header)
	}
	// With nothing above them, the items can have the first of those rows, if that lets them all fit.
	snug := len(above) == 0 && len(m.items) == room+1
	shown := max(1, min(len(m.items), either(snug, room+1, room)))
	m.first = max(m.cursor-shown+1, min(m.first, m.cursor, len(m.items)-shown))
	more := func(zone int, arrow string, some bool) string {
		if !some {
			return ""
		}
		return term.Zone(zone, t.centre(width, t.quiet.Render(arrow+" more")))
	}
	lines := above
	if !snug {
		lines = append(lines, more(zoneUp, "▲", m.first > 0))
	}
	for i := m.first; i < m.first+shown; i++ {
		lines = append(lines, m.composeItem(i, width))
	}
	lines = append(lines, more(zoneDown, "▼", m.first+shown < len(m.items)))
	return t.frame.Render(strings.Join(append(lines, below...), "\n"))
}

func hasHints(items []item) bool {
	for i := range items {
		if items[i].hint != "" {
			return true
		}
	}
	return false
}

func (m *menu) composeItem(index, width int) string {
	t, it := &m.app.theme, &m.items[index]
	labelStyle, valueStyle, marker := t.text, t.accent, "  "
	if index == m.cursor {
		labelStyle, valueStyle, marker = t.selected, t.selected, "▸ "
	}
	back, value := "", " "
	if it.value != nil {
		value = it.value() + " "
	}
	if it.adjust != nil && it.act == nil {
		back, value = " ‹ ", value+"› "
	}
	room := width - lipgloss.Width(back+value)
	label := labelStyle.Width(room).Render(ansi.Truncate(marker+it.label, room, "…"))
	zone := zoneItems + 2*index
	return term.Zone(zone, label) + term.Zone(zone+1, valueStyle.Render(back)) + term.Zone(zone, valueStyle.Render(value))
}

// cycle steps round count values.
func cycle(value, step, count int) int { return (value + step + count) % count }
