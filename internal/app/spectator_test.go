package app_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/gametest"
	"neonbreak/internal/replay"
	"neonbreak/internal/room"
	"neonbreak/internal/scores"
	"neonbreak/world"
)

func TestASpectatorHasTheirOwnHelpAndIsNotCongratulated(t *testing.T) {
	// The player scores on the target, and is then caught from behind.
	const level = `name = 'x'
ship = {hp = 1, homing = 720, bullets = 3}
enemy.sprinter.hp = 100000
wave = [{spawn.enemy = 'target'}, {speed = 3, spawn.enemy = 'sprinter'}]`
	var lobby room.Lobby
	var me *room.Member
	var stop func()
	onServer := func(scoreStore *scores.Store) *app.Online {
		lobby = room.Lobby{Guard: unguarded, Scores: scoreStore, Seed: func() uint64 { return 1 }}
		lobby.Context, stop = context.WithCancel(context.Background())
		me = lobby.Enter(replay.Player{ID: "me", Name: "me"}, "me")
		return &app.Online{Lobby: testLobby{me}, IdleLimit: time.Hour}
	}
	play(t, setup{online: onServer}, func(s *session) {
		defer lobby.Wait()
		defer stop()
		friend := lobby.Enter(replay.Player{ID: "friend", Name: "friend"}, "friend")
		plan := room.Plan{Header: replay.Header{Setup: gametest.Level(level), Seats: 1}, Scores: lobby.Scores}
		seat, err := friend.StartSolo(plan, nil)
		s.must(err)
		s.must(me.Watch(friend.Place().Code))
		s.awaits("WATCHING friend")
		s.press("?")
		s.sees("HOW TO WATCH", "follow the next player")
		s.expect(!strings.Contains(s.Text(), "dash"), "the help is the player's")
		s.press(esc)
		seat.Send(world.Command{Buttons: world.Fire})
		s.awaits("Back to the lobby")
		s.wait(3 * time.Second)
		s.sees("GAME OVER", "#1")
		s.expect(!strings.Contains(s.Text(), "NEW BEST"), "the spectator is congratulated")
	})
}
