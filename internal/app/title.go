package app

import (
	"slices"

	"neonbreak/internal/format"
	"neonbreak/internal/game"
	"neonbreak/internal/room"
	"neonbreak/internal/scores"
	"neonbreak/sound"
	"neonbreak/term"
)

// title is the main menu.
type title struct {
	menu
	demo demo
	logo logo
	// best is the top of each board.
	best map[scores.Board]scores.Entry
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
		if t.cursor == len(t.items)-1 {
			a.quit()
		}
		t.point(len(t.items) - 1)
	}
	t.demo.update()
	t.readBest()
	a.playTitleMusic()
	a.replaceAll(t)
}

func (a *App) playTitleMusic() { a.mixer.SetMusic("title", sound.Busy) }

func (t *title) readBest() {
	entries, err := t.app.config.Scores.Boards("")
	if err != nil {
		t.app.warn(room.NotSavedError{Cause: err})
	}
	t.best = map[scores.Board]scores.Entry{}
	for _, e := range entries {
		if e.Rank == 1 {
			t.best[e.Board] = e
		}
	}
}

// bestOf is a mode's best score at the chosen difficulty, as a menu shows it.
func (t *title) bestOf(mode string) func() string {
	return func() string {
		setup, _ := t.app.wish(mode).Setup(0, t.app.now) // The built-in levels are tested.
		if best, played := t.best[scores.BoardOf(&setup, "")]; played {
			return "best " + count(best.Score) + " " + format.Stars(best.Stars)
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
		item{label: "Quit", hint: "Ctrl+C quits from anywhere", act: a.quit},
	)
}

// update stills the fight behind other menus, and when nobody seems to be looking.
func (t *title) update() bool {
	a := t.demo.app
	t.demo.update()
	a.stage.setPaused(a.top() != screenOnStack(t) || a.now.Sub(a.lastInput) > menuPatience)
	return false
}

func (t *title) draw(c *term.Canvas) {
	t.demo.draw(c)
	if t.app.top() != screenOnStack(t) {
		return
	}
	at, below := t.logo.place(c)
	t.logo.Draw(c, at, logoPaint)
	t.panel.show(t.app, c, below, t.compose)
}
