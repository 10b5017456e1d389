package screens

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/game"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save/scores"
	"neonbreak/levels"
	"neonbreak/term"
)

const lobbyWidth = 54

// lobbyScreen shows the server's people and open rooms or, once the player is in one, that room.
type lobbyScreen struct {
	ui.Menu
	lobby Lobby
	seen  wire.Overview
	// choice has the player's own hull and weapon, which remember keeps for later.
	record   progress.Record
	choice   progress.Choice
	remember func(progress.Choice)
	// invite is set for whoever hosts the server.
	invite func(line string)
}

func (r *Router) newLobbyScreen() *lobbyScreen {
	l := &lobbyScreen{lobby: r.Lobby, record: r.loadProgress(), remember: r.rememberChoice}
	l.Menu = ui.Menu{Window: r.Window, Width: lobbyWidth, Header: l.composeHeader}
	if r.hosting() != nil {
		l.invite = r.openInvitation
	}
	l.choice = l.record.LastChoice()
	l.do(wire.Action{Verb: wire.Equip, Loadout: l.choice.Loadout})
	return l
}

func (l *lobbyScreen) Traits() ui.Traits { return ui.Traits{Help: true} }

func (l *lobbyScreen) StackChanged() {
	if l.Window.Top() == ui.Screen(l) {
		l.refresh()
	}
}

func (l *lobbyScreen) refresh() {
	oldCode := l.seen.Code
	l.seen = l.lobby.Overview()
	if l.seen.Code == "" {
		setItems(&l.Menu, l.listRooms())
	} else {
		setItems(&l.Menu, l.listRoomChoices())
	}
	if l.seen.Code != oldCode {
		l.Cursor = 0
		// A click meant for the last page must not land on this one.
		l.Panel = ui.Panel{}
		l.Window.ClearNotice()
	}
}

func (l *lobbyScreen) Handle(e input.Event, at time.Time) {
	if opensChat(&l.Window.Keys, e) {
		l.openChat()
		return
	}
	l.Menu.Handle(e, at)
}

func (l *lobbyScreen) do(action wire.Action) { act(l.Window, l.lobby, action) }

// doer makes an action what an item does.
func (l *lobbyScreen) doer(action wire.Action) func() { return func() { l.do(action) } }

func (l *lobbyScreen) nameItem() ui.Item {
	open := func() {
		l.Window.Push(ui.NewPrompt(l.Window, "CHANGE NAME", scores.LongestName, func(name string) {
			l.do(wire.Action{Verb: wire.ChangeName, Text: name})
		}))
	}
	return ui.Item{Label: "Change name…", Hint: "You are " + l.seen.Me.Name, Select: open}
}

// codeItem takes a room's code, or a pasted line that has one in it.
func (l *lobbyScreen) codeItem() ui.Item {
	const longestCode = 10
	open := func() {
		prompt := ui.NewPrompt(l.Window, "JOIN BY CODE", longestCode, func(code string) {
			l.do(wire.Action{Verb: wire.Join, Text: code})
		})
		prompt.Extract = wire.FindCode
		l.Window.Push(prompt)
	}
	return ui.Item{Label: "Join by code…", Hint: "The host sees it at the top of the room", Select: open}
}

func (l *lobbyScreen) openChat() { l.Window.Push(newChatPrompt(l.Window, l.lobby, "SAY SOMETHING")) }

func (l *lobbyScreen) chatItem() ui.Item {
	return ui.Item{
		Label: "Say something…", Hint: "Everyone here can read it",
		Value: fixed(chatKey(&l.Window.Keys)), Select: l.openChat,
	}
}

// listRooms is the menu of a player who is in no room.
func (l *lobbyScreen) listRooms() []ui.Item {
	l.Title = "LOBBY"
	l.Escape = l.Window.Back
	l.EscapeLabel = "back"
	l.Aside = nil
	l.Width = lobbyWidth
	items := []ui.Item{
		{Label: "Quick join", Hint: "Any open room, or a new one", Select: l.doer(wire.Action{Verb: wire.QuickJoin})},
		{Label: "New open room", Hint: "Anyone can join or watch", Select: l.doer(wire.Action{Verb: wire.Create})},
		{
			Label: "New private room", Hint: "Only those you give its code to",
			Select: l.doer(wire.Action{Verb: wire.Create, On: true}),
		},
		l.codeItem(),
		l.chatItem(),
		l.nameItem(),
	}
	if l.welcomeIsLong() {
		items = append(items, ui.Item{Label: "Welcome…", Hint: "A word from this server's host", Select: l.openWelcome})
	}
	for _, open := range l.seen.Open {
		if !open.Solo {
			items = append(items, l.roomItem("Join", open, wire.Join))
		}
		if open.GameID != 0 {
			items = append(items, l.roomItem("Watch", open, wire.Watch))
		}
	}
	for _, person := range l.seen.People {
		items = append(items, l.personItem(person))
	}
	return items
}

