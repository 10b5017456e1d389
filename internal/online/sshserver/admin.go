package sshserver

import (
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"time"

	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save/scores"
	"neonbreak/term/plain"
)

var (
	errNotAdmin = errors.New("admin is only for the keys in the server's --admin-keys")
	errKicked   = errors.New("the server's operator has disconnected you")
	errBanned   = errors.New("you are banned from this server")
)

// Admin is the operator's powers. Only Channel.Admin gives one out. Its methods log what they do.
type Admin struct {
	server *Server
	log    *slog.Logger
}

// Admin fails unless the key that the client has proved is in the admin keys at this moment.
func (s *Channel) Admin() (*Admin, error) {
	if !s.server.isAdmin(s.ID()) {
		s.log.Warn("refused an admin command", "user", userOf(s.conn), "key", s.key(),
			"command", strings.Join(s.Args, " "))
		return nil, errNotAdmin
	}
	return &Admin{server: s.server, log: s.log.With("admin", s.key())}, nil
}

func (s *Server) isAdmin(id string) bool {
	if s.admins == nil || id == "" {
		return false
	}
	admins, err := s.admins.load()
	if err != nil {
		s.Log.Error("nobody is an admin", "error", err)
	}
	return admins.has(id)
}

// logAct logs what was done to a person.
func (a *Admin) logAct(act string, p Person, more ...slog.Attr) {
	attrs := []slog.Attr{slog.String("name", p.Name), slog.String("key", p.Key)}
	if p.Network.IsValid() {
		attrs[1] = slog.String("network", p.Network.String())
	}
	slog.New(a.log.Handler().WithAttrs(append(attrs, more...))).Info(act)
}

// LogFailure notes a command that was not carried out.
func (a *Admin) LogFailure(args []string, err error) {
	a.log.Warn("an admin command failed", "command", strings.Join(args, " "), "why", err)
}

// Kick ends a person's sessions, and gives up any seat that is kept for them. They may come back.
func (a *Admin) Kick(typed string) (Person, error) {
	p, err := a.server.find(typed)
	if err != nil {
		return p, err
	}
	// Other guests at the same address stay, unless it was the address that was named.
	named := func(name string) bool { return p.ID != "" || p.Name == "" || strings.EqualFold(name, p.Name) }
	kicked := a.server.lobby.GiveUpSeats(func(owner, name string) bool { return named(name) && p.owns(owner) })
	for _, client := range a.server.clients() {
		if named(client.Name) && p.covers(client.ID, client.From) {
			client.session.connection.end(errKicked)
			kicked = true
		}
	}
	if !kicked {
		return p, fmt.Errorf("%s is not here", p)
	}
	a.logAct("kicked", p)
	return p, nil
}

// Impose bans or mutes a person, at once and until that is lifted.
func (a *Admin) Impose(penalty Penalty, typed string) (Person, error) {
	s := a.server
	p, err := s.find(typed)
	if err != nil {
		return p, err
	}
	if penalty == Banned && s.isAdmin(p.ID) {
		return p, fmt.Errorf("%s is an admin; take the key out of the admin keys first", p)
	}
	err = s.changeSanctions(func(all []Sanction) []Sanction {
		if slices.ContainsFunc(all, func(one Sanction) bool { return one.Penalty == penalty && one.is(p) }) {
			return all
		}
		return append(all, Sanction{Penalty: penalty, Person: p, Since: time.Now().UTC().Truncate(time.Second)})
	})
	if err != nil {
		return p, err
	}
	if penalty == Banned {
		s.lobby.GiveUpSeats(func(owner, _ string) bool { return p.owns(owner) })
	}
	a.logAct(string(penalty), p)
	return p, nil
}

