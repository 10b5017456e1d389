package lobby

import (
	"errors"
	"slices"
	"strings"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save/scores"
)

// nameFor is the name as near to the one typed as a player may have.
func nameFor(player replay.Player, typed string) (string, error) {
	name := scores.CleanName(typed)
	if name == "" {
		return "", errors.New("a name needs letters or digits")
	}
	if player.ID == "" {
		return wire.GuestMark + name, nil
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

// storeName has the scores take a name as near to the typed one as is allowed, and puts that in the action.
func (l *Lobby) storeName(m *Member, a *wire.Action) (err error) {
	if m.muted.Load() {
		return errMuted
	}
	player := m.Player()
	a.Text, err = nameFor(player, a.Text)
	switch {
	case err != nil:
		return err
	case player.ID == "":
		a.Text, _ = l.Scores.GuestName(a.Text) // With an error it is the one that was asked for.
		return nil
	}
	return l.Scores.Rename(player.ID, a.Text)
}

func (l *Lobby) changeName(m *Member, a wire.Action) error {
	player := m.player
	m.player.Name = a.Text
	if player.ID != "" {
		l.replaceName(player, a.Text)
	}
	l.Monitor.renamed(player, a.Text)
	return nil
}
