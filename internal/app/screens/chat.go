package screens

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/front"
	"neonbreak/internal/game/live"
	"neonbreak/internal/online/wire"
	"neonbreak/term"
)

const (
	// A line stays over a game for lineStays.
	lineStays = 8 * time.Second
	// chatKeys each open the chat, unless the player's layout or bindings give them another use.
	chatKeys = "t/"
)

// calls are said by the number keys, from 1 on.
var calls = [...]string{"Help!", "On my way", "Look out!", "Nice one!"}

// act does something in the lobby, and shows the player why if it cannot be done.
func act(w *ui.Window, lobby Lobby, action wire.Action) {
	if err := lobby.Do(action); err != nil {
		w.Notify(err.Error())
	}
}

// chatKey is the first of chatKeys that is free, or empty.
func chatKey(keys *ui.Keys) string {
	for _, key := range chatKeys {
		if keys.Unbound(input.Event{Kind: input.KeyDown, Key: input.Key(key)}) {
			return string(key)
		}
	}
	return ""
}

func opensChat(keys *ui.Keys, e input.Event) bool {
	return e.Kind == input.KeyDown && keys.Unbound(e) && strings.ContainsRune(chatKeys, rune(e.Key))
}

func newChatPrompt(w *ui.Window, lobby Lobby, heading string) *ui.Prompt {
	return ui.NewPrompt(w, heading, wire.LongestLine, func(text string) {
		act(w, lobby, wire.Action{Verb: wire.Say, Text: text})
	})
}

// speakerHue is the colour of a speaker's seat, if they have one.
func speakerHue(place *wire.Place, name string) neon.Hue {
	if seat := slices.Index(place.Names(), name); seat >= 0 {
		return neon.SeatHue(seat)
	}
	return neon.White
}

// gameChat is the room's chat, over its game.
type gameChat struct {
	window *ui.Window
	lobby  Lobby
	place  wire.Place
	// heard is the number of the last line that has been taken in.
	heard  int
	recent []shownLine
	// rows is recent as it was last wrapped.
	rows   []chatRow
	layout ui.Layout
}

type shownLine struct {
	wire.Line
	until time.Time
}

// chatRow has a speaker only at the start of a line.
type chatRow struct {
	speaker         string
	words           []string
	speakerInk, ink term.Ink
}

// newGameChat shows its keys, and then only what is said from now on. With no lobby it shows nothing and takes no keys.
func newGameChat(w *ui.Window, lobby Lobby) *gameChat {
	c := &gameChat{window: w, lobby: lobby}
	if lobby == nil {
		return c
	}
	c.takeNews()
	if c.hasCompany() && !w.Pad.InHand {
		c.show(wire.Line{Text: c.describeKeys()})
	}
	return c
}

// describeKeys is for a narrow window above all, whose HUD leaves no room for hints.
func (c *gameChat) describeKeys() string {
	var parts []string
	if key := chatKey(&c.window.Keys); key != "" {
		parts = append(parts, strings.ToUpper(key)+" chat")
	}
	if c.place.Seat != live.Spectator {
		for i, call := range calls {
			parts = append(parts, strconv.Itoa(i+1)+" "+call)
		}
		return strings.Join(parts, " · ")
	}
	parts = append(parts, "Tab the room")
	if place := placeInLine(&c.place, c.place.ID); place > 0 {
		parts = append(parts, fmt.Sprintf("You are #%d in line", place))
	} else if !c.place.Solo {
		parts = append(parts, "Enter asks for a seat")
	}
	return strings.Join(parts, " · ")
}

// takeNews returns the lines that it has not returned before.
func (c *gameChat) takeNews() []wire.Line {
	seen := c.lobby.Overview()
	c.place = seen.Place
	news := slices.DeleteFunc(slices.Clone(seen.Chat), func(line wire.Line) bool { return line.Number <= c.heard })
	// The numbers begin again if the server does.
	c.heard = 0
	if len(seen.Chat) > 0 {
		c.heard = seen.Chat[len(seen.Chat)-1].Number
	}
	return news
}

// follow takes in what has been said. While a menu covers the game, a notice passes it on.
func (c *gameChat) follow(covered bool) {
	for _, line := range c.takeNews() {
		c.show(line)
		if covered && line.Name != "" {
			c.window.Notify(line.Name + ": " + line.Text)
		}
	}
}

