package room

import (
	"errors"
	"time"

	"neonbreak/term/plain"
)

const (
	// LongestLine is the most characters (grapheme clusters) in a line of chat.
	LongestLine = 80
	linesKept   = 20
)

// Line is one line of chat.
type Line struct {
	// Name is empty for the room's own word of who has come and gone.
	Name string `json:"name"`
	Text string `json:"text"`
	// Number counts up from one in each chat.
	Number int `json:"number"`
}

// Say adds a line to the chat of the member's room, or else of the lobby.
func (m *Member) Say(text string) error {
	return m.tryChange(func(l *Lobby) error {
		if m.muted.Load() {
			return errMuted
		}
		if time.Since(m.lastSaid) < l.ChatGap {
			return errors.New("not so fast")
		}
		line := Line{Name: m.player.Name, Text: plain.Visible(text, LongestLine)}
		if line.Text == "" {
			return nil
		}
		addLine(m.chat(), line)
		m.lastSaid = time.Now()
		return nil
	})
}

func (m *Member) chat() *[]Line {
	if m.room != nil {
		return &m.room.chat
	}
	return &m.lobby.chat
}

func addLine(chat *[]Line, line Line) {
	line.Number = 1
	if len(*chat) > 0 {
		line.Number += (*chat)[len(*chat)-1].Number
	}
	*chat = append(*chat, line)
	*chat = (*chat)[max(0, len(*chat)-linesKept):]
}

// report tells the others in a room what has happened in it.
func (r *room) report(news string) {
	if len(r.everyone()) > 1 || !r.solo {
		addLine(&r.chat, Line{Text: news})
	}
}
