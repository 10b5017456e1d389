package app

import (
	"errors"
	"slices"
	"time"

	"neonbreak/internal/neon"
	"neonbreak/internal/plain"
	"neonbreak/internal/room"
	"neonbreak/term"
)

// notice is a line that shows over the bottom row for a few seconds.
type notice struct {
	text  string
	until time.Time
}

func (n *notice) showing(now time.Time) bool { return now.Before(n.until) }

func (n *notice) draw(a *App, c *term.Canvas) {
	if !n.showing(a.now) {
		return
	}
	cols, rows := c.Size()
	c.ClearRow(rows - 1)
	c.Text(max(1, (cols-term.Width(n.text))/2), rows-1, n.text, neon.Yellow.At(neon.Full))
}

// notify shows text for about as long as it takes to read.
func (a *App) notify(text string) {
	const longest, perCharacter = 200, 40 * time.Millisecond
	text = plain.Text(text, longest)
	a.notice = notice{text, a.now.Add(time.Second + perCharacter*time.Duration(len(text)))}
}

// warn tells the player of a failure once now, and once more on leaving.
func (a *App) warn(err error) {
	same := func(told error) bool {
		return told.Error() == err.Error() || errors.As(told, &room.NotSavedError{}) && errors.As(err, &room.NotSavedError{})
	}
	if !slices.ContainsFunc(a.Warnings, same) {
		a.Warnings = append(a.Warnings, err)
		a.notify(err.Error())
	}
}
