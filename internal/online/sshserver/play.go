package sshserver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
	"neonbreak/sound"
	"neonbreak/term/probe"
)

const guestName = "guest"

// player returns who is playing, and the owner that a later connection must match to take back their seat.
func (s *Channel) player() (player replay.Player, owner string) {
	userName := s.userName()
	if s.ID() == "" {
		name, _ := s.server.scores.GuestName(wire.GuestMark + userName) // With an error it is the one asked for.
		return replay.Player{Name: name}, s.owner()
	}
	name, err := s.server.scores.NameOf(s.ID(), userName)
	if err != nil {
		s.server.monitor.SaveFailed(fmt.Errorf("the name of %s: %w", s.key(), err))
	}
	return replay.Player{ID: s.ID(), Name: cmp.Or(name, userName)}, s.ID()
}

// addPlayer counts a session as a player until release is called.
func (s *Server) addPlayer(session *Channel) (release func(), err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.playing) >= s.Limits.Players {
		return nil, fmt.Errorf("this server is full, with %d playing; try again later", len(s.playing))
	}
	s.playing = append(s.playing, session)
	return func() { s.removePlayer(session) }, nil
}

// Play gives the session's terminal to an app. enter, if set, first takes the
// player to a room, unless a seat is being kept for them.
func (s *Channel) Play(config app.Config, enter wire.Action) error {
	if !s.hasPty {
		return errors.New("playing needs a terminal: add -t, as in ssh -t HOST play")
	}
	getenv := func(name string) string { return s.env[name] }
	terminal, err := probe.Detect(getenv)
	if err != nil {
		return err
	}
	terminal.Remote = true
	config.Terminal = terminal
	config.Sprites = &s.server.sprites
	s.soundCode = s.server.soundCodeOf(s.ID())
	s.listeners = make(chan *sound.Mixer)
	if config.Launch != nil {
		enter = wire.Action{Verb: wire.Leave}
	}
	return s.visit(config.Files, func(v visit) (dropped bool, err error) {
		if err := v.member.Arrive(enter, false); err != nil {
			return true, err
		}
		config.Tty = &tty{Channel: s}
		config.Guard = s.guard
		config.Online = &app.Online{
			Lobby:        drawnMember{Member: v.member, session: s},
			Boards:       s.Scores(),
			Silent:       s.pingOverdue,
			IdleLimit:    s.server.Limits.Idle,
			Listeners:    s.listeners,
			FrameDropped: func() { s.server.counts.droppedFrames.Add(1) },
		}
		played := app.New(config)
		s.guard(func() { err = played.Run(s.ctx) })
		if failures := errors.Join(played.Warnings()...); failures != nil {
			v.log.Warn("the player was warned", "error", failures)
		}
		return errors.Is(err, app.ErrHungUp), err
	})
}

// tellOfKeptPlace is for a player who has closed the game while in the room with a code, if there is one.
func (s *Channel) tellOfKeptPlace(code string) {
	if code != "" && s.hasPty {
		_, _ = fmt.Fprintf(s.Stderr(), "Your place in room %s is kept for a minute. Connect again to take it.\n", code)
	}
}

var errCrashed = errors.New("your session crashed; connect again within a minute to go on")

// visit is one player's time in the lobby.
type visit struct {
	member *lobby.Member
	log    *slog.Logger
}

// visit keeps the session's player in the lobby while stay runs. That reports whether they were dropped,
// which decides whether their place is kept.
func (s *Channel) visit(files save.Player, stay func(visit) (dropped bool, err error)) error {
	s.server.replaceDead(s)
	release, err := s.server.addPlayer(s)
	if err != nil {
		s.log.Warn("refused", "key", s.key(), "why", err)
		return err
	}
	defer release()
	var remembering sync.WaitGroup
	defer remembering.Wait()

	player, owner := s.player()
	member := s.server.lobby.Enter(player, owner, files)
	dropped := true
	defer func() { member.Exit(dropped) }()

	s.admit(member)
	defer s.follow(member)()
	// The disk must not stand between a player and the game.
	remember := func(name string) { remembering.Go(func() { s.server.remember(s.person(name)) }) }
	remember(player.Name)

	log := s.log.With("name", player.Name, "key", s.key())
	began := time.Now()
	log.Info("joined", "player", player.ID)
	dropped, err = stay(visit{member: member, log: log})
	if name := member.Player().Name; name != player.Name {
		remember(name)
	}
	cause := context.Cause(s.ctx)
	dropped = !expelled(cause) && (dropped || s.ctx.Err() != nil)
	if !dropped && err == nil && cause == nil {
		s.tellOfKeptPlace(member.Quit())
	}
	log.Info("left", "after", time.Since(began).Round(time.Second), "dropped", dropped)
	switch {
	case expelled(cause) || errors.Is(cause, lobby.ErrReplaced):
		return cause
	case s.server.lobby.Context.Err() != nil:
		return s.server.farewell(owner)
	case s.ctx.Err() != nil:
		return errCrashed
	}
	return err
}
