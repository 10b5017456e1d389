package front

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/progress"
	"neonbreak/term"
)

// EndingWidth is the width of an Ending's contents.
const EndingWidth = 46

// The zones of an Ending besides its items. A game's results may use GraphZone.
const (
	shareZone = iota
	raceZone
	GraphZone
)

// Ending is the menu after any game. A game's results embed it and add a header.
type Ending struct {
	ui.Menu
	context *Context
	opened  time.Time
	outlook Outlook
	// lastGains is the line above the items, if the header has begun a list of gains.
	lastGains string
	keys      ui.Layout
}

// Outlook is what a game has earned its player, and where they could go from there.
type Outlook struct {
	// Met has the labels of the challenges that the game was the first to meet, and Unlocked what it has opened.
	Met, Unlocked []string
	Next          progress.Suggestion
	// Try goes to what is Next.
	Try func()
	// Race races the next score to beat, or the game's own run if that is the best. It is nil if there is no such race.
	Race func()
}

// NewEnding makes the menu. retryLabel names the first item for a solo player.
func NewEnding(c *Context, retryLabel string) *Ending {
	if c.Spectating() && !c.Session.Info().Shared {
		retryLabel = "Back to the lobby"
	} else if !c.Solo() {
		retryLabel = "Back to the room"
	}
	restartKeys := func() string { return c.Window.Keys.AllNames(input.Restart) }
	outlook := c.Outlook()
	next := outlook.Next
	e := &Ending{context: c, opened: c.Window.Now, outlook: outlook}
	e.Menu = ui.Menu{
		Window: c.Window, Width: EndingWidth, Escape: c.QuitToTitle, EscapeLabel: "menu",
		Items: []ui.Item{
			{Label: retryLabel, Select: c.Retry, Value: restartKeys},
			{Label: "Watch replay", Select: c.WatchReplay},
			{Label: "Menu", Select: c.QuitToTitle},
			{Label: "Next: " + next.Label, Select: outlook.Try, Value: func() string { return next.Figure }},
		},
		Above: func() string { return cmp.Or(e.lastGains, e.composeMet()) },
		Below: func() string { return c.Window.Theme.Quiet.Render(next.About) },
	}
	if c.Session.Info().Shared {
		// The menu is outside the room, and a slip must not cost a seat.
		e.Escape = c.Retry
		e.EscapeLabel = "room"
	}
	c.Reflexes.Interrupt()
	return e
}

const metHeading = "★ Met: "

// ListGains names all that the game has met and unlocked. It returns the lines that must end the header, and the
// list goes on in the line above the items. It returns none if they exceed rows, or if the menu says it all already.
func (e *Ending) ListGains(rows int) []string {
	met, unlocked := e.outlook.Met, e.outlook.Unlocked
	lines := e.wrapList(metHeading, met)
	// The menu has a line for what was met, and its last item names one unlock.
	needed := len(lines) > 1 || len(unlocked) > 1
	lines = append(lines, e.wrapList("★ Unlocked for "+progress.WhereUnlocksCount()+": ", unlocked)...)
	last := len(lines) - 1
	if !needed || last > rows {
		e.lastGains = ""
		return nil
	}
	e.lastGains = lines[last]
	return lines[:last]
}

// wrapList breaks a list into lines between its names.
func (e *Ending) wrapList(heading string, names []string) []string {
	if len(names) == 0 {
		return nil
	}
	style := e.Window.Theme.Bold(neon.Yellow)
	var lines []string
	line := heading
	for i, name := range names {
		if i < len(names)-1 {
			name += ", "
		}
		if term.Width(strings.TrimSpace(line+name)) > e.InnerWidth() {
			lines = append(lines, style.Render(strings.TrimSpace(line)))
			line = ""
		}
		line += name
	}
	return append(lines, style.Render(line))
}

// composeMet names as many challenges as fit on a line, and counts the rest.
func (e *Ending) composeMet() string {
	met := e.outlook.Met
	if len(met) == 0 {
		return ""
	}
	text := metHeading + strings.Join(met, ", ")
	for named := len(met) - 1; named > 0 && term.Width(text) > e.InnerWidth(); named-- {
		text = fmt.Sprintf("%s%s, %d more", metHeading, strings.Join(met[:named], ", "), len(met)-named)
	}
	return e.Window.Theme.Bold(neon.Yellow).Render(text)
}

// Draw is part of ui.Screen.
func (e *Ending) Draw(c *term.Canvas) {
	if e.keys.Renew(e.Window) {
		e.Keys = e.composeKeys()
	}
	e.Menu.Draw(c)
}

// composeKeys leaves Enter out of a narrow window's footer.
func (e *Ending) composeKeys() string {
	t := &e.Window.Theme
	does := "share"
	if e.context.Mode().Daily {
		does = "copy"
	}
	keys := term.Zone(e.OwnZone(shareZone), t.Hint(ui.ShareKey, does))
	if e.outlook.Race != nil {
		keys = term.Zone(e.OwnZone(raceZone), t.Hint(ui.RaceKey, "race")) + "  " + keys
	}
	all := t.Hint("enter", "select") + "  " + keys
	if lipgloss.Width("↑↓ choose  "+all+"  esc "+e.EscapeLabel) > e.InnerWidth() {
		return keys
	}
	return all
}

// Ticks is how long the menu has been open.
func (e *Ending) Ticks() int { return e.Window.TicksSince(e.opened) }

// Traits is part of ui.Screen.
func (e *Ending) Traits() ui.Traits { return ui.Traits{GameRuns: true, Help: true} }

// Handle is part of ui.Screen.
func (e *Ending) Handle(event input.Event, at time.Time) {
	if e.context.Reflexes.Blocks(event, at) {
		return
	}
	zone, onItem := e.Panel.ZoneAt(event)
	clicked := func(own int) bool { return onItem && ui.Clicked(event) && zone == e.OwnZone(own) }
	switch {
	case e.Window.Keys.Pressed(event, input.Restart), e.context.Touch() && ui.Clicked(event) && !onItem:
		e.context.Retry()
	case ui.Shares(event) || clicked(shareZone):
		e.context.Share()
	case e.outlook.Race != nil && (e.Window.Keys.Races(event) || clicked(raceZone)):
		e.outlook.Race()
	default:
		e.Menu.Handle(event, at)
	}
}
