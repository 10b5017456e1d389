package screens

import (
	"fmt"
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
	fadesIn bool
	layout  ui.Layout
	best    *bestScores
	today   *today
	router  *Router
	// advice is a quiet line about connect or about the server, or empty.
	advice string
}

func (r *Router) newTitle() *title {
	t := &title{demo: r.newShowcase(), router: r}
	t.best = r.newBestScores()
	t.today = &today{router: r, stop: func() {}, stopClock: func() {}}
	if r.Lobby != nil && r.Lobby.Commands().Connect != "" {
		t.advice = "For sound and no lag: " + r.Lobby.Commands().Connect
	}
	t.Menu = ui.Menu{
		Window: r.Window, Width: titleWidth, Items: t.listItems(), Escape: r.askToLeave, EscapeLabel: "quit",
	}
	if r.Visit != nil {
		t.advice = r.Visit.describe()
		t.EscapeLabel = "leave"
	}
	_, afterOpening := r.Window.Top().(*opening)
	t.fadesIn = !afterOpening
	t.demo.restart()
	return t
}

func (t *title) listItems() []ui.Item {
	r, best := t.router, t.best
	play := r.modeItem(game.FeaturedMode(), best)
	play.Hint = play.Label + " · " + play.Hint
	play.Label = "Play"
	items := []ui.Item{play}
	if together, offered := r.togetherItem(); offered {
		items = append(items, together)
	}
	var more []ui.Item
	for _, mode := range game.Modes() {
		switch {
		case mode.Daily:
			items = append(items, t.dailyItem(mode))
		case mode.Saved:
			items = append(items, r.campaignItem(mode, best))
		case !mode.Featured:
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

func (t *title) dailyItem(mode game.Mode) ui.Item {
	// The cursor, and a space on each side of the value.
	const margins = 4
	return ui.Item{
		Label: mode.Label, Hint: dailyHint(t.router.Window.Now),
		Value:  func() string { return t.today.describe(t.InnerWidth() - len(mode.Label) - margins) },
		Select: func() { t.router.openMode(mode) },
	}
}

func dailyHint(now time.Time) string {
	return "Today: " + format.Words(strings.Join(game.DailyKit(now), ", "))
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
	return ui.Item{
		Label: mode.Label, Hint: mode.About,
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

// campaignItem names a saved run in place of the best score.
func (r *Router) campaignItem(mode game.Mode, best *bestScores) ui.Item {
	item := r.modeItem(mode, best)
	saved, _ := r.Files.LoadCampaign() // The player is told of a failure if they choose the item.
	if saved != nil {
		item.Value = fixed(fmt.Sprintf("continue at arena %d", nextArena(saved)))
	}
	return item
}

// The parts of the title that can be clicked, besides its rows.
const (
	helpZone = iota
	newsZone
	rivalZone
)

// arrange sets the lines round the rows, which depend on the window's width and on what has been loaded.
func (t *title) arrange() {
	if !t.layout.Renew(t.Window) {
		return
	}
	theme := &t.Window.Theme
	t.Keys = t.footerKeys()
	t.Header, t.Above, t.Below = nil, t.composeRival, nil
	headline, offer := t.router.describeNews(t.InnerWidth())
	if headline == "" {
		return
	}
	t.Header = func(int) []string {
		return []string{term.Zone(t.OwnZone(newsZone), theme.Bold(neon.Yellow).Render(headline))}
	}
	t.Above = fixed(term.Zone(t.OwnZone(newsZone), theme.Hue(neon.Yellow).Render(offer)))
	t.Below = t.composeRival
}

// composeRival leaves the race key to the news while there is any.
func (t *title) composeRival() string {
	return term.Zone(t.OwnZone(rivalZone), t.today.describeRival(t.InnerWidth(), t.Header == nil))
}

// footerKeys names the help key, and Enter too where there is room.
func (t *title) footerKeys() string {
	w := t.Window
	help := term.Zone(t.OwnZone(helpZone), w.Theme.Hint(w.Keys.Name(input.Help), "help"))
	if t.InnerWidth() < submenuWidth {
		return help
	}
	return w.Theme.Hint("enter", "select") + "  " + help
}

func (t *title) Handle(e input.Event, at time.Time) {
	r := t.router
	zone, found := t.Panel.ZoneAt(e)
	clicked := func(own int) bool { return found && zone == t.OwnZone(own) && ui.Clicked(e) }
	races := t.Window.Keys.Races(e)
	switch {
	case clicked(helpZone):
		r.openHelp()
	case (races || clicked(newsZone)) && len(r.news.passes) > 0:
		r.raceNews()
		t.Window.Relayout()
	case (races || clicked(rivalZone)) && t.today.rival != nil:
		r.race(*t.today.rival)
	default:
		t.Menu.Handle(e, at)
	}
}

func (t *title) Traits() ui.Traits {
	return ui.Traits{Opaque: true, FadesIn: t.fadesIn, Help: true, MaxFPS: demoFPS}
}

func (t *title) Close() {
	t.best.stop()
	t.today.stop()
	t.today.stopClock()
}

func (t *title) onTop() bool { return t.Window.Top() == ui.Screen(t) }

// Update stills the demo behind other menus, and when nobody seems to be looking.
func (t *title) Update() bool {
	w := t.Window
	w.Sound.SetMusic("title", sound.Busy)
	running := t.onTop() && w.Now.Sub(w.LastInput) <= ui.IdleAfter
	t.best.refresh()
	if t.onTop() {
		t.loadLines()
	}
	t.demo.update(w.Now, running)
	return running
}

// loadLines waits until the title is in sight, since a server tells its news only once and a daily's bots cost time.
func (t *title) loadLines() {
	t.router.loadNews()
	changed := t.today.refresh()
	if changed {
		t.Items = t.listItems()
	}
}

func (t *title) Draw(c *term.Canvas) {
	t.demo.draw(t.Window.Surface)
	if t.onTop() {
		at, below := t.logo.place(c)
		t.logo.draw(t.Window.Surface, at, logoPaint)
		t.arrange()
		t.DrawBelow(c, below)
		t.drawAdvice(c)
	}
	t.router.recovery.draw(c)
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
