package sshserver

import room "neonbreak/internal/online/lobby"

// lobby is the app.Lobby of a player whom the server draws for.
type lobby struct {
	*room.Member
	session *Session
}

func (l lobby) Link() room.Link { return room.Link{} }

func (l lobby) Commands() room.Commands {
	address := l.session.Address()
	return room.Commands{
		Join:    l.session.invitation(),
		Sound:   address.Command("ssh", "sound", l.session.soundCode, "| neonbreak listen"),
		Connect: address.Command("neonbreak connect"),
	}
}
