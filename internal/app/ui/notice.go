package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"

	"neonbreak/internal/draw/neon"
	"neonbreak/term"
	"neonbreak/term/plain"
)

// notice is a line that shows over the bottom of the window for a few seconds.
type notice struct {
	text  string
	until time.Time
}

func (n *notice) showing(now time.Time) bool { return now.Before(n.until) }

func (w *Window) drawNotice(c *term.Canvas) {
	const mostRows = 2
	text := w.Alert
	if text == "" && w.notice.showing(w.Now) {
		text = w.notice.text
	}
	if text == "" {
		return
	}
	cols, rows := c.Size()
	lines := strings.Split(ansi.Wrap(text, cols-1, ""), "\n")
	lines = lines[:min(len(lines), mostRows)]
	for i, line := range lines {
		row := rows - len(lines) + i
		c.ClearRow(row)
		c.Text(max(1, (cols-term.Width(line))/2), row, line, neon.Yellow.At(neon.Full))
	}
}

// Notify shows text for about as long as it takes to read.
func (w *Window) Notify(text string) {
	const longest, perCharacter = 200, 40 * time.Millisecond
	text = plain.Text(text, longest)
	readingTime := time.Second + perCharacter*time.Duration(plain.Length(text))
	w.notice = notice{text: text, until: w.Now.Add(readingTime)}
}

// ClearNotice takes down what Notify has put up.
func (w *Window) ClearNotice() { w.notice = notice{} }

// Warn tells the player of a failure that play goes on after, and keeps it for
// Warnings. Its text begins with what has failed, then a colon and the cause. The
// player is told of each thing that fails once, whatever the cause.
func (w *Window) Warn(err error) {
	subjectOf := func(err error) string {
		subject, _, _ := strings.Cut(err.Error(), ":")
		return subject
	}
	if slices.ContainsFunc(w.warnings, func(told error) bool { return subjectOf(told) == subjectOf(err) }) {
		return
	}
	w.warnings = append(w.warnings, err)
	w.Notify(err.Error())
}

// Warnings lists the failures that the player has been told of.
func (w *Window) Warnings() []error { return w.warnings }
