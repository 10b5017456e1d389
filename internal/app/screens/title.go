package screens

import (
	"strings"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/sound"
	"neonbreak/term"
)

// moreModesWidth holds the line that names the daily's hull, weapon and mutators.
const titleWidth, moreModesWidth = 40, 56

// title is the main menu, under the logo and over a demo.
type title struct {
	ui.Menu
	demo demo
	logo logo
	// fadesIn is not set after the opening, whose logo stays where it is.
	fadesIn  bool
	best     *bestScores
	recovery *recovery
	// advice is a quiet line about connect, or empty.
	advice string
}

func (r *Router) newTitle() *title {
	t := &title{demo: r.newShowcase()}
	t.best = r.newBestScores()
	t.recovery = &r.recovery
	if r.Lobby != nil && r.Lobby.Commands().Connect != "" {
		t.advice = "For sound and no lag: " + r.Lobby.Commands().Connect
	}
	t.Menu = ui.Menu{
		Window: r.Window, Width: titleWidth, Items: r.titleItems(t.best), Escape: t.escape, EscapeLabel: "quit",
	}
	_, afterOpening := r.Window.Top().(*opening)
	t.fadesIn = !afterOpening
	t.demo.restart()
	return t
}

func (r *Router) titleItems(best *bestScores) []ui.Item {
	play := r.modeItem(game.FeaturedMode(), best)
	play.Hint = play.Label + " · " + play.Hint
	play.Label = "Play"
	items := []ui.Item{play}
	if r.Lobby != nil {
		lobby := ui.Item{Label: "Play together", Hint: "The lobby: co-op, party games and chat", Select: r.openLobby}
		items = append(items, lobby)
	}
	var more []ui.Item
	for _, mode := range game.Modes() {
		if mode.OnTitle {
			items = append(items, r.modeItem(mode, best))
		} else if !mode.Featured {
			more = append(more, r.modeItem(mode, best))
		}
	}
	items = append(items, ui.Item{
		Label: "More modes", Hint: "Blitz, the daily, party games and more",
		Select: func() {
			r.Window.Push(&ui.Menu{Window: r.Window, Title: "MORE MODES", Width: moreModesWidth, Items: more})
		},
	})
	if files, err := r.Files.LevelFiles(); len(files) > 0 || err != nil {
		items = append(items, ui.Item{Label: "Your levels", Hint: "From your levels folder", Select: r.openLevels})
	}
	return append(items,
		difficultyItem(r.Preferences.Settings(), "Your HP, and the enemies' speed and HP"),
		ui.Item{Label: "Scores", Hint: "The boards, and their replays", Select: r.openScores},
		ui.Item{Label: "Catalog", Hint: "Challenges, and all that you have met", Select: r.openCatalog},
		ui.Item{Label: "Options", Hint: "Sound, controls and display", Select: r.openOptions},
		ui.Item{Label: "Help", Hint: "The controls", Select: r.openHelp},
		ui.Item{Label: "Quit", Hint: "Ctrl+C quits from anywhere", Select: r.Window.Quit},
	)
}

func (r *Router) modeItem(mode game.Mode, best *bestScores) ui.Item {
	hint := mode.About
	if mode.Daily {
		hint = "Today: " + format.Words(strings.Join(game.DailyKit(r.Window.Now), ", "))
	}
	return ui.Item{
		Label: mode.Label, Hint: hint,
		Value:  func() string { return best.describe(mode) },
		Select: func() { r.openMode(mode) },
	}
}

// escape goes to Quit first, so that one Esc too many on the way out of a game does no harm.
func (t *title) escape() {
	quit := len(t.Items) - 1
	if t.Cursor == quit {
		t.Window.Quit()
	}
	t.MoveTo(quit)
}

func (t *title) Traits() ui.Traits {
	return ui.Traits{Opaque: true, FadesIn: t.fadesIn, Help: true, MaxFPS: demoFPS}
}

func (t *title) Close() { t.best.stop() }

func (t *title) onTop() bool { return t.Window.Top() == ui.Screen(t) }

// Update stills the demo behind other menus, and when nobody seems to be looking.
func (t *title) Update() bool {
	w := t.Window
	w.Sound.SetMusic("title", sound.Busy)
	running := t.onTop() && w.Now.Sub(w.LastInput) <= ui.IdleAfter
	t.best.refresh()
	t.demo.update(w.Now, running)
	return running
}

func (t *title) Draw(c *term.Canvas) {
	t.demo.draw(t.Window.Surface)
	if t.onTop() {
		at, below := t.logo.place(c)
		t.logo.draw(t.Window.Surface, at, logoPaint)
		t.DrawBelow(c, below)
		t.drawAdvice(c)
	}
	t.recovery.draw(c)
}

// drawAdvice uses the last row, or the one above the logo if the menu needs that.
func (t *title) drawAdvice(c *term.Canvas) {
	cols, rows := c.Size()
	if t.advice == "" || len(t.advice) > cols {
		return
	}
	row := rows - 1
	if t.Panel.Bounds().Max.Y > row {
		row = 0
	}
	c.ClearRow(row)
	c.Text((cols-len(t.advice))/2, row, t.advice, neon.Slate.At(neon.Soft))
}
