package lobby

import (
	"errors"
	"time"

	"neonbreak/internal/online/wire"
	"neonbreak/term/plain"
)

// chatLine is a line with the owner of its speaker, which nobody is shown. That is empty for the server's own lines.
type chatLine struct {
	wire.Line
	owner string
}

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
		addLine(l.chatOf(m), chatLine{Line: line, owner: m.owner})
		m.lastSaid = time.Now()
	}
	return nil
}

func (l *Lobby) chatOf(m *Member) *[]chatLine {
	if m.room != nil {
		return &m.room.chat
	}
	return &l.chat
}

func addLine(chat *[]chatLine, line chatLine) {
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
		addLine(&r.chat, chatLine{Line: wire.Line{Text: news}})
	}
}
