package screens

import (
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front"
	"neonbreak/internal/front/fronts"
	"neonbreak/internal/game"
	"neonbreak/internal/game/progress"
	"neonbreak/term"
)

// catalogScreen shows one section of the catalog at a time, under a picture of the entry at the cursor,
// or beside its card.
type catalogScreen struct {
	ui.Menu
	record   progress.Record
	sections []progress.Section
	section  int
	preview  *preview
	portrait portrait
	// card is that of the upgrade at the cursor, as it was last laid out.
	card front.Card
	// attempt starts a game for a challenge. It is nil if the player is not free to.
	attempt func(game.Mode, *progress.Choice)
}

func (r *Router) openCatalog() { r.pushCatalog(r.openModeWith) }

func (r *Router) pushCatalog(attempt func(game.Mode, *progress.Choice)) {
	record := r.loadProgress()
	s := &catalogScreen{record: record, sections: record.Catalog().Sections(), attempt: attempt}
	s.preview = r.newPreview()
	s.Menu = ui.Menu{Window: r.Window, Width: wideMenu, Header: s.composeTabs, Panel: ui.Panel{AtTop: true}}
	s.turnTo(0)
	r.Window.Push(s)
}

func (s *catalogScreen) shown() *progress.Section { return &s.sections[s.section] }

func (s *catalogScreen) entry() *progress.Entry { return &s.shown().Entries[s.Cursor] }

func (s *catalogScreen) turnTo(section int) {
	t := &s.Window.Theme
	s.section = section
	s.Cursor = 0
	s.Width = wideMenu
	s.Title = fmt.Sprintf("CATALOG · %d of %d", s.shown().MetCount(), len(s.shown().Entries))
	s.Keys = t.Hint("←→", "page")
	s.Items = nil
	for _, entry := range s.shown().Entries {
		s.Items = append(s.Items, s.itemOf(entry))
	}
	if s.shown().Kind == progress.OfChallenges && s.attempt != nil {
		s.Keys += "  " + t.Hint("enter", "try")
	}
	s.Window.Relayout()
}

func (s *catalogScreen) itemOf(entry progress.Entry) ui.Item {
	const labelCols = 14
	mark := "□ "
	if entry.Met {
		mark = "■ "
	}
	item := ui.Item{
		Label: mark + entry.Label, Hint: entry.Line, Value: func() string { return entry.Status },
		Select: func() {},
		Adjust: func(step int) { s.turnTo(ui.Cycle(s.section, step, len(s.sections))) },
	}
	if s.listCols() > 0 {
		// The card says what it does, or how to find it.
		item.Hint = ""
		if entry.Met {
			item.Hint = entry.Hint
		}
	}
	if s.shown().Kind != progress.OfChallenges {
		return item
	}
	if s.InnerWidth() == wideMenu {
		item.Label = fmt.Sprintf("%s%-*s%s", mark, labelCols, entry.Label, entry.Line)
		item.Hint = entry.Hint
	}
	if challenge, found := progress.ChallengeNamed(entry.Name); found && s.attempt != nil {
		item.Select = func() { s.attempt(challenge.Mode(), new(s.record.ChoiceFor(challenge))) }
	}
	return item
}

// composeTabs leaves out the tabs that are furthest from the open one, if they do not all fit.
func (s *catalogScreen) composeTabs(int) []string {
	t := &s.Window.Theme
	var tabs []string
	for i, section := range s.sections {
		style := t.Quiet
		if i == s.section {
			style = t.Inverse(neon.Pink)
		}
		tabs = append(tabs, term.Zone(s.OwnZone(i), style.Render(" "+section.Title+" ")))
	}
	first, last := 0, len(tabs)-1
	for lipgloss.Width(strings.Join(tabs[first:last+1], "")) > s.InnerWidth() && first < last {
		if s.section-first > last-s.section {
			first++
		} else {
			last--
		}
	}
	return []string{strings.Join(tabs[first:last+1], "")}
}

