package app

import (
	"fmt"
	"slices"
	"time"

	"neonbreak/input"
	"neonbreak/internal/neon"
	"neonbreak/sound"
	"neonbreak/term"
)

// screenOnStack is one screen. The bottom of the stack is always drawn, darkened if
// anything is above it; of the rest, only the top is.
type screenOnStack interface {
	kind() sceneKind
	// handle takes an event that arrived at a moment. Only the top scene gets any.
	handle(e input.Event, at time.Time)
	// update moves the scene on to the present, and reports whether it is moving.
	update() bool
	draw(c *term.Canvas)
}

type sceneKind string

const (
	noScene       sceneKind = "nothing"
	openingScene  sceneKind = "opening"
	titleScene    sceneKind = "title"
	campaignScene sceneKind = "campaign"
	partyScene    sceneKind = "party game"
	levelsScene   sceneKind = "levels"
	playScene     sceneKind = "play"
	pauseScene    sceneKind = "pause"
	upgradeScene  sceneKind = "upgrade"
	resultsScene  sceneKind = "results"
	helpScene     sceneKind = "help"
	optionsScene  sceneKind = "options"
	bindingsScene sceneKind = "bindings"
	messageScene  sceneKind = "message"
	checkupScene  sceneKind = "checkup"
	scoresScene   sceneKind = "scores"
	watchScene    sceneKind = "replay"
	lobbyScene    sceneKind = "lobby"
	promptScene   sceneKind = "prompt"
)

// transitions lists the scenes that each can open. Any can go back.
var transitions = map[sceneKind][]sceneKind{
	noScene:       {openingScene, titleScene, playScene, watchScene, checkupScene},
	openingScene:  {titleScene, playScene},
	titleScene:    {playScene, lobbyScene, campaignScene, partyScene, levelsScene, scoresScene, helpScene, optionsScene, messageScene},
	campaignScene: {playScene, messageScene},
	partyScene:    {playScene, messageScene},
	levelsScene:   {playScene, messageScene},
	playScene:     {playScene, titleScene, pauseScene, helpScene, upgradeScene, resultsScene},
	pauseScene:    {playScene, titleScene, helpScene, optionsScene},
	upgradeScene:  {pauseScene, helpScene},
	resultsScene:  {playScene, titleScene, watchScene, helpScene, messageScene},
	scoresScene:   {watchScene, messageScene},
	watchScene:    {playScene},
	lobbyScene:    {promptScene, helpScene},
	optionsScene:  {bindingsScene},
}

func (a *App) top() screenOnStack { return a.scenes[len(a.scenes)-1] }

func (a *App) bottom() screenOnStack {
	if len(a.scenes) == 0 {
		return nil
	}
	return a.scenes[0]
}

func (a *App) mustAllow(next screenOnStack) {
	from := noScene
	if len(a.scenes) > 0 {
		from = a.top().kind()
	}
	if !slices.Contains(transitions[from], next.kind()) {
		panic(fmt.Sprintf("no way from %s to %s", from, next.kind()))
	}
}

func (a *App) push(next screenOnStack) {
	a.mustAllow(next)
	a.scenes = append(a.scenes, next)
	a.sceneChanged()
}

func (a *App) replaceAll(next screenOnStack) {
	a.mustAllow(next)
	a.scenes = []screenOnStack{next}
	a.sceneChanged()
}

func (a *App) pop() {
	a.scenes = a.scenes[:len(a.scenes)-1]
	a.sceneChanged()
}

// back is pop at the player's request.
func (a *App) back() {
	a.mixer.Play(sound.MenuBack, 0, 0)
	a.pop()
}

// sceneChanged lets go of every key, since the next scene will not see it come up.
func (a *App) sceneChanged() {
	top := a.top().kind()
	a.controls.ReleaseAll()
	a.screen.WantKeyReleases(top == playScene || top == checkupScene)
	if l, inLobby := a.top().(*lobby); inLobby {
		l.refresh()
	}
	if play, playing := a.scenes[0].(*play); playing {
		play.setActive(top == playScene || top == upgradeScene || top == resultsScene)
	}
	a.relayout()
}

func (a *App) relayout() {
	a.layout++
	a.dirty = true
}

// interrupt pauses a game that is under way.
func (a *App) interrupt() {
	if play, playing := a.top().(*play); playing && !play.stage.over() && !play.stage.spectating {
		a.push(newPause(a, play))
	}
}

// The smallest window that can be played in.
const (
	MinCols = 60
	MinRows = 16
)

func (a *App) tooSmall() bool {
	cols, rows := a.screen.Canvas().Size()
	return (cols < MinCols || rows < MinRows) && a.config.Checkup == nil
}

func (a *App) checkSize() {
	if a.tooSmall() {
		a.interrupt()
	}
}

func (a *App) draw(c *term.Canvas) {
	if a.tooSmall() {
		drawTooSmall(c)
		return
	}
	a.scenes[0].draw(c)
	if len(a.scenes) > 1 {
		neon.Darken(c)
		a.top().draw(c)
	}
	a.notice.draw(a, c)
}

func drawTooSmall(c *term.Canvas) {
	cols, rows := c.Size()
	c.Clear()
	lines := []string{
		fmt.Sprintf("Needs %d×%d", MinCols, MinRows), fmt.Sprintf("This window is %d×%d", cols, rows),
		"Enlarge it to play on", "Ctrl+C quits",
	}
	for i, line := range lines {
		c.Text(max(0, (cols-term.Width(line))/2), max(0, (rows-len(lines))/2)+i, line, neon.White.At(neon.Full))
	}
}

// handleCommon takes the keys that do the same in every menu, and reports
// whether the event was one.
func (a *App) handleCommon(e input.Event) bool {
	if e.Kind != input.KeyDown {
		return false
	}
	switch action := a.bindings.Action(e); {
	case action == input.Mute:
		a.toggleMute()
		a.notify(either(a.muted, "Sound off", "Sound on"))
	case action == input.Help && slices.Contains(transitions[a.top().kind()], helpScene):
		a.push(newHelp(a))
	default:
		return false
	}
	return true
}
