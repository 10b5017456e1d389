package screens

import (
	"fmt"
	"slices"
	"strings"

	"neonbreak/internal/format"
	"neonbreak/internal/game"
	"neonbreak/internal/neon"
	"neonbreak/internal/progress"
	"neonbreak/internal/room"
	"neonbreak/internal/scores"
	"neonbreak/internal/ui"
	"neonbreak/levels"
	"neonbreak/term"
)

const lobbyWidth = 54

// lobbyScreen shows the server's people and open rooms or, once the player is in one, that room.
type lobbyScreen struct {
	ui.Menu
	lobby Lobby
	seen  room.Overview
	// choice has the player's own hull and weapon, which remember keeps for later.
	record   progress.Record
	choice   progress.Choice
	remember func(progress.Choice)
}

func (r *Router) newLobbyScreen() *lobbyScreen {
	l := &lobbyScreen{lobby: r.Lobby, record: r.loadProgress(), remember: r.rememberChoice}
	l.Menu = ui.Menu{Window: r.Window, Width: lobbyWidth, Header: l.composeHeader}
	l.choice = l.record.LastChoice()
	l.do(room.Action{Verb: room.Equip, Loadout: l.choice.Loadout})
	return l
}

func (l *lobbyScreen) Traits() ui.Traits { return ui.Traits{Help: true} }

func (l *lobbyScreen) StackChanged() {
	if l.Window.Top() == ui.Screen(l) {
		l.refresh()
	}
}

// refresh keeps the cursor on the same line, though others come and go.
func (l *lobbyScreen) refresh() {
	oldCode := l.seen.Code
	oldLabel := ""
	if len(l.Items) > 0 {
		oldLabel = l.Items[l.Cursor].Label
	}
	l.seen = l.lobby.Overview()
	if l.seen.Code == "" {
		l.listRooms()
	} else {
		l.listRoomChoices()
	}
	l.Cursor = max(0, slices.IndexFunc(l.Items, func(item ui.Item) bool { return item.Label == oldLabel }))
	if l.seen.Code != oldCode {
		l.Cursor = 0
		// A click meant for the last page must not land on this one.
		l.Panel = ui.Panel{}
		l.Window.ClearNotice()
	}
	l.Window.Relayout()
}

// do shows the player why an action could not be done.
func (l *lobbyScreen) do(action room.Action) {
	if err := l.lobby.Do(action); err != nil {
		l.Window.Notify(err.Error())
	}
}

// doer makes an action what an item does.
func (l *lobbyScreen) doer(action room.Action) func() { return func() { l.do(action) } }

// promptItem is an item that takes a line of text.
func (l *lobbyScreen) promptItem(label, hint string, limit int, verb room.Verb) ui.Item {
	open := func() {
		l.Window.Push(ui.NewPrompt(l.Window, format.Upper(label), limit, func(text string) {
			l.do(room.Action{Verb: verb, Text: text})
		}))
	}
	return ui.Item{Label: label + "…", Hint: hint, Select: open}
}

// codeItem takes a room's code, or a pasted line that has one in it.
func (l *lobbyScreen) codeItem() ui.Item {
	const longestCode = 10
	open := func() {
		prompt := ui.NewPrompt(l.Window, "JOIN BY CODE", longestCode, func(code string) {
			l.do(room.Action{Verb: room.Join, Text: code})
		})
		prompt.Extract = room.FindCode
		l.Window.Push(prompt)
	}
	return ui.Item{Label: "Join by code…", Hint: "The host sees it at the top of the room", Select: open}
}

func (l *lobbyScreen) chatItem() ui.Item {
	return l.promptItem("Say something", "Everyone here can read it", room.LongestLine, room.Say)
}

// listRooms is the menu of a player who is in no room.
func (l *lobbyScreen) listRooms() {
	const mostListed = 8
	var rooms []ui.Item
	for _, open := range l.seen.Open {
		if open.HasSpace {
			rooms = append(rooms, l.roomItem("Join", open, room.Join))
		}
		if open.GameID != 0 {
			rooms = append(rooms, l.roomItem("Watch", open, room.Watch))
		}
	}
	l.Title = "LOBBY"
	l.Escape = l.Window.Back
	l.EscapeLabel = "back"
	l.Items = []ui.Item{
		{Label: "Quick join", Hint: "Any open room, or a new one", Select: l.doer(room.Action{Verb: room.QuickJoin})},
	}
	l.Items = append(l.Items, rooms[:min(len(rooms), mostListed)]...)
	l.Items = append(l.Items,
		ui.Item{Label: "New open room", Hint: "Anyone can join or watch", Select: l.doer(room.Action{Verb: room.Create})},
		ui.Item{
			Label: "New private room", Hint: "Only those you give its code to",
			Select: l.doer(room.Action{Verb: room.Create, On: true}),
		},
		l.codeItem(),
		l.chatItem(),
		l.promptItem("Change name", "You are "+l.seen.Me.Name, scores.LongestName, room.ChangeName),
	)
}

