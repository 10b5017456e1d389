package app_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game/live"
	"neonbreak/world"
)

func TestASpectatorHasTheirOwnHelpAndIsNotCongratulated(t *testing.T) {
	// The player scores on the target, and is then caught from behind.
	const level = `name = 'x'
ship = {hp = 1, homing = 720, bullets = 3}
enemy.sprinter.hp = 100000
wave = [{spawn.enemy = 'target'}, {speed = 3, spawn.enemy = 'sprinter'}]`
	playOnline(t, setup{}, arriveAsMe, func(s *session, srv *server) {
		friend := srv.enter("friend")
		launch := live.LaunchOf(gametest.Level(level))
		seat, err := friend.StartSolo(launch, nil)
		s.must(err)
		s.must(srv.me.Watch(friend.Place().Code))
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

func TestASpectatorIsNotToldThatAGameThatIsOverIsPaused(t *testing.T) {
	playOnline(t, setup{settings: fewFrames}, arriveAsMe, func(s *session, srv *server) {
		friend := srv.enter("friend")
		seat, err := friend.StartSolo(*byBot(party("tanks", "best_of=1")), nil)
		s.must(err)
		s.must(srv.me.Watch(friend.Place().Code))
		s.awaits("WATCHING friend")
		seat.SetPaused(true)
		s.awaits("The game is paused")
		seat.SetPaused(false)
		s.awaits("Back to the lobby")
		// The player's own screen stops the clock once the game is over.
		seat.SetPaused(true)
		s.press("s")
		s.wait(time.Second)
		s.lacks("paused")
	})
}
