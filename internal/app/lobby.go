package app

import (
	"fmt"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/format"
	"neonbreak/internal/game"
	"neonbreak/internal/neon"
	"neonbreak/internal/room"
	"neonbreak/internal/scores"
	"neonbreak/levels"
)

const lobbyWidth = 54

// lobby shows the server's people and open rooms or, once the player is in one, that room.
type lobby struct {
	menu
	member *room.Member
	look   room.Look
}

func newLobby(a *App) *lobby {
	l := &lobby{member: a.config.Online.Member}
	l.menu = menu{app: a, scene: lobbyScene, width: lobbyWidth, header: l.composeHeader}
	return l
}

// refresh keeps the cursor on the same line, though others come and go.
func (l *lobby) refresh() {
	was, label := l.look.Code, ""
	if len(l.items) > 0 {
		label = l.items[l.cursor].label
	}
	if l.look = l.member.Look(); l.look.Code == "" {
		l.title, l.items, l.leave, l.leaving = "LOBBY", l.hallItems(), l.app.back, "back"
	} else {
		l.title, l.items, l.leave, l.leaving = either(l.look.Private, "PRIVATE ", "")+"ROOM "+l.look.Code, l.roomItems(), l.member.Leave, "leave"
	}
	if was != l.look.Code {
		// A click meant for the last page must not land on this one.
		l.panel, l.app.notice = panel{}, notice{}
	}
	l.cursor = max(0, slices.IndexFunc(l.items, func(it item) bool { return it.label == label && was == l.look.Code }))
	l.app.relayout()
}

// try shows the player why something could not be done.
func (l *lobby) try(err error) {
	if err != nil {
		l.app.notify(err.Error())
	}
}

// asking is an item that takes a line of text.
func (l *lobby) asking(label, hint string, limit int, take func(text string) error) item {
	return item{label: label + "…", hint: hint, act: func() {
		l.app.push(newPrompt(l.app, format.Upper(label), limit, func(text string) {
			l.try(take(text))
		}))
	}}
}

func (l *lobby) chatItem() item {
	return l.asking("Say something", "Everyone here can read it", room.LongestLine, l.member.Say)
}

func (l *lobby) hallItems() []item {
	const longestCode, mostListed = 10, 8
	items := []item{
		{label: "Quick join", hint: "Any open room, or a new one", act: l.member.QuickJoin},
		{label: "New open room", hint: "Anyone can join or watch", act: func() { l.member.Create(false) }},
		{label: "New private room", hint: "Only those you give its code to", act: func() { l.member.Create(true) }},
		l.asking("Join by code", "The host sees it at the top of the room", longestCode, l.member.Join),
		l.chatItem(),
		l.asking("Change name", "You are "+l.look.Me.Name, scores.LongestName, func(wish string) error {
			name, err := l.app.config.Online.Rename(wish)
			if err == nil {
				l.member.Rename(name)
			}
			return err
		}),
	}
	var listed []item
	for _, open := range l.look.Open {
		list := func(verb string, visit func(code string) error) {
			listed = append(listed, item{
				label: fmt.Sprintf("%-5s %s  %s", verb, open.Code, open.People[0]), hint: open.Mode + " on " + open.Difficulty.String(),
				value: func() string {
					return fmt.Sprintf("%s, %s", open.Mode, format.Counted(int64(len(open.People)), "player"))
				},
				act: func() { l.try(visit(open.Code)) },
			})
		}
		if open.HasSpace {
			list("Join", l.member.Join)
		}
		if open.Game != nil {
			list("Watch", l.member.Watch)
		}
	}
	return slices.Insert(items, 1, listed[:min(len(listed), mostListed)]...)
}

func (l *lobby) roomItems() []item {
	look, modes := l.look, game.PartyModes()
	first := item{label: "Start", hint: "You are the host: start once partners are ready (■)", act: func() { l.try(l.member.Start()) }}
	if look.Seat > 0 {
		ready := look.Seats[look.Seat].Ready
		first = item{
			label: "Ready", hint: "The host can start once everyone is ready", act: func() { l.member.SetReady(!ready) },
			value: func() string { return either(ready, "yes", "not yet") },
		}
	}
	choose := func(wish game.Request) {
		l.try(l.member.Choose(wish))
		l.refresh()
	}
	return slices.Concat([]item{
		first,
		{label: "Mode", hint: "The host chooses: co-op, or push or tanks", value: func() string { return look.Mode }, adjust: func(step int) {
			choose(game.Request{Mode: modes[cycle(slices.Index(modes, look.Mode), step, len(modes))], Difficulty: look.Difficulty})
		}},
		{label: "Difficulty", hint: "The host chooses", value: look.Difficulty.String, adjust: func(step int) {
			wish := look.Request
			wish.Difficulty = levels.Difficulty(cycle(int(look.Difficulty), step, len(levels.Difficulties())))
			choose(wish)
		}},
	}, optionItems(func() game.Request { return look.Request }, choose), []item{l.chatItem()})
}

// composeHeader gives the chat what rows are left, and always a few.
func (l *lobby) composeHeader(rows int) []string {
	const leastChat, mostChat = 2, 5
	t := &l.app.theme
	lines := []string{t.quiet.Render(ansi.Truncate(fmt.Sprintf("%d here: %s", len(l.look.People), strings.Join(l.look.People, ", ")), lobbyWidth, "…"))}
	if l.look.Code != "" {
		var seats []string
		for i, seat := range l.look.Seats {
			mark := either(seat.Ready || i == 0, "■ ", "□ ")
			seats = append(seats, t.in(neon.SeatHue(i)).Render(mark+seat.Name))
		}
		lines = []string{strings.Join(seats, "  "), t.quiet.Render("From a shell: " + l.app.config.Online.SSH + " -t HOST join " + l.look.Code)}
	}
	var chat []string
	for _, line := range l.look.Chat {
		chat = append(chat, strings.Split(t.text.Width(lobbyWidth).Render(t.accent.Render(line.Name+": ")+line.Text), "\n")...)
	}
	shown := max(leastChat, min(mostChat, rows-len(lines)))
	chat = append(make([]string, shown), chat...)
	return append(lines, chat[len(chat)-shown:]...)
}
