package room

import (
	"errors"
	"time"

	"neonbreak/internal/plain"
)

const (
	// LongestLine is the most characters (grapheme clusters) in a line of chat.
	LongestLine = 80
	linesKept   = 6
)

// Line is one line of chat.
type Line struct {
	Name string `json:"name"`
	Text string `json:"text"`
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

func addLine(chat *[]Line, line Line) {
	*chat = append(*chat, line)
	*chat = (*chat)[max(0, len(*chat)-linesKept):]
}

func (m *Member) chat() *[]Line {
	if m.room != nil {
		return &m.room.chat
	}
	return &m.lobby.chat
}
