package app_test

import (
	"context"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/lobbytest"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/lobby"
	"neonbreak/internal/save"
	"neonbreak/internal/save/scores"
)

// server is a lobby, and the member of it who is at the terminal.
type server struct {
	lobby.Lobby
	me *lobbytest.Member
}

// enter brings a player into the lobby.
func (srv *server) enter(name string) *lobbytest.Member {
	return lobbytest.Enter(&srv.Lobby, replay.Player{ID: name, Name: name}, name, &save.Guest{})
}

func arriveAsMe(srv *server) *lobbytest.Member { return srv.enter("me") }

// playOnline is like play, on a server. Before the app starts, arrive must bring in the player at the terminal.
func playOnline(t *testing.T, with setup, arrive func(*server) *lobbytest.Member, script func(*session, *server)) {
	t.Helper()
	var srv server
	var stop func()
	with.online = func(scoreStore *scores.Store) *app.Online {
		srv.Lobby = lobby.Lobby{Guard: unguarded, Scores: scoreStore, Seed: func() uint64 { return 1 }}
		srv.Context, stop = context.WithCancel(context.Background())
		srv.me = arrive(&srv)
		return &app.Online{Lobby: testLobby{srv.me}, IdleLimit: time.Hour}
	}
	play(t, with, func(s *session) {
		defer srv.Wait()
		defer stop()
		script(s, &srv)
	})
}
