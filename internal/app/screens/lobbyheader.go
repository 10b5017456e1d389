package screens

import (
	"fmt"
	"strings"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/neon"
	"neonbreak/internal/game/format"
	"neonbreak/internal/online/wire"
	"neonbreak/term"
)

// leastChat is the rows that the chat always has. A welcome that needs more gets a page of its own.
const leastChat = 2

const awayMark = " (away)"

// composeHeader gives the chat what rows are left, and always a few. The list of people makes way for it, and scrolls.
func (l *lobbyScreen) composeHeader(rows int) []string {
	const usualChat, mostChat, rowsForEach = 3, 12, 5
	lines := l.composePeople()
	rows -= len(lines)
	rows = max(rows, min(usualChat, rows+len(l.seen.People)))
	shown := max(leastChat, min(rows, mostChat, l.Window.Rows/rowsForEach+1))
	chat := append(make([]string, shown), l.composeChat()...)
	return append(lines, chat[len(chat)-shown:]...)
}

// composeChat begins with a short welcome, which later lines push out of sight.
func (l *lobbyScreen) composeChat() []string {
	t := &l.Window.Theme
	width := l.InnerWidth()
	var chat []string
	if welcome := wrapWelcome(l.seen.Welcome, width); len(welcome) <= leastChat {
		for _, text := range welcome {
			chat = append(chat, t.Hue(neon.Yellow).Render(text))
		}
	}
	for _, line := range l.seen.Chat {
		speaker, style := "", t.Quiet
		if line.Name != "" {
			speaker, style = line.Name+": ", t.Text
		}
		wrapped := ui.Wrap(line.Text, width, term.Width(speaker))
		wrapped[0] = t.Accent.Render(speaker) + style.Render(wrapped[0])
		for _, text := range wrapped {
			chat = append(chat, style.Width(width).Render(text))
		}
	}
	return chat
}

func wrapWelcome(welcome []string, width int) []string {
	var lines []string
	for _, line := range welcome {
		lines = append(lines, ui.Wrap(line, width, 0)...)
	}
	return lines
}

func (l *lobbyScreen) welcomeIsLong() bool {
	return len(wrapWelcome(l.seen.Welcome, l.InnerWidth())) > leastChat
}

func (l *lobbyScreen) openWelcome() {
	// Besides the frame, a page has its heading, its last line and a gap by each.
	const widest, rowsAround = 72, ui.FrameRows + 4
	t := &l.Window.Theme
	l.Window.Push(ui.NewPage(l.Window, func(cols, rows int) string {
		width := min(widest, cols-ui.FrameCols)
		text := strings.Join(wrapWelcome(l.seen.Welcome, width), "\n")
		return t.Page(width, "WELCOME", t.Text.Width(width).MaxHeight(rows-rowsAround).Render(text))
	}))
}

func (l *lobbyScreen) composePeople() []string {
	t := &l.Window.Theme
	quiet := func(text string) string { return t.Quiet.Render(ui.Truncate(text, l.InnerWidth())) }
	if l.seen.Code == "" {
		rooms := format.Counted(int64(len(l.seen.Open)), "open room")
		return []string{quiet(fmt.Sprintf("%d here, %s", len(l.seen.People), rooms))}
	}
	lines := l.composeSeats()
	if l.seen.Mode.Builds {
		lines = append(lines, l.composeLoadouts())
	}
	if line := describeLine(l.seen.Line); line != "" {
		lines = append(lines, quiet(line))
	}
	if len(l.seen.Tally) > 0 {
		lines = append(lines, t.Text.Render(ui.Truncate(summarizeTally(l.seen.Tally), l.InnerWidth())))
	}
	return append(lines, t.Quiet.Render(l.composeInvitation()))
}

func (l *lobbyScreen) invitation() string { return l.lobby.Commands().Join + " " + l.seen.Code }

// composeInvitation drops its label before it lets the command be broken, since the frame would be copied with that.
func (l *lobbyScreen) composeInvitation() string {
	if l.seen.Locked {
		return "Nobody else can join until it is unlocked"
	}
	if labelled := "From a shell: " + l.invitation(); term.Width(labelled) <= l.InnerWidth() {
		return labelled
	}
	return l.invitation()
}

// composeSeats breaks its lines between people.
func (l *lobbyScreen) composeSeats() []string {
	const gap = "  "
	t := &l.Window.Theme
	var lines []string
	used := l.InnerWidth()
	for i, seat := range l.seen.Seats {
		text, style := seatMark(seat)+" "+seat.Name, t.Bold(neon.SeatHue(i))
		if seat.Away {
			text, style = text+awayMark, t.Quiet
		}
		used += len(gap) + term.Width(text)
		if used > l.InnerWidth() {
			lines = append(lines, style.Render(text))
			used = term.Width(text)
		} else {
			lines[len(lines)-1] += gap + style.Render(text)
		}
	}
	return lines
}

func seatMark(seat wire.Occupant) string {
	switch {
	case seat.Host:
		return "★"
	case seat.Ready:
		return "■"
	}
	return "□"
}

// describeLine is empty if everyone has a seat.
func describeLine(line []wire.Occupant) string {
	var parts []string
	for _, group := range []struct {
		heading  string
		watching bool
	}{{"Next: ", false}, {"Watching: ", true}} {
		var names []string
		for _, o := range line {
			if o.Watching == group.watching {
				names = append(names, nameInLine(o))
			}
		}
		if len(names) > 0 {
			parts = append(parts, group.heading+strings.Join(names, ", "))
		}
	}
	return strings.Join(parts, " · ")
}

func nameInLine(o wire.Occupant) string {
	name := o.Name
	if o.Host {
		name = seatMark(o) + " " + name
	}
	if o.Away {
		name += awayMark
	}
	return name
}

// composeAside lists the room's people and its tally, in a window that is wide enough.
func (l *lobbyScreen) composeAside(width, rows int) []string {
	t := &l.Window.Theme
	row := func(name, figures string) string {
		return ui.Spread(width, t.Text.Render(ui.Truncate(name, width-term.Width(figures)-1)), t.Quiet.Render(figures))
	}
	const roomForDoing = 36
	lines := []string{t.Heading.Render("HERE")}
	for _, o := range l.seen.Everyone() {
		figures := describeTrip(o.Trip)
		if width >= roomForDoing {
			figures = describeOccupant(&l.seen.Place, o) + " " + figures
		}
		lines = append(lines, row(o.Name, figures))
	}
	if len(l.seen.Tally) > 0 {
		lines = append(lines, "", ui.Spread(width, t.Heading.Render("TONIGHT"), t.Quiet.Render("won  kills")))
	}
	for _, mark := range l.seen.Tally {
		lines = append(lines, row(mark.Name, fmt.Sprintf("%d/%d %6d", mark.Wins, mark.Games, mark.Kills)))
	}
	return lines[:min(len(lines), rows)]
}
