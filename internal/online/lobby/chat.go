package lobby

import (
	"errors"
	"time"

	"neonbreak/internal/online/wire"
	"neonbreak/term/plain"
)

// say adds a line to the chat of the member's room, or else of the lobby.
func (l *Lobby) say(m *Member, a wire.Action) error {
	if m.muted.Load() {
		return errMuted
	}
	if time.Since(m.lastSaid) < l.ChatGap {
		return errors.New("not so fast")
	}
	line := wire.Line{Name: m.player.Name, Text: plain.Visible(a.Text, wire.LongestLine)}
	if line.Text != "" {
		addLine(l.chatOf(m), line)
		m.lastSaid = time.Now()
	}
	return nil
}

func (l *Lobby) chatOf(m *Member) *[]wire.Line {
	if m.room != nil {
		return &m.room.chat
	}
	return &l.chat
}

func addLine(chat *[]wire.Line, line wire.Line) {
	line.Number = 1
	if len(*chat) > 0 {
		line.Number += (*chat)[len(*chat)-1].Number
	}
	*chat = append(*chat, line)
	*chat = (*chat)[max(0, len(*chat)-wire.LinesKept):]
}

// report tells the others in a room what has happened in it.
func (r *room) report(news string) {
	if len(r.everyone()) > 1 || !r.solo {
		addLine(&r.chat, wire.Line{Text: news})
	}
}
