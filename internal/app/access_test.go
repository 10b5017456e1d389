package app_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/save/scores"
	"neonbreak/internal/save/settings"
	"neonbreak/world"
)

func TestALowerSpeedSlowsASoloGameAndMovesItToTheAssistedBoard(t *testing.T) {
	for speed, assisted := range map[int]bool{50: true, 80: true, 100: false} {
		folders := newFolders(t)
		slowed := func(s *settings.Settings) { s.Speed = speed }
		play(t, setup{folders: folders, launch: mode("blitz"), settings: slowed}, func(s *session) {
			s.wait(time.Second)
			before := s.world().Tick
			s.wait(5 * time.Second)
			ticks, want := s.world().Tick-before, 5*world.TickRate*speed/100
			s.expect(ticks >= want-1 && ticks <= want+1, "at %d%%, 5 s had %d ticks", speed, ticks)
		})
		store := scores.New(folders.Data)
		latest, err := store.Latest("")
		if err := errors.Join(err, store.Close()); err != nil || latest[0].Assisted != assisted {
			t.Errorf("at %d%% the run is %+v: %v", speed, latest, err)
		}
	}
}

func TestAnyoneCanIgnoreAPlayerFromTheListOfPeople(t *testing.T) {
	for name, inRoom := range map[string]bool{"in the lobby": false, "in a room": true} {
		t.Run(name, func(t *testing.T) {
			playOnline(t, setup{}, arriveAsMe, func(s *session, srv *server) {
				loud := srv.enter("loud")
				s.press("x")
				s.click("Play together")
				if inRoom {
					loud.Create(false)
					s.click("Quick join")
					s.click("People…")
				}
				s.wait(100 * ms)
				s.click("loud ")
				s.click("Ignore their chat")
				s.sees("ignored")
				if inRoom {
					s.press(esc)
				}
				s.must(loud.Say("spam"))
				s.wait(time.Second)
				s.expect(!strings.Contains(s.Text(), "spam"), "the line is shown:\n%s", s.Text())
			})
		})
	}
}
