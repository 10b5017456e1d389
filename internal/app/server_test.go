package app_test

import (
	"context"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	room "neonbreak/internal/online/lobby"
	"neonbreak/internal/save/scores"
)

// server is a lobby, and the member of it who is at the terminal.
type server struct {
	room.Lobby
	me *room.Member
}

// enter brings a player into the lobby.
func (srv *server) enter(name string) *room.Member {
	return srv.Enter(replay.Player{ID: name, Name: name}, name, &progress.Memory{})
}

func arriveAsMe(srv *server) *room.Member { return srv.enter("me") }

// playOnline is like play, on a server. Before the app starts, arrive must bring in the player at the terminal.
func playOnline(t *testing.T, with setup, arrive func(*server) *room.Member, script func(*session, *server)) {
	t.Helper()
	var srv server
	var stop func()
	with.online = func(scoreStore *scores.Store) *app.Online {
		srv.Lobby = room.Lobby{Guard: unguarded, Scores: scoreStore, Seed: func() uint64 { return 1 }}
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
