package screens

import (
	"slices"
	"strings"
	"time"

	"neonbreak/input"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/levels"
	"neonbreak/sound"
	"neonbreak/term"
)

// titleWidth holds the line that names the daily's hull, weapon and mutators.
const titleWidth, submenuWidth = 56, 46

// title is the main menu, under the logo and over a demo.
type title struct {
	ui.Menu
	demo demo
	logo logo
	// fadesIn is not set after the opening, whose logo stays where it is.
	fadesIn  bool
	best     *bestScores
	recovery *recovery
	// openHelp is for a click on the footer.
	openHelp func()
	// advice is a quiet line about connect, or empty.
	advice string
}

func (r *Router) newTitle() *title {
	t := &title{demo: r.newShowcase(), openHelp: r.openHelp}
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
		if mode.Daily || mode.Saved {
			items = append(items, r.modeItem(mode, best))
		} else if !mode.Featured {
			more = append(more, r.modeItem(mode, best))
		}
	}
	return append(items,
		ui.Item{
			Label: "More modes", Hint: "Practice, Blitz, party games, your levels and more",
			Select: func() { r.openMoreModes(more) },
		},
		ui.Item{Label: "Scores and catalog", Hint: "Boards, replays, challenges and unlocks", Select: r.openRecords},
		ui.Item{Label: "Options and help", Hint: "Difficulty, sound, controls and display", Select: r.openTitleOptions},
	)
}

func (r *Router) openMoreModes(modes []ui.Item) {
	menu := &ui.Menu{Window: r.Window, Title: "MORE MODES", Width: submenuWidth, Items: slices.Clone(modes)}
	files, err := r.Files.LevelFiles()
	if len(files) > 0 || err != nil {
		yours := ui.Item{Label: "Your levels", Hint: "From your levels folder", Select: r.openLevels}
		menu.Items = append(menu.Items, yours)
	}
	menu.Items = append(menu.Items, r.soloDifficultyItem())
	r.Window.Push(menu)
}

// openRecords offers the scores and the catalog. It makes way for the one chosen, so that Esc leads to the title.
func (r *Router) openRecords() {
	instead := func(open func()) func() {
		return func() {
			r.Window.Pop()
			open()
		}
	}
	r.Window.Push(&ui.Menu{Window: r.Window, Width: submenuWidth, Items: []ui.Item{
		{Label: "Scores", Hint: "The boards, and their replays", Select: instead(r.openScores)},
		{Label: "Catalog", Hint: "Challenges, and all that you have met", Select: instead(r.openCatalog)},
	}})
}

func (r *Router) soloDifficultyItem() ui.Item {
	return difficultyItem(r.Preferences.Settings(), "Your HP, and the enemies' speed and HP")
}

func (r *Router) modeItem(mode game.Mode, best *bestScores) ui.Item {
	hint := mode.About
	if mode.Daily {
		hint = "Today: " + format.Words(strings.Join(game.DailyKit(r.Window.Now), ", "))
	}
	return ui.Item{
		Label: mode.Label, Hint: hint,
		Value: func() string {
			// A difficulty is chosen in another menu, so an unusual one is named here.
			difficulty := r.request(mode).Difficulty
			if difficulty == levels.Normal {
				return best.describe(mode)
			}
			return strings.TrimSuffix(difficulty.String()+" · "+best.describe(mode), " · ")
		},
		Select: func() { r.openMode(mode) },
	}
}

// escape asks first, so that one Esc too many on the way out of a game does no harm.
func (t *title) escape() {
	w := t.Window
	w.Push(&ui.Menu{Window: w, Title: "QUIT?", Width: submenuWidth, Escape: w.Quit, EscapeLabel: "quit", Items: []ui.Item{
		{Label: "Quit", Hint: "Ctrl+C quits from anywhere", Select: w.Quit},
		{Label: "Stay", Hint: "Back to the title", Select: w.Back},
	}})
}

// helpZone is where the footer names the help key.
func (t *title) helpZone() int { return t.OwnZone(0) }

// footerKeys names the help key, and Enter too where there is room.
func (t *title) footerKeys() string {
	w := t.Window
	help := term.Zone(t.helpZone(), w.Theme.Hint(w.Keys.Name(input.Help), "help"))
	if t.InnerWidth() < submenuWidth {
		return help
	}
	return w.Theme.Hint("enter", "select") + "  " + help
}

func (t *title) Handle(e input.Event, at time.Time) {
	zone, found := t.Panel.ZoneAt(e)
	if found && zone == t.helpZone() && ui.Clicked(e) {
		t.openHelp()
		return
	}
	t.Menu.Handle(e, at)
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
		t.Keys = t.footerKeys()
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