// Lift ends the bans or the mutes of whoever has the name now or, failing that, had it when they were imposed.
func (a *Admin) Lift(penalty Penalty, typed string) ([]Person, error) {
	s := a.server
	known, _ := s.findAll(typed) // A guest's ban can outlast all other memory of them.
	lifted := s.sanctioned(penalty, func(p Person) bool { return slices.ContainsFunc(known, p.is) })
	if len(lifted) == 0 {
		lifted = s.sanctioned(penalty, func(p Person) bool { return strings.EqualFold(p.Name, typed) })
	}
	if len(lifted) == 0 {
		return nil, fmt.Errorf("%s is not %s; admin bans lists who is", typed, penalty)
	}
	err := s.changeSanctions(func(all []Sanction) []Sanction {
		return slices.DeleteFunc(all, func(one Sanction) bool {
			return one.Penalty == penalty && slices.ContainsFunc(lifted, one.is)
		})
	})
	if err != nil {
		return nil, err
	}
	for _, p := range lifted {
		a.logAct("un"+string(penalty), p)
	}
	return lifted, nil
}

func (s *Server) sanctioned(penalty Penalty, matches func(Person) bool) []Person {
	var found []Person
	for _, one := range s.sanctions.list() {
		if one.Penalty == penalty && matches(one.Person) {
			found = append(found, one.Person)
		}
	}
	return found
}

// changeSanctions saves an edit, and applies the result to everyone who is connected.
func (s *Server) changeSanctions(edit func([]Sanction) []Sanction) error {
	if err := s.sanctions.change(edit); err != nil {
		s.monitor.SaveFailed(err)
		return err
	}
	for c, id := range s.connections.logins() {
		if s.isBanned(id, c) {
			c.end(errBanned)
		}
	}
	s.applyMutes()
	return nil
}

func (s *Server) isBanned(id string, c *connection) bool {
	return s.sanctions.holds(Banned, id, addressOf(c.RemoteAddr())) && !s.isAdmin(id)
}

func (s *Server) applyMutes() {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, session := range s.playing {
		if session.member != nil {
			session.applyMute()
		}
	}
}

// applyMute needs the caller to hold the server's lock.
func (s *Channel) applyMute() {
	s.member.SetMuted(s.server.sanctions.holds(Muted, s.ID(), addressOf(s.conn.RemoteAddr())))
}

// Sanctions lists the bans and mutes, oldest first, under the names that people had then.
func (a *Admin) Sanctions() []Sanction { return append([]Sanction{}, a.server.sanctions.list()...) }

// Rename returns the name that a player had, and the one that they have now.
func (a *Admin) Rename(typed, wanted string) (old, name string, err error) {
	// A guest on a board may have been forgotten otherwise.
	p := Person{Name: typed}
	found, err := a.server.findAll(typed)
	if err == nil {
		p = found[0]
	} else if !strings.HasPrefix(typed, wire.GuestMark) || !a.server.scores.IsOnARun(typed) {
		return "", "", err
	}
	if p.Name == "" {
		return "", "", fmt.Errorf("%s has no name here; give the name to change", p)
	}
	name, err = a.server.lobby.Rename(replay.Player{ID: p.ID, Name: p.Name}, wanted)
	if err != nil {
		return "", "", err
	}
	a.logAct("renamed", p, slog.String("to", name))
	return p.Name, name, nil
}

// Erase removes a score and its replay.
func (a *Admin) Erase(id int64) (scores.Entry, error) {
	entry, err := a.server.scores.Erase(id)
	if err == nil {
		a.log.Info("erased", "id", id, "board", entry.Title(), "score", entry.Score, "names", entry.Player)
	}
	return entry, err
}

// Say shows a line to everyone, and returns how many that is.
func (a *Admin) Say(text string) (int, error) {
	text = plain.Visible(text, longestCommand)
	if length := plain.Length(text); length == 0 || length > wire.LongestLine {
		return 0, fmt.Errorf("a line is from 1 to %d characters, and that has %d", wire.LongestLine, length)
	}
	a.log.Info("said", "text", text)
	return a.server.lobby.Broadcast(text), nil
}
