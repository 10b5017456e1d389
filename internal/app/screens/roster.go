package screens

import (
	"fmt"
	"slices"
	"strings"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/internal/online/wire"
)

// lobbyFollower is a screen that shows part of the lobby, and must be told when that changes.
type lobbyFollower interface{ refresh() }

// setItems keeps a menu's cursor on the same line, though others come and go.
func setItems(menu *ui.Menu, items []ui.Item) {
	if len(menu.Items) > 0 {
		label := menu.Items[menu.Cursor].Label
		same := func(item ui.Item) bool { return item.Label == label }
		if menu.Cursor >= len(items) || !same(items[menu.Cursor]) {
			menu.Cursor = max(0, slices.IndexFunc(items, same))
		}
	}
	menu.Items = items
	menu.Window.Relayout()
}

func fixed(value string) func() string { return func() string { return value } }

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}

// describeTrip has the same width for any likely round trip.
func describeTrip(millis int) string {
	if millis <= 0 {
		return fmt.Sprintf("%4s ms", "…")
	}
	return fmt.Sprintf("%4d ms", millis)
}

// placeInLine counts from one, and is zero for someone who is not waiting for a seat.
func placeInLine(place *wire.Place, id int) int {
	waiting := slices.DeleteFunc(slices.Clone(place.Line), func(o wire.Occupant) bool { return o.Watching })
	return 1 + slices.IndexFunc(waiting, func(o wire.Occupant) bool { return o.ID == id })
}

// describeOccupant is what someone is doing in the room.
func describeOccupant(place *wire.Place, o wire.Occupant) string {
	inLine := placeInLine(place, o.ID)
	doing := "not ready"
	switch {
	case o.Away:
		doing = "away"
	case o.Watching:
		doing = "watching"
	case inLine > 0:
		doing = fmt.Sprintf("#%d in line", inLine)
	case place.GameID != 0:
		doing = "playing"
	case o.Host:
		return "host"
	case o.Ready:
		doing = "ready"
	}
	if o.Host {
		return "host, " + doing
	}
	return doing
}

// sitOutItem is for someone who has a choice between playing and watching.
func sitOutItem(w *ui.Window, lobby Lobby, place *wire.Place) ui.Item {
	watching := place.Self().Watching
	item := ui.Item{
		Label: "Only watch", Hint: "Give your place to the next in line",
		Select: func() { act(w, lobby, wire.Action{Verb: wire.SitOut, On: !watching}) },
	}
	if watching {
		item.Label = "Ask for a seat"
		item.Hint = "You play as soon as there is space"
	}
	return item
}

// roster lists the people of the player's room, with what its host can do to them and to it.
type roster struct {
	ui.Menu
	lobby Lobby
}

func newRoster(w *ui.Window, lobby Lobby) *roster {
	r := &roster{Menu: ui.Menu{Window: w, Width: lobbyWidth}, lobby: lobby}
	r.refresh()
	return r
}

func (r *roster) StackChanged() {
	if r.Window.Top() == ui.Screen(r) {
		r.refresh()
	}
}

func (r *roster) refresh() {
	seen := r.lobby.Overview()
	place := &seen.Place
	r.Title = roomTitle(place)
	var items []ui.Item
	for _, occupant := range place.Everyone() {
		items = append(items, r.personItem(&seen, occupant))
	}
	if place.Seat == live.Spectator && !place.Solo {
		items = append(items, sitOutItem(r.Window, r.lobby, place))
	}
	if len(seen.Tally) > 0 {
		items = append(items, tallyItem(r.Window, seen.Tally))
	}
	lock := func() { act(r.Window, r.lobby, wire.Action{Verb: wire.Lock, On: !place.Locked}) }
	items = append(items, ui.Item{
		Label: "Locked", Hint: "The host can keep out all who are not here yet",
		Value: fixed(yesOrNo(place.Locked)), Select: lock,
	})
	cursor, sameRows := r.Cursor, len(items) == len(r.Items)
	setItems(&r.Menu, items)
	if sameRows && cursor >= len(place.Everyone()) {
		// Only watch changes its label when it is chosen, and the cursor must not jump from there to a person.
		r.Cursor = cursor
	}
}

func (r *roster) personItem(seen *wire.Overview, o wire.Occupant) ui.Item {
	place := &seen.Place
	doing := markIgnored(seen, o.Name, describeOccupant(place, o))
	item := ui.Item{Label: o.Name, Hint: "This is you", Value: fixed(doing + " " + describeTrip(o.Trip))}
	if o.ID == place.ID {
		return item
	}
	item.Hint = "You can ignore their chat"
	var powers []personAction
	if place.Self().Host && !place.Solo {
		handOver := wire.Action{Verb: wire.MakeHost, Who: o.ID}
		powers = append(powers, personAction{"Make host", "They run the room", handOver})
	}
	if place.Self().Host {
		item.Hint = "Make them the host, kick them out or ignore them"
		kick := wire.Action{Verb: wire.Kick, Who: o.ID}
		powers = append(powers, personAction{"Kick out", "They cannot come back", kick})
	}
	item.Select = func() { r.Window.Push(newPersonMenu(r.Window, r.lobby, o.Name, powers...)) }
	return item
}

func roomTitle(place *wire.Place) string {
	title := "ROOM " + place.Code
	if place.Private {
		title = "PRIVATE " + title
	}
	if place.Locked {
		title += " · LOCKED"
	}
	return title
}

func tallyItem(w *ui.Window, tally []wire.Mark) ui.Item {
	open := func() {
		menu := &ui.Menu{Window: w, Title: "TONIGHT", Width: lobbyWidth}
		menu.Above = func() string {
			heading := fmt.Sprintf("%6s %6s %8s ", "games", "wins", "kills")
			return ui.Spread(menu.InnerWidth(), "", w.Theme.Quiet.Render(heading))
		}
		for _, mark := range tally {
			figures := fmt.Sprintf("%6d %6d %8s", mark.Games, mark.Wins, format.Count(int64(mark.Kills)))
			menu.Items = append(menu.Items, ui.Item{Label: mark.Name, Value: fixed(figures), Select: w.Back})
		}
		w.Push(menu)
	}
	return ui.Item{Label: "Tonight's tally…", Hint: "Games, wins and kills in this room", Select: open}
}

// summarizeTally goes by wins or, while there are none, by kills, and failing those by games.
func summarizeTally(tally []wire.Mark) string {
	heading, figure := "Games tonight: ", func(mark wire.Mark) int { return mark.Games }
	switch {
	case tally[0].Wins > 0:
		heading, figure = "Wins tonight: ", func(mark wire.Mark) int { return mark.Wins }
	case tally[0].Kills > 0:
		heading, figure = "Kills tonight: ", func(mark wire.Mark) int { return mark.Kills }
	}
	var parts []string
	for _, mark := range tally {
		parts = append(parts, mark.Name+" "+format.Count(int64(figure(mark))))
	}
	return heading + strings.Join(parts, ", ")
}
