package lobby

import (
	"errors"

	"neonbreak/internal/online/wire"
)

// operatorName has brackets, which no player's name can.
const operatorName = "[server]"

var errMuted = errors.New("the server's operator has muted you")

// Broadcast shows a line to everyone wherever they are, leaves it in every chat, and returns how many were told.
func (l *Lobby) Broadcast(text string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, chat := range l.chats() {
		addLine(chat, chatLine{Line: wire.Line{Name: operatorName, Text: text}})
	}
	for _, m := range l.members {
		m.tell(operatorName + " " + text)
	}
	return len(l.people())
}

// GiveUpSeats stops keeping places for the dropped players who match, and reports whether there were any.
func (l *Lobby) GiveUpSeats(matches func(owner, name string) bool) (found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, kept := range l.keptSeats() {
		// Giving up one place can close a room, and so free the next.
		if !kept.free() && matches(kept.owner, kept.name) {
			l.giveUp(kept)
			found = true
		}
	}
	return found
}

func (l *Lobby) chats() []*[]chatLine {
	chats := []*[]chatLine{&l.chat}
	for _, r := range l.rooms {
		chats = append(chats, &r.chat)
	}
	return chats
}