func (l *lobbyScreen) roomItem(label string, open room.Listing, verb room.Verb) ui.Item {
	return ui.Item{
		Label:  fmt.Sprintf("%-5s %s  %s", label, open.Code, strings.Join(open.People[:min(1, len(open.People))], "")),
		Hint:   open.Mode.Name + " on " + open.Difficulty.String(),
		Value:  func() string { return open.Mode.Name + ", " + format.Counted(int64(len(open.People)), "player") },
		Select: l.doer(room.Action{Verb: verb, Text: open.Code}),
	}
}

// listRoomChoices is the menu of a player who is in a room.
func (l *lobbyScreen) listRoomChoices() {
	request := l.seen.Request
	l.Title = "ROOM " + l.seen.Code
	if l.seen.Private {
		l.Title = "PRIVATE " + l.Title
	}
	l.Escape = l.doer(room.Action{Verb: room.Leave})
	l.EscapeLabel = "leave"
	l.Items = []ui.Item{
		l.startItem(),
		{
			Label: "Mode", Hint: "The host chooses: co-op, push or tanks",
			Value: func() string { return request.Mode.Name }, Adjust: l.changeMode,
		},
		{Label: "Difficulty", Hint: "The host chooses", Value: request.Difficulty.String, Adjust: l.changeDifficulty},
	}
	l.Items = append(l.Items, optionItems(func() game.Request { return request }, l.choose)...)
	l.Items = append(l.Items, l.loadoutItems()...)
	l.Items = append(l.Items, l.chatItem())
}

// startItem starts the game for the host, and lets anyone else say that they are ready.
func (l *lobbyScreen) startItem() ui.Item {
	if l.seen.Seat <= 0 {
		return ui.Item{
			Label: "Start", Hint: "Start once your partners are ready (■)",
			Select: l.doer(room.Action{Verb: room.Start}),
		}
	}
	ready := l.seen.Seats[l.seen.Seat].Ready
	answer := "not yet"
	if ready {
		answer = "yes"
	}
	return ui.Item{
		Label: "Ready", Hint: "The host can start once all are ready",
		Value:  func() string { return answer },
		Select: l.doer(room.Action{Verb: room.SetReady, On: !ready}),
	}
}

func (l *lobbyScreen) choose(request game.Request) {
	l.do(room.Action{Verb: room.Choose, Request: request})
	l.refresh()
}

func (l *lobbyScreen) changeMode(step int) {
	modes := game.PartyModes()
	current := slices.Index(modes.Names(), l.seen.Mode.Name)
	mode := modes[ui.Cycle(current, step, len(modes))]
	l.choose(game.Request{Mode: mode, Difficulty: l.seen.Difficulty, Heat: l.seen.Heat})
}

func (l *lobbyScreen) changeDifficulty(step int) {
	request := l.seen.Request
	request.Difficulty = levels.Difficulty(ui.Cycle(int(request.Difficulty), step, len(levels.Difficulties())))
	l.choose(request)
}

// composeHeader gives the chat what rows are left, and always a few.
func (l *lobbyScreen) composeHeader(rows int) []string {
	const leastChat, mostChat = 2, 5
	t := &l.Window.Theme
	lines := l.composePeople()
	shown := max(leastChat, min(mostChat, rows-len(lines)))
	chat := make([]string, shown)
	for _, line := range l.seen.Chat {
		speaker := line.Name + ": "
		wrapped := ui.Wrap(line.Text, l.InnerWidth(), term.Width(speaker))
		wrapped[0] = t.Accent.Render(speaker) + wrapped[0]
		for _, text := range wrapped {
			chat = append(chat, t.Text.Width(l.InnerWidth()).Render(text))
		}
	}
	return append(lines, chat[len(chat)-shown:]...)
}

func (l *lobbyScreen) composePeople() []string {
	t := &l.Window.Theme
	if l.seen.Code == "" {
		people := fmt.Sprintf("%d here", len(l.seen.People))
		return []string{t.Quiet.Render(ui.Truncate(people, l.InnerWidth()))}
	}
	var seats []string
	for i, seat := range l.seen.Seats {
		mark := "□ "
		if seat.Ready || i == 0 {
			mark = "■ "
		}
		seats = append(seats, t.Bold(neon.SeatHue(i)).Render(mark+seat.Name))
	}
	lines := []string{strings.Join(seats, "  ")}
	if l.seen.Mode.Builds {
		lines = append(lines, l.composeLoadouts())
	}
	return append(lines, t.Quiet.Render("From a shell: "+l.lobby.Commands().Join+" "+l.seen.Code))
}
