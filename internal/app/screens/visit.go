package screens

import (
	"strings"

	"neonbreak/internal/app/ui"
	"neonbreak/internal/game/format"
	"neonbreak/term"
)

// Visit is a stay on a server that began at the local title.
type Visit struct {
	// Server is its address, for the player to read.
	Server string
	// Return has the local title come back once the window has quit.
	Return func()
	// Hosting is set if the server is the player's own.
	Hosting *Hosting
}

// Hosting is a server that runs inside the player's game.
type Hosting struct {
	// Fingerprint is that of the host key, which a friend's ssh asks about the first time.
	Fingerprint string
	// Friends counts the others who are on it.
	Friends func() int
}

func (v *Visit) describe() string {
	if v.Hosting != nil {
		return "You are hosting at " + v.Server
	}
	return "You are on " + v.Server
}

// hosting is nil unless the player is a host.
func (r *Router) hosting() *Hosting {
	if r.Visit == nil {
		return nil
	}
	return r.Visit.Hosting
}

// ShowVisit goes to the player's room or, if they have none, to the server's title, which has its news.
func (r *Router) ShowVisit() {
	inRoom := r.ShowRoom()
	if !inRoom {
		r.showTitle()
		r.Window.Notify("Connected to " + r.Visit.Server)
		return
	}
	screen, inLobby := r.Window.Top().(*lobbyScreen)
	if inLobby && r.hosting() != nil {
		r.Copy(screen.invitation())
		r.Window.Notify("The ssh line is copied. Send it to your friends")
	}
}

// openInvitation copies the line that leads to a room, and says what a friend does with it.
func (r *Router) openInvitation(line string) {
	const leastWidth = 52
	t := &r.Window.Theme
	r.Copy(line)
	r.Window.Push(ui.NewPage(r.Window, func(cols, _ int) string {
		width := min(max(leastWidth, term.Width(line)), cols-ui.FrameCols)
		body := []string{
			t.Accent.Render(line),
			"",
			t.Text.Render("This line is copied, if your terminal allows it. " +
				"A friend pastes it into Play together, or into a shell."),
			t.Quiet.Render("The first time, their ssh asks about your key:"),
			t.Quiet.Render(r.hosting().Fingerprint),
		}
		return t.Page(width, "INVITE A FRIEND", t.Plain.Width(width).Render(strings.Join(body, "\n")))
	}))
}

// leaveMenu asks whether the player means to go.
type leaveMenu struct{ ui.Menu }

// askToLeave is Esc at the title. It asks, so that one Esc too many on the way out of a game does no harm.
func (r *Router) askToLeave() {
	if r.Visit == nil {
		r.confirmLeaving("QUIT?", ui.Item{Label: "Quit", Hint: "Ctrl+C quits from anywhere", Select: r.Window.Quit})
		return
	}
	leave := ui.Item{Label: "Leave", Hint: "Back to your own title", Select: func() {
		r.Visit.Return()
		r.Window.Quit()
	}}
	if r.hosting() != nil {
		r.confirmLeaving("STOP HOSTING?", leave)
		return
	}
	r.confirmLeaving("LEAVE THE SERVER?", leave)
}

// Quit is Ctrl+C. It asks first only if it would end the game of a host's friends, and then only once.
func (r *Router) Quit() {
	_, asked := r.Window.Top().(*leaveMenu)
	if asked || r.friendsHosted() == 0 {
		r.Window.Quit()
		return
	}
	r.confirmLeaving("STOP HOSTING?", ui.Item{Label: "Quit", Hint: "Or press Ctrl+C again", Select: r.Window.Quit})
}

func (r *Router) friendsHosted() int {
	if r.hosting() == nil {
		return 0
	}
	return r.hosting().Friends()
}

// confirmLeaving lets another Esc leave, unless that would end other people's game. It then begins on Stay, since the
// keys of a fight may still be going.
func (r *Router) confirmLeaving(question string, leave ui.Item) {
	w := r.Window
	stay := ui.Item{Label: "Stay", Hint: "Go on playing", Select: w.Back}
	m := &leaveMenu{ui.Menu{Window: w, Title: question, Width: submenuWidth, Items: []ui.Item{leave, stay}}}
	friends := r.friendsHosted()
	if friends == 0 {
		m.Escape = leave.Select
		m.EscapeLabel = strings.ToLower(leave.Label)
	} else {
		m.Cursor = len(m.Items) - 1
		m.Header = func(int) []string {
			return paragraph(&m.Menu, "This ends the game for "+format.Counted(int64(friends), "friend")+".")
		}
	}
	w.Push(m)
}
