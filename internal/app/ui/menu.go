package ui

import (
	"slices"
	"time"

	"neonbreak/input"
	"neonbreak/internal/draw/neon"
	"neonbreak/sound"
)

// Item is one line of a menu.
type Item struct {
	Label, Hint string
	// Value, if set, is shown at the right.
	Value func() string
	// Select is Enter or a click, and Adjust is left or right. With no Select,
	// Enter adjusts forwards.
	Select func()
	Adjust func(step int)
}

// isSetting reports whether all that the item does is to change its value.
func (i *Item) isSetting() bool { return i.Adjust != nil && i.Select == nil }

// Menu is a screen that is a list, worked by keys or mouse. It scrolls if the
// window is short. Screens embed it, and override what they need to.
type Menu struct {
	Window *Window
	Title  string
	// TitleHue is pink unless it is set.
	TitleHue neon.Hue
	Width    int
	// Header, if set, lays out lines above the items, given the rows that it may take.
	Header func(rows int) []string
	// Aside, if set, lays out lines for a frame beside the menu. A narrow window goes without it.
	Aside func(width, rows int) []string
	Items []Item
	// Above and Below, if set, each lay out a line next to the items. It gives way when they have to scroll.
	Above, Below func() string
	// Keys, if set, takes the place of what the footer says about Enter.
	Keys string
	// Escape is what Esc does, and EscapeLabel says so. They default to going back.
	Escape      func()
	EscapeLabel string

	Cursor int
	Panel  Panel
	// firstShown is the item at the top when they do not all fit, and shown is how many do.
	firstShown, shown int
}

// InsertBeforeLast adds an item above the last, which is the way out.
func (m *Menu) InsertBeforeLast(item Item) { m.Items = slices.Insert(m.Items, len(m.Items)-1, item) }

// Traits is part of Screen.
func (m *Menu) Traits() Traits { return Traits{} }

// Update is part of Screen.
func (m *Menu) Update() bool { return false }

// Handle is part of Screen.
func (m *Menu) Handle(e input.Event, _ time.Time) {
	switch {
	case Confirms(e):
		m.selectItem()
	case Escapes(e):
		m.escape()
	case e.Kind == input.WheelUp:
		m.MoveTo(max(0, m.Cursor-1))
	case e.Kind == input.WheelDown:
		m.MoveTo(min(len(m.Items)-1, m.Cursor+1))
	case e.Kind == input.MouseMove || Clicked(e):
		m.handleMouse(e)
	case e.Typed():
		m.handleKey(e)
	}
}

func (m *Menu) handleKey(e input.Event) {
	switch action := m.Window.Keys.MenuAction(e); action {
	case input.MoveUp:
		m.MoveTo(Cycle(m.Cursor, -1, len(m.Items)))
	case input.MoveDown:
		m.MoveTo(Cycle(m.Cursor, 1, len(m.Items)))
	case input.MoveLeft, input.MoveRight:
		m.adjust(Sideways(action))
	default:
		if !m.Window.Shortcut(e) {
			m.handleSpareKey(e)
		}
	}
}

// handleSpareKey takes a key that the player has bound to nothing in a menu.
func (m *Menu) handleSpareKey(e input.Event) {
	last := len(m.Items) - 1
	switch {
	case e.Is('q') || e.Key == input.Backspace:
		// tmux can hold Esc back for half a second, so there are other ways out.
		m.escape()
	case e.Key == input.Home:
		m.MoveTo(0)
	case e.Key == input.End:
		m.MoveTo(last)
	case e.Key == input.PageUp:
		m.MoveTo(max(0, m.Cursor-m.shown))
	case e.Key == input.PageDown:
		m.MoveTo(min(last, m.Cursor+m.shown))
	}
}

func (m *Menu) handleMouse(e input.Event) {
	const scrollStep = 4
	zone, found := m.Panel.ZoneAt(e)
	item, onBackArrow := itemOfZone(zone)
	// The items may have changed since they were drawn.
	if !found || item >= len(m.Items) {
		return
	}
	if zone >= firstItemZone {
		m.MoveTo(item)
	}
	if !Clicked(e) {
		return
	}
	switch {
	case zone == escapeZone:
		m.escape()
	case zone == scrollUpZone:
		m.MoveTo(max(0, m.firstShown-scrollStep))
	case zone == scrollDownZone:
		m.MoveTo(min(len(m.Items)-1, m.Cursor+2*scrollStep))
	case onBackArrow:
		m.adjust(-1)
	default:
		m.selectItem()
	}
}

// MoveTo puts the cursor on an item.
func (m *Menu) MoveTo(item int) {
	if item == m.Cursor {
		return
	}
	m.Cursor = item
	m.Window.Play(sound.MenuMove)
	m.Window.Relayout()
}

func (m *Menu) escape() {
	if m.Escape == nil {
		m.Window.Back()
		return
	}
	m.Escape()
}

func (m *Menu) selectItem() {
	item := m.Items[m.Cursor]
	if item.Select == nil {
		m.adjust(1)
		return
	}
	m.Window.Play(sound.MenuPick)
	m.Window.Relayout()
	item.Select()
}

func (m *Menu) adjust(step int) {
	item := m.Items[m.Cursor]
	if item.Adjust == nil {
		return
	}
	item.Adjust(step)
	m.Window.Play(sound.MenuMove)
	m.Window.Relayout()
}
