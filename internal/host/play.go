package host

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/internal/scores"
	"neonbreak/internal/settings"
	"neonbreak/internal/store"
	"neonbreak/sound"
	"neonbreak/term"
)

const (
	guestName = "guest"
	// guestMark begins every guest's name, and can begin nobody else's.
	guestMark       = "~"
	soundCodeLength = 8
)

// playerStore is a player's own settings and campaign, with the server's levels.
// A guest's keeps nothing.
type playerStore struct {
	own, server store.Folders
	guest       bool
}

func (p playerStore) LevelFiles() ([]string, error) { return p.server.LevelFiles() }

func (p playerStore) SaveSettings(before, after settings.Settings) error {
	if p.guest {
		return nil
	}
	return settings.File(p.own.ConfigFile()).Save(before, after)
}

func (p playerStore) LoadCampaign() (*store.Campaign, error) {
	if p.guest {
		return nil, nil
	}
	return p.own.LoadCampaign()
}

func (p playerStore) SaveCampaign(c *store.Campaign) error {
	if p.guest {
		return nil
	}
	return p.own.SaveCampaign(c)
}

func (s *Session) store() playerStore {
	own := filepath.Join(s.server.Data, "players", s.ID())
	return playerStore{store.Folders{Config: own, Data: own}, store.Folders{Config: s.server.Data}, s.ID() == ""}
}

// Config is the start of a config for Play, with the player's own settings.
func (s *Session) Config() app.Config {
	files, prefs := s.store(), settings.Default()
	if !files.guest {
		var err error
		if prefs, err = settings.File(files.own.ConfigFile()).Load(); err != nil {
			s.log.Error("a player's settings are broken", "error", err)
		}
	}
	return app.Config{Settings: prefs, Store: files, SaveSettings: files.SaveSettings, Scores: s.server.scores, Seed: s.server.Seed}
}

func (s *Session) player() (player replay.Player, owner string) {
	wish := cmp.Or(scores.CleanName(s.conn.User()), guestName)
	if s.ID() == "" {
		// All that tells one guest from another is their name and where they are.
		return replay.Player{Name: guestMark + wish}, wish + "@" + networkOf(s.conn.RemoteAddr()).String()
	}
	name, err := s.server.scores.NameOf(s.ID(), wish)
	if err != nil {
		s.log.Error("cannot keep a name", "error", err)
	}
	return replay.Player{ID: s.ID(), Name: cmp.Or(name, wish)}, s.ID()
}

// seat counts the session as a player, and gives it a sound code.
func (s *Session) seat() (code string, release func(), err error) {
	server := s.server
	server.mu.Lock()
	defer server.mu.Unlock()
	if len(server.playing) >= server.Limits.Players {
		return "", nil, fmt.Errorf("this server is full, with %d playing; try again later", len(server.playing))
	}
	code, s.listeners = room.NewCode(soundCodeLength), make(chan *sound.Mixer)
	server.playing[code] = s
	return code, func() {
		server.mu.Lock()
		defer server.mu.Unlock()
		delete(server.playing, code)
	}, nil
}

// Play gives the session's terminal to an app. enter, if set, first takes the
// player to a room, unless a seat is being kept for them.
func (s *Session) Play(config app.Config, enter func(*room.Member) error) error {
	if !s.hasPty {
		return errors.New("playing needs a terminal: add -t, as in ssh -t HOST play")
	}
	profile, err := term.Detect(func(name string) string { return s.env[name] })
	if err != nil {
		return err
	}
	profile.Remote = true
	code, release, err := s.seat()
	if err != nil {
		s.log.Warn("refused", "why", err)
		return err
	}
	defer release()
	player, owner := s.player()
	member := s.server.lobby.Enter(player, owner)
	// Only a player who quits gives up their seat at once.
	dropped := true
	defer func() { member.Exit(dropped) }()
	if enter != nil && !member.Reclaim() {
		if err := enter(member); err != nil {
			return err
		}
	}

	log, began := s.log.With("name", player.Name, "key", player.ID), time.Now()
	log.Info("joined")
	config.Tty, config.Profile, config.Guard = &tty{Session: s}, profile, s.guard
	config.Online = &app.Online{
		Lobby: lobby{Member: member, session: s, soundCode: code}, IdleLimit: s.server.Limits.Idle, Listeners: s.listeners,
	}
	played := app.New(config)
	s.guard(func() { err = played.Run(s.ctx) })
	dropped = errors.Is(err, app.ErrHungUp) || s.ctx.Err() != nil
	log.Info("left", "after", time.Since(began).Round(time.Second), "dropped", dropped)
	if failures := errors.Join(played.Warnings()...); failures != nil {
		log.Error("something was not saved", "error", failures)
	}
	switch {
	case s.server.lobby.Context.Err() != nil:
		return errors.New("the server is shutting down; any run you were in has been saved")
	case s.ctx.Err() != nil:
		return errors.New("your session crashed; connect again within a minute to go on")
	}
	return err
}
