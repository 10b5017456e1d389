package screens

import (
	"image"
	"strconv"
	"strings"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/game/format"
	"neonbreak/internal/game/live"
	"neonbreak/term"
	"neonbreak/term/plain"
)

// levelFaults lists what is wrong with a level file, and stays open while its author mends that.
type levelFaults struct {
	router *Router
	launch live.Launch
	err    error
	// tries counts the readings, so that one that has found the same faults still shows.
	tries int
	panel ui.Panel
}

// showFailedLaunch says why a game has not started.
func (r *Router) showFailedLaunch(launch live.Launch, err error) {
	if !launch.Mode.FromFile {
		r.Window.Push(ui.NewMessage(r.Window, "CANNOT PLAY THAT", err))
		return
	}
	r.Window.Push(&levelFaults{router: r, launch: launch, err: err, tries: 1})
}

func (l *levelFaults) Handle(e input.Event, _ time.Time) {
	w := l.router.Window
	switch {
	case w.Keys.Pressed(e, input.Restart) || ui.Confirms(e):
		l.err = l.router.Launch(l.launch)
		l.tries++
		w.Relayout()
	case ui.Escapes(e) || e.Typed() && e.Is('q'):
		w.Back()
	case ui.Clicked(e) && image.Pt(e.Col, e.Row).In(l.panel.Bounds()):
		// A click elsewhere may only be bringing the focus back from the editor.
		w.Back()
	}
}

func (l *levelFaults) Update() bool        { return false }
func (l *levelFaults) Traits() ui.Traits   { return ui.Traits{} }
func (l *levelFaults) Draw(c *term.Canvas) { l.panel.Draw(l.router.Window, c, 0, l.compose) }

// compose shows as many whole faults as fit, and counts the rest.
func (l *levelFaults) compose(cols, rows int) string {
	const widest, longestFault = 100, 400
	// Besides the frame, there are the heading and the keys, a gap by each, and the count.
	const rowsAround = ui.FrameRows + 5
	w := l.router.Window
	width, room := min(widest, cols-ui.FrameCols), rows-rowsAround
	faults := strings.Split(l.err.Error(), "\n")
	var lines []string
	for i, fault := range faults {
		wrapped := ui.Wrap(plain.Text(fault, longestFault), width, 0)
		if i > 0 && len(lines)+len(wrapped) > room {
			lines = append(lines, "and "+format.Counted(int64(len(faults)-i), "more fault"))
			break
		}
		lines = append(lines, wrapped[:min(room, len(wrapped))]...)
	}
	heading := "THE LEVEL HAS A FAULT"
	if l.tries > 1 {
		heading += " · TRY " + strconv.Itoa(l.tries)
	}
	body := w.Theme.Text.Width(width).Render(strings.Join(lines, "\n"))
	return w.Theme.Page(width, heading, body, w.Theme.Hint(w.Keys.UpperName(input.Restart), "read it again"))
}
