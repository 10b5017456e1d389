package sshserver

import (
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
)

// drawnMember is the app.Lobby of a player whom the server draws for.
type drawnMember struct {
	*lobby.Member
	session *Channel
}

func (l drawnMember) Connection() wire.Connection { return wire.Connection{} }

func (l drawnMember) Commands() wire.Commands {
	address := l.session.Address()
	return wire.Commands{
		Join:    l.session.invitation(),
		Sound:   address.Command("ssh", "sound", l.session.soundCode, "| neonbreak listen"),
		Replay:  address.Command("ssh", "replay"),
		Connect: address.Command("neonbreak connect"),
	}
}
