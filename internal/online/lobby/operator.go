package room

import (
	"errors"
	"slices"
	"strings"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
)

// operatorName has brackets, which no player's name can.
const operatorName = "[server]"

var errMuted = errors.New("the server's operator has muted you")

// SetMuted says whether the member is kept from chatting, and from changing their name.
func (m *Member) SetMuted(muted bool) { m.muted.Store(muted) }

// Broadcast shows a line to everyone wherever they are, leaves it in every chat, and returns how many were told.
func (l *Lobby) Broadcast(text string) int {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, chat := range l.chats() {
		addLine(chat, Line{Name: operatorName, Text: text})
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

func (l *Lobby) chats() []*[]Line {
	chats := []*[]Line{&l.chat}
	for _, r := range l.rooms {
		chats = append(chats, &r.chat)
	}
	return chats
}

// nameFor is the name as near to the one typed as a player may have.
func nameFor(player replay.Player, typed string) (string, error) {
	name := scores.CleanName(typed)
	if name == "" {
		return "", errors.New("a name needs letters or digits")
	}
	if player.ID == "" {
		return GuestMark + name, nil
	}
	return name, nil
}

// Rename gives a player another name everywhere, whether or not they are here, and returns it. For a guest that is
// every guest of their name, since boards and replays know no more of them.
func (l *Lobby) Rename(player replay.Player, typed string) (string, error) {
	name, err := nameFor(player, typed)
	if err != nil {
		return "", err
	}
	if player.ID == "" {
		err = l.Scores.RenameGuest(player.Name, name)
	} else {
		err = l.Scores.Rename(player.ID, name)
	}
	if err != nil {
		return "", err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, m := range l.replaceName(player, name) {
		m.tell("The server's operator has renamed you " + name)
	}
	return name, nil
}

// replaceName changes a player's name wherever the lobby shows it, and returns their members.
func (l *Lobby) replaceName(player replay.Player, name string) []*Member {
	replace := func(shown *string) {
		if strings.EqualFold(*shown, player.Name) {
			*shown = name
		}
	}
	members := slices.DeleteFunc(slices.Clone(l.members), func(m *Member) bool {
		return m.player.ID != player.ID || player.ID == "" && !strings.EqualFold(m.player.Name, player.Name)
	})
	for _, m := range members {
		m.player.Name = name
	}
	for _, r := range l.rooms {
		for _, s := range slices.Concat(r.seats, r.line) {
			replace(&s.name)
		}
		for i := range r.tally {
			replace(&r.tally[i].Name)
		}
	}
	for _, chat := range l.chats() {
		for i := range *chat {
			line := &(*chat)[i]
			replace(&line.Name)
			// The room's own news begins with whom it is about.
			if news, about := strings.CutPrefix(line.Text, player.Name+" "); about && line.Name == "" {
				line.Text = name + " " + news
			}
		}
	}
	l.announce()
	return members
}

// ChangeName gives the member a name as near to the one typed as is allowed.
func (m *Member) ChangeName(typed string) error {
	if m.muted.Load() {
		return errMuted
	}
	player := m.Player()
	name, err := nameFor(player, typed)
	if err != nil {
		return err
	}
	if player.ID == "" {
		name, _ = m.lobby.Scores.GuestName(name) // With an error it is the one that was asked for.
	} else if err := m.lobby.Scores.Rename(player.ID, name); err != nil {
		return err
	}
	m.change(func(l *Lobby) {
		m.player.Name = name
		if player.ID != "" {
			l.replaceName(player, name)
		}
	})
	m.lobby.Monitor.renamed(player, name)
	return nil
}
