package sshserver

import (
	"path/filepath"

	"neonbreak/internal/app"
	"neonbreak/internal/game/race"
	"neonbreak/internal/save"
	"neonbreak/internal/save/settings"
)

func (s *Server) foldersOf(id string) save.Folders {
	own := s.playerFolder(id)
	return save.Folders{Config: own, Data: own, Levels: filepath.Join(s.Data, "levels")}
}

// filesOf gives the files of the player with an ID, or new ones for a guest. All have the server's levels.
func (s *Server) filesOf(id string) save.Player {
	if id == "" {
		return &save.Guest{Folders: s.foldersOf(id)}
	}
	return s.foldersOf(id)
}

// Config is the start of a config for Play, with the player's own settings. A guest's are not kept.
func (s *Channel) Config() app.Config {
	server := s.server
	config := app.Config{
		Settings: settings.Default(), SaveSettings: func(_, _ settings.Settings) error { return nil },
		Files: server.filesOf(s.ID()), Scores: server.scores, Ladders: server.Ladders, Seed: server.Seed,
	}
	if s.ID() == "" {
		return config
	}
	file := settings.File(server.foldersOf(s.ID()).ConfigFile())
	var err error
	config.Settings, err = file.Load()
	if err != nil {
		s.log.Error("a player's settings are broken", "error", err)
	}
	config.SaveSettings = func(before, after settings.Settings) error {
		err := file.Save(before, after)
		if err != nil {
			server.monitor.SaveFailed(err)
		}
		return err
	}
	return config
}

// Ladders has the bots' scores, which all of the server's players share.
func (s *Channel) Ladders() *race.Ladders { return s.server.Ladders }
