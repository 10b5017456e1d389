package screens

import (
	"fmt"
	"net/netip"
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/online/lan"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/term/plain"
)

// longestAddress is more of a server's address than any window shows.
const longestAddress = 200

// Friends is how a local player reaches others. save.Folders and package lan document the first three methods.
type Friends interface {
	Servers() ([]save.Server, error)
	ForgetServer(save.Server) error
	Networks() ([]lan.Network, error)
	// Join and Host say what is to happen once the window has quit, since ssh may need the terminal.
	Join(wire.Invitation)
	Host(netip.Addr)
}

// Homecoming is a player's return to the local title from a server, or from trying to reach one.
type Homecoming struct {
	// Failure is nil if they chose to leave. Heading goes above it.
	Failure error
	Heading string
}

// ShowHomecoming goes to the title, or after a failure to the menu from which the player can try again.
func (r *Router) ShowHomecoming(homecoming Homecoming) {
	r.showTitle()
	if homecoming.Failure != nil {
		r.openTogether()
		r.Window.Push(ui.NewMessage(r.Window, homecoming.Heading, homecoming.Failure))
	}
}

// togetherItem leads to the lobby on a server, and never from there to another server.
func (r *Router) togetherItem() (item ui.Item, offered bool) {
	item = ui.Item{Label: "Play together", Hint: "The lobby: co-op, party games and chat", Select: r.openLobby}
	if r.Lobby == nil {
		item.Hint = "Join friends, or host a game for your network"
		item.Select = r.openTogether
	}
	return item, r.Lobby != nil || r.Friends != nil
}

// togetherMenu is the ways to a server.
type togetherMenu struct {
	ui.Menu
	friends Friends
}

func (r *Router) openTogether() {
	m := &togetherMenu{friends: r.Friends}
	m.Menu = ui.Menu{Window: r.Window, Title: "PLAY TOGETHER", Width: submenuWidth}
	m.listItems()
	r.Window.Push(m)
}

func (m *togetherMenu) listItems() {
	items := []ui.Item{
		{Label: "Paste an invitation…", Hint: "Or type the address of a server", Select: func() { m.openPrompt() }},
		{Label: "Host a game…", Hint: "For the people on your network", Select: m.askToHost},
	}
	servers, err := m.friends.Servers()
	if err != nil {
		m.Window.Warn(fmt.Errorf("servers are not being remembered: %w", err))
	}
	items = append(items, serverItems(servers, "Go to this server again", func(server save.Server) {
		m.join(wire.Invitation{Host: server.Host, Port: server.Port})
	})...)
	if len(servers) > 0 {
		forget := func() { m.askToForget(servers) }
		items = append(items, ui.Item{Label: "Forget a server…", Hint: "Take one off this list", Select: forget})
	}
	setItems(&m.Menu, items)
}

func serverItems(servers []save.Server, hint string, choose func(save.Server)) []ui.Item {
	var items []ui.Item
	for _, server := range servers {
		label := plain.Text(server.String(), longestAddress)
		items = append(items, ui.Item{Label: label, Hint: hint, Select: func() { choose(server) }})
	}
	return items
}

// Traits asks for pastes, so that an invitation can be pasted straight into the menu.
func (m *togetherMenu) Traits() ui.Traits { return ui.Traits{EditsText: true} }

func (m *togetherMenu) Handle(e input.Event, at time.Time) {
	switch {
	case e.Kind == input.Paste:
		m.openPrompt().Handle(e, at)
	case !e.Ctrl:
		m.Menu.Handle(e, at)
	}
}

func (m *togetherMenu) openPrompt() *ui.Prompt {
	const longestInvitation = 400
	w := m.Window
	prompt := ui.NewPrompt(w, "PASTE AN INVITATION", longestInvitation, func(text string) {
		invitation, err := wire.ParseInvitation(text)
		if err != nil {
			w.Push(ui.NewMessage(w, "CANNOT JOIN", err))
			return
		}
		m.join(invitation)
	})
	// The player sees where they will go before they confirm it.
	prompt.Extract = func(pasted string) string {
		invitation, err := wire.ParseInvitation(pasted)
		if err != nil || invitation.Port == 0 && invitation.Host == pasted {
			return pasted
		}
		return invitation.Line()
	}
	w.Push(prompt)
	return prompt
}

func (m *togetherMenu) join(invitation wire.Invitation) {
	m.friends.Join(invitation)
	m.Window.Quit()
}

func (m *togetherMenu) askToForget(servers []save.Server) {
	w := m.Window
	items := serverItems(servers, "Your scores there are kept", func(server save.Server) {
		w.Pop()
		if err := m.friends.ForgetServer(server); err != nil {
			w.Push(ui.NewMessage(w, "CANNOT FORGET IT", err))
		}
		m.listItems()
	})
	w.Push(&ui.Menu{Window: w, Title: "FORGET A SERVER", Width: submenuWidth, Items: items})
}

// askToHost says who will be able to join. Nothing listens until the player has agreed.
func (m *togetherMenu) askToHost() {
	w := m.Window
	networks, err := m.friends.Networks()
	if err != nil {
		w.Push(ui.NewMessage(w, "CANNOT HOST", err))
		return
	}
	chosen := 0
	host := func() {
		m.friends.Host(networks[chosen].Address)
		w.Quit()
	}
	menu := &ui.Menu{Window: w, Title: "HOST A GAME?", Width: submenuWidth, Items: []ui.Item{
		{Label: "Yes, host", Select: host},
		{Label: "No", Select: w.Back},
	}}
	if len(networks) > 1 {
		menu.InsertBeforeLast(ui.Item{
			Label:  "Network",
			Value:  func() string { return ui.Truncate(networks[chosen].Interface, submenuWidth/2) },
			Adjust: func(step int) { chosen = ui.Cycle(chosen, step, len(networks)) },
		})
	}
	// A second press of Enter must not open the machine to the network.
	menu.Cursor = len(menu.Items) - 1
	menu.Header = func(int) []string {
		const who = "Anyone on your local network will be able to join and chat at %s, with no password, " +
			"until you leave. Connections from the internet are refused."
		return paragraph(menu, fmt.Sprintf(who, networks[chosen].Address))
	}
	w.Push(menu)
}

// paragraph lays out text for a menu's header.
func paragraph(menu *ui.Menu, text string) []string {
	lines := []string{""}
	for _, line := range ui.Wrap(text, menu.InnerWidth(), 0) {
		lines = append(lines, menu.Window.Theme.Text.Render(line))
	}
	return lines
}
