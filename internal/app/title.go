package app

import (
	"image"
	"slices"
	"time"

	"neonbreak/input"
	"neonbreak/internal/bot"
	"neonbreak/internal/game"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/internal/store"
	"neonbreak/internal/view"
	"neonbreak/levels"
	"neonbreak/sound"
	"neonbreak/term"
)

const (
	logoText = "NEON BREAK"
	// The opening lights the logo's tubes, holds it, and lifts it into place.
	openingLit, openingHeld, openingTicks = 66, 84, 102

	// The fight behind the title is only scenery, so it is drawn at demoFPS, and
	// stops after demoPatience with no input.
	demoFPS      = 30
	demoPatience = 20 * time.Second
)

// demo is the bot playing behind the title, with the logo over it.
type demo struct {
	app  *App
	logo view.Lettering
}

// update starts a new game whenever there is none, some way in, where it is busy.
func (d *demo) update() {
	const headStart = 2100
	a := d.app
	if s := a.stage; s != nil && !s.audible && s.afterTicks < view.EndingTicks {
		return
	}
	setup, err := game.Wish{Mode: game.Classic, Difficulty: levels.Normal}.Setup(a.config.Seed(), a.now)
	if err != nil {
		panic(err) // The built-in levels are tested.
	}
	w, err := setup.NewWorld(1)
	if err != nil {
		panic(err)
	}
	pilot := bot.New(bot.Good, 0, setup.Seed)
	bot.Play(w, pilot, headStart)
	if err := a.startOwn(room.Plan{Header: replay.Header{Setup: setup, Seats: 1}, World: w, Pilot: pilot}); err != nil {
		panic(err)
	}
}

func (d *demo) drawFight(c *term.Canvas) {
	d.app.stage.view.Draw(c, &view.Overlay{Backdrop: true})
	view.Darken(c)
}

// placeLogo is the pixel at which the logo rests, and the first row below it.
func (d *demo) placeLogo(c *term.Canvas) (at image.Point, below int) {
	const menuRows = 18
	cols, rows := c.Size()
	d.logo.Fit(logoText, image.Pt(cols, max(10, rows*2/5)), c.ASCII)
	logoRows := (d.logo.Size.Y + 1) / 2
	top := max(1, (rows-menuRows-logoRows)*2/5)
	return image.Pt((cols-d.logo.Size.X)/2, 2*top), top + logoRows
}

var logoPaint = view.Paint{Hue: view.Cyan, Rest: view.Pink}

// opening is the animation before the title. Any key or click skips it.
type opening struct {
	demo
	began time.Time
}

func newOpening(a *App) *opening {
	a.mixer.Play(sound.Logo, 0, 0)
	return &opening{demo{app: a}, a.now}
}

func (o *opening) kind() sceneKind { return openingScene }

func (o *opening) handle(e input.Event, _ time.Time) {
	if e.Kind == input.KeyDown || e.Kind == input.MouseDown {
		o.app.showTitle()
	}
}

func (o *opening) update() bool {
	if o.app.ticksSince(o.began) >= openingTicks {
		o.app.showTitle()
	}
	return true
}

func (o *opening) draw(c *term.Canvas) {
	c.Clear()
	ticks := float64(o.app.ticksSince(o.began))
	cols, rows := c.Size()
	rest, _ := o.placeLogo(c)
	at, paint := image.Pt(rest.X, rows-o.logo.Size.Y/2), logoPaint
	paint.Unlit = max(0, 1-(ticks+1)/openingLit)
	if lifted := (ticks - openingHeld) / (openingTicks - openingHeld); lifted > 0 {
		at.Y += int(float64(rest.Y-at.Y) * min(1, lifted*(2-lifted)))
	}
	o.logo.Draw(c, at, paint)
	const skip = "any key skips"
	c.Text((cols-len(skip))/2, rows-2, skip, view.Slate.At(view.Half))
}

// title is the main menu.
type title struct {
	menu
	demo demo
	// best is the top of each board.
	best map[store.Board]store.Entry
}

