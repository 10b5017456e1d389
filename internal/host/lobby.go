package host

import "neonbreak/internal/room"

// lobby is the app.Lobby of a player whom the server draws for.
type lobby struct {
	*room.Member
	session   *Session
	soundCode string
}

func (l lobby) Link() room.Link { return room.Link{} }

func (l lobby) JoinCommand(code string) string { return l.session.invitation() + " " + code }

func (l lobby) SoundCommand() string {
	return l.session.SSH() + " HOST sound " + l.soundCode + " | neonbreak listen"
}

// invitation is the command that joins a room, less its code.
func (s *Session) invitation() string { return s.SSH() + " -t HOST join" }