func (c *gameChat) show(line wire.Line) {
	const mostKept = 12
	c.recent = append(c.recent, shownLine{Line: line, until: c.window.Now.Add(lineStays)})
	c.recent = c.recent[max(0, len(c.recent)-mostKept):]
}

// hasCompany is unset for a solo game that nobody watches.
func (c *gameChat) hasCompany() bool {
	return c.place.Code != "" && (!c.place.Solo || len(c.place.Line) > 0)
}

// update drops the lines whose time is up, and reports whether any are left.
func (c *gameChat) update() (showing bool) {
	for len(c.recent) > 0 && !c.window.Now.Before(c.recent[0].until) {
		c.recent = c.recent[1:]
		c.window.Relayout()
	}
	return len(c.recent) > 0
}

// handle takes the key that opens the chat and, if withCalls is set, those of the calls.
func (c *gameChat) handle(e input.Event, withCalls bool) (taken bool) {
	keys := &c.window.Keys
	call := int(e.Key) - '1'
	switch {
	case !c.hasCompany():
		return false
	case opensChat(keys, e):
		c.openPrompt()
	case withCalls && e.Kind == input.KeyDown && keys.Unbound(e) && call >= 0 && call < len(calls):
		c.say(calls[call])
	default:
		return false
	}
	return true
}

func (c *gameChat) say(text string) { act(c.window, c.lobby, wire.Action{Verb: wire.Say, Text: text}) }

func (c *gameChat) openPrompt() {
	prompt := newChatPrompt(c.window, c.lobby, "SAY")
	prompt.Inline = true
	c.window.Push(prompt)
}

// openMenu takes the place of the menu on top. It is for those who have no keys.
func (c *gameChat) openMenu() {
	const width = 40
	w := c.window
	closing := func(then func()) func() {
		return func() {
			w.Pop()
			then()
		}
	}
	menu := &ui.Menu{Window: w, Title: "CHAT", Width: width}
	for i, call := range calls {
		menu.Items = append(menu.Items, ui.Item{
			Label: call, Value: func() string { return strconv.Itoa(i + 1) }, Select: closing(func() { c.say(call) }),
		})
	}
	menu.Items = append(menu.Items, ui.Item{
		Label: "Say something…", Value: func() string { return chatKey(&w.Keys) }, Select: closing(c.openPrompt),
	})
	w.Pop()
	w.Push(menu)
}

// controls is the chat's part of the help.
func (c *gameChat) controls() []front.Control {
	if !c.hasCompany() {
		return nil
	}
	return []front.Control{
		{Keys: strings.ToUpper(chatKey(&c.window.Keys)), Does: "chat"},
		{Keys: "1 2 3 4", Does: "help, coming, look out, nice"},
	}
}

// draw writes the newest rows at the foot of an area. With giveWay, a word that would hide a threat is left out.
func (c *gameChat) draw(canvas *term.Canvas, area image.Rectangle, giveWay bool) {
	if len(c.recent) == 0 {
		return
	}
	stale := c.layout.Renew(c.window)
	if stale {
		c.wrap(area.Dx())
	}
	write := func(col, row int, word string, ink term.Ink) int {
		width := term.Width(word)
		if !giveWay || !c.window.Surface.HasThreat(col, row, width) {
			canvas.Text(col, row, word, ink)
		}
		return col + width
	}
	shown := c.rows[max(0, len(c.rows)-area.Dy()):]
	for i, line := range shown {
		row := area.Max.Y - len(shown) + i
		col := write(area.Min.X, row, line.speaker, line.speakerInk)
		for _, word := range line.words {
			col = write(col, row, word, line.ink)
		}
	}
}

func (c *gameChat) wrap(width int) {
	c.rows = c.rows[:0]
	for _, line := range c.recent {
		row := chatRow{ink: neon.Slate.At(neon.Full)}
		if line.Name != "" {
			row = chatRow{speaker: line.Name + ": ", ink: neon.White.At(neon.Pale)}
			row.speakerInk = speakerHue(&c.place, line.Name).At(neon.Full)
		}
		for _, text := range ui.Wrap(line.Text, width, term.Width(row.speaker)) {
			row.words = strings.SplitAfter(text+" ", " ")
			c.rows = append(c.rows, row)
			row.speaker = ""
		}
	}
}
