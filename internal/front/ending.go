package front

import (
	"fmt"
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/neon"
	"neonbreak/internal/progress"
	"neonbreak/internal/ui"
	"neonbreak/term"
)

// EndingWidth is the width of an Ending's contents.
const EndingWidth = 46

// Ending is the menu after any game. A game's results embed it and add a header.
type Ending struct {
	ui.Menu
	context *Context
	opened  time.Time
}

// Outlook is what a game has earned its player, and where they could go from there.
type Outlook struct {
	// Met has the labels of the challenges that the game was the first to meet.
	Met  []string
	Next progress.Suggestion
	// Try goes to what is Next.
	Try func()
}

// composeMet counts the challenges whose labels would not fit.
func (o Outlook) composeMet(t *ui.Theme) string {
	const mostNamed = 2
	if len(o.Met) == 0 {
		return ""
	}
	text := "★ Met: " + strings.Join(o.Met, ", ")
	if term.Width(text) > EndingWidth {
		text = fmt.Sprintf("★ Met: %s, %d more", strings.Join(o.Met[:mostNamed], ", "), len(o.Met)-mostNamed)
	}
	return t.Bold(neon.Yellow).Render(text)
}

// NewEnding makes the menu. retryLabel names the first item for a solo player.
func NewEnding(c *Context, retryLabel string) Ending {
	if c.Spectating() && !c.Session.Info().Shared {
		retryLabel = "Back to the lobby"
	} else if !c.Solo() {
		retryLabel = "Back to the room"
	}
	restartKeys := func() string { return c.Window.Keys.AllNames(input.Restart) }
	outlook := c.Outlook()
	next := outlook.Next
	menu := ui.Menu{
		Window: c.Window, Width: EndingWidth, Escape: c.QuitToTitle, EscapeLabel: "menu",
		Items: []ui.Item{
			{Label: retryLabel, Select: c.Retry, Value: restartKeys},
			{Label: "Watch replay", Select: c.WatchReplay},
			{Label: "Menu", Select: c.QuitToTitle},
			{Label: "Next: " + next.Label, Select: outlook.Try, Value: func() string { return next.Figure }},
		},
		Above: func() string { return outlook.composeMet(&c.Window.Theme) },
		Below: func() string { return c.Window.Theme.Quiet.Render(next.About) },
	}
	if c.Session.Info().Shared {
		// The menu is outside the room, and a slip must not cost a seat.
		menu.Escape = c.Retry
		menu.EscapeLabel = "room"
	}
	c.Reflexes.Interrupt()
	return Ending{Menu: menu, context: c, opened: c.Window.Now}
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
	if e.Window.Keys.Pressed(event, input.Restart) {
		e.context.Retry()
		return
	}
	_, onItem := e.Panel.ZoneAt(event)
	if e.context.Touch() && ui.Clicked(event) && !onItem {
		e.context.Retry()
		return
	}
	e.Menu.Handle(event, at)
}