func (a *App) showTitle() {
	a.leaveRoom()
	a.titleBehind()
}

// titleBehind is showTitle for a player who keeps their room.
func (a *App) titleBehind() {
	t := &title{demo: demo{app: a}}
	t.menu = menu{app: a, scene: titleScene, width: 40, items: t.list(), leaving: "quit"}
	// Esc goes to Quit first, so that one too many on the way out of a game does no harm.
	t.leave = func() {
		a.quitting = t.cursor == len(t.items)-1
		t.point(len(t.items) - 1)
	}
	t.demo.update()
	t.readBest()
	a.mixer.SetMusic("title", sound.Busy)
	a.replaceAll(t)
}

func (t *title) readBest() {
	entries, err := t.app.config.Scores.Boards("")
	if err != nil {
		t.app.warn(room.NotSavedError{Cause: err})
	}
	t.best = map[store.Board]store.Entry{}
	for _, e := range entries {
		if e.Rank == 1 {
			t.best[e.Board] = e
		}
	}
}

// bestOf is a mode's best score at the chosen difficulty, as a menu shows it.
func (t *title) bestOf(mode string) func() string {
	return func() string {
		board := store.Board{Mode: mode, Difficulty: t.app.difficulty().String()}
		if mode == game.Daily {
			board.Difficulty, board.Level = levels.Normal.String(), t.app.now.UTC().Format(time.DateOnly)
		}
		if best, played := t.best[board]; played {
			return "best " + count(best.Score) + " " + view.Stars(best.Stars)
		}
		return ""
	}
}

func (t *title) list() []item {
	a := t.demo.app
	mode := func(label, name, hint string) item {
		return item{label: label, hint: hint, value: t.bestOf(name), act: func() { a.playMode(name) }}
	}
	items := []item{
		mode("Play", game.Classic, "Classic: three waves, two minutes"),
		{label: "Campaign", hint: "Twelve arenas, three bosses, one ship", value: t.bestOf(game.Campaign), act: a.openCampaign},
		mode("Endless", game.Endless, "Waves without end, ever harder"),
		mode("Daily", game.Daily, "Today's endless, the same for everyone"),
		mode("Practice", game.Practice, "Learn the controls in safety"),
		{label: "Push", hint: "Party game: outlast the spreading fire", act: func() { a.openParty(game.Push) }},
		{label: "Tanks", hint: "Party game: turn-based artillery", act: func() { a.openParty(game.Tanks) }},
	}
	if a.config.Online != nil {
		items = slices.Insert(items, 1, item{label: "Play together", hint: "The lobby: co-op, party games and chat", act: func() { a.push(newLobby(a)) }})
	}
	if files, err := a.config.Store.LevelFiles(); len(files) > 0 || err != nil {
		items = append(items, item{label: "Your levels", hint: "From your levels folder", act: a.openLevels})
	}
	return append(items,
		a.difficultyItem("Your HP, and the enemies' speed and HP"),
		item{label: "Scores", hint: "The boards, and their replays", act: a.openScores},
		item{label: "Options", hint: "Sound, controls and display", act: func() { a.push(newOptions(a)) }},
		item{label: "Help", hint: "The controls", act: func() { a.push(newHelp(a)) }},
		item{label: "Quit", hint: "Ctrl+C quits from anywhere", act: func() { a.quitting = true }},
	)
}

// update stills the fight behind other menus, and when nobody seems to be looking.
func (t *title) update() bool {
	a := t.demo.app
	t.demo.update()
	a.stage.setPaused(a.top() != scene(t) || a.now.Sub(a.lastInput) > demoPatience)
	return false
}

func (t *title) draw(c *term.Canvas) {
	t.demo.drawFight(c)
	if t.app.top() != scene(t) {
		return
	}
	at, below := t.demo.placeLogo(c)
	t.demo.logo.Draw(c, at, logoPaint)
	t.panel.show(t.app, c, below, t.compose)
}
