package host

import (
	"errors"

	"neonbreak/internal/room"
	"neonbreak/internal/scores"
)

// lobby is the app.Lobby of a player who is connected over SSH.
type lobby struct {
	*room.Member
	session   *Session
	soundCode string
}

func (l lobby) ChangeName(typed string) error {
	name := scores.CleanName(typed)
	if name == "" {
		return errors.New("a name needs letters or digits")
	}
	id := l.session.ID()
	if id == "" {
		l.Rename(guestMark + name)
		return nil
	}
	if err := l.session.Scores().Rename(id, name); err != nil {
		return err
	}
	l.Rename(name)
	return nil
}

func (l lobby) JoinCommand(code string) string { return l.session.SSH() + " -t HOST join " + code }

func (l lobby) SoundCommand() string {
	return l.session.SSH() + " HOST sound " + l.soundCode + " | neonbreak listen"
}