// listCols is the width of a list that has a card beside it, or zero if the page or the window has no place for one.
func (s *catalogScreen) listCols() int {
	const cardCols, narrowest, widest, leastRows = 28, 30, 60, 16
	cols := min(widest, s.Window.Cols-ui.FrameCols-cardCols)
	if s.shown().Kind != progress.OfUpgrades || cols < narrowest || s.Window.Rows < leastRows {
		return 0
	}
	return cols
}

// placeCard follows the size of the window.
func (s *catalogScreen) placeCard(ascii bool) {
	s.Width, s.Aside = wideMenu, nil
	if s.listCols() == 0 {
		return
	}
	s.Width = s.listCols()
	s.Aside = func(cols, rows int) []string {
		entry := s.entry()
		s.card = fronts.CardOf(s.Window, entry.Name)
		if !entry.Met {
			s.card.TurnOver(entry.Label, entry.Hint)
		}
		return []string{lipgloss.PlaceHorizontal(cols, lipgloss.Center, s.card.Compose(cols, rows, ascii))}
	}
}

func (s *catalogScreen) Handle(e input.Event, at time.Time) {
	zone, found := s.Panel.ZoneAt(e)
	if tab := zone - s.OwnZone(0); found && ui.Clicked(e) && tab >= 0 && tab < len(s.sections) {
		s.turnTo(tab)
		return
	}
	s.Menu.Handle(e, at)
}

func (s *catalogScreen) Traits() ui.Traits { return ui.Traits{Opaque: true, MaxFPS: demoFPS} }

func (s *catalogScreen) onTop() bool { return s.Window.Top() == ui.Screen(s) }

// flown is the ship that shows the entry at the cursor, if that is a hull or a weapon.
func (s *catalogScreen) flown() (loadout game.Loadout, flies bool) {
	switch s.shown().Kind {
	case progress.OfHulls:
		return game.Loadout{Hull: s.entry().Name}, true
	case progress.OfWeapons:
		return game.Loadout{Weapon: s.entry().Name}, true
	}
	return game.Loadout{}, false
}

func (s *catalogScreen) Update() bool {
	loadout, flies := s.flown()
	if !flies {
		return false
	}
	s.preview.show(loadout)
	return s.preview.update(s.Window, s.onTop())
}

// pictureRows is the same for every section that has a picture, so that the tabs stay where they are.
func (s *catalogScreen) pictureRows() int {
	const leastMenuRows, pictureShare = 15, 0.4
	if s.Aside != nil {
		return 0
	}
	rows := s.Window.Rows
	return max(0, min(rows-leastMenuRows, int(pictureShare*float64(rows))))
}

func (s *catalogScreen) Draw(c *term.Canvas) {
	s.placeCard(c.ASCII)
	s.drawPicture(c)
	if !s.onTop() {
		return
	}
	s.DrawBelow(c, s.pictureRows())
	if s.Aside != nil {
		s.card.DrawSigns(&s.Panel)
	}
}

func (s *catalogScreen) drawPicture(c *term.Canvas) {
	const leastPictureRows = 4
	on := s.Window.Surface
	menuRows := s.Window.Rows - s.pictureRows()
	entry := s.entry()
	loadout, flies := s.flown()
	switch {
	case s.Aside != nil:
		s.portrait.draw(on, 0, nil, neon.Slate, false)
	case s.pictureRows() < leastPictureRows:
		c.Clear()
	case flies:
		s.preview.show(loadout)
		s.preview.draw(on, menuRows)
	case entry.Shape != "":
		s.portrait.draw(on, menuRows, scene.Shapes().Enemies[entry.Shape], neon.HueNamed(entry.Colour), entry.Met)
	default:
		s.portrait.draw(on, menuRows, nil, neon.Yellow, entry.Met)
		cols, _ := c.Size()
		on.DrawStar((cols-raster.StarCols)/2, (s.pictureRows()-raster.StarRows)/2, entry.Met)
	}
}