// personItem offers to ignore someone, and to go where they are if anyone may.
func (l *lobbyScreen) personItem(person wire.Person) ui.Item {
	doing := string(person.Activity)
	if person.Activity == wire.InMenus {
		doing = ""
	}
	doing = markIgnored(&l.seen, person.Name, doing)
	item := ui.Item{Label: "· " + person.Name, Value: fixed(doing + " " + describeTrip(person.Trip))}
	if person.Name == l.seen.Me.Name {
		return item
	}
	item.Hint = "You can ignore their chat"
	var more []personAction
	if person.Room != "" {
		item.Hint = "Go to their room, or ignore their chat"
		join := wire.Action{Verb: wire.Join, Text: person.Room}
		more = append(more, personAction{"Go to their room", "Its code is " + person.Room, join})
	}
	item.Select = func() { l.Window.Push(newPersonMenu(l.Window, l.lobby, person.Name, more...)) }
	return item
}

func (l *lobbyScreen) roomItem(label string, open wire.Listing, verb wire.Verb) ui.Item {
	hint := open.Mode.Name + " on " + open.Difficulty.String()
	if verb == wire.Join && !open.HasSpace {
		hint += ": you wait in line for a seat"
	}
	return ui.Item{
		Label:  fmt.Sprintf("%-5s %s  %s", label, open.Code, strings.Join(open.People[:min(1, len(open.People))], "")),
		Hint:   hint,
		Value:  func() string { return open.Mode.Name + ", " + format.Counted(int64(len(open.People)), "player") },
		Select: l.doer(wire.Action{Verb: verb, Text: open.Code}),
	}
}

// listRoomChoices is the menu of a player who is in a room.
func (l *lobbyScreen) listRoomChoices() []ui.Item {
	request := l.seen.Request
	l.Title = roomTitle(&l.seen.Place)
	l.Escape = l.doer(wire.Action{Verb: wire.Leave})
	l.EscapeLabel = "leave"
	l.Aside = l.composeAside
	l.Width = max(lobbyWidth, term.Width(l.invitation()))
	if l.seen.Hold.Rebuilding {
		return l.listWhileRebuilding()
	}
	items := append(l.startItems(),
		ui.Item{
			Label: "Mode", Hint: "The host chooses: co-op, push or tanks",
			Value: func() string { return request.Mode.Name }, Adjust: l.changeMode,
		},
		ui.Item{
			Label: "Difficulty", Hint: "The host chooses",
			Value: request.Difficulty.String, Adjust: l.changeDifficulty,
		},
	)
	items = append(items, optionItems(func() game.Request { return request }, l.choose)...)
	items = append(items, l.loadoutItems()...)
	if l.invite != nil {
		invite := func() { l.invite(l.invitation()) }
		items = append(items, ui.Item{Label: "Invite a friend…", Hint: "Copies the ssh line again", Select: invite})
	}
	items = append(items, l.chatItem(), ui.Item{
		Label: "People…", Hint: "Who is here. The host can kick, lock and hand over",
		Value:  fixed(strconv.Itoa(len(l.seen.Everyone()))),
		Select: func() { l.Window.Push(newRoster(l.Window, l.lobby)) },
	})
	if len(l.seen.Tally) > 0 {
		items = append(items, tallyItem(l.Window, l.seen.Tally))
	}
	if !l.seen.Self().Watching {
		items = append(items, sitOutItem(l.Window, l.lobby, &l.seen.Place))
	}
	return items
}

// startItems start the game for the host, and let anyone else say that they are ready or want to play.
func (l *lobbyScreen) startItems() []ui.Item {
	var items []ui.Item
	self := l.seen.Self()
	switch {
	case self.Host:
		items = append(items, ui.Item{
			Label: "Start", Hint: "Start once your partners are ready (■)",
			Select: l.doer(wire.Action{Verb: wire.Start}),
		})
	case !self.Watching:
		items = append(items, l.readyItem(self))
	}
	unready := func(o wire.Occupant) bool { return o.Away || !o.Ready && !o.Host }
	if self.Host && slices.ContainsFunc(l.seen.Seats, unready) {
		items = append(items, ui.Item{
			Label: "Start without the unready", Hint: "They watch, and can ask for a seat",
			Select: l.doer(wire.Action{Verb: wire.StartAnyway}),
		})
	}
	if self.Watching {
		items = append(items, sitOutItem(l.Window, l.lobby, &l.seen.Place))
	}
	return items
}

func (l *lobbyScreen) readyItem(self wire.Occupant) ui.Item {
	answer := "not yet"
	if self.Ready {
		answer = "yes"
	}
	hint := "The host can start once all are ready"
	if place := placeInLine(&l.seen.Place, self.ID); place > 0 {
		hint = fmt.Sprintf("You are #%d in line. The winner stays on", place)
	}
	return ui.Item{
		Label: "Ready", Hint: hint, Value: fixed(answer),
		Select: l.doer(wire.Action{Verb: wire.SetReady, On: !self.Ready}),
	}
}

func (l *lobbyScreen) choose(request game.Request) {
	l.do(wire.Action{Verb: wire.Choose, Request: request})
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
