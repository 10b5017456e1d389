package app_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/game/live"
	"neonbreak/internal/save/scores"
)

// reported is a session whose run is known to be on the board only once it is over, as after a crash.
type reported struct {
	live.Session
	entry scores.Entry
}

func (r reported) Entry() scores.Entry {
	if r.Session.Entry().ID == 0 {
		return scores.Entry{}
	}
	return r.entry
}

type lobbyAfterACrash struct {
	testLobby
	entry scores.Entry
}

func (l lobbyAfterACrash) StartSolo(launch live.Launch, ticked chan<- struct{}) (live.Session, error) {
	session, err := l.testLobby.StartSolo(launch, ticked)
	return reported{session, l.entry}, err
}

type oneEntry struct {
	*scores.Store
	entry scores.Entry
}

func (b oneEntry) Ranking(scores.Board) ([]scores.Entry, error) { return []scores.Entry{b.entry}, nil }

func TestARunIsNeverItsOwnRival(t *testing.T) {
	entry := scores.Entry{ID: 7, Rank: 1, Score: 5000, Player: "me"}
	with := setup{launch: mode("swarm"), configure: func(config *app.Config) {
		config.Online.Lobby = lobbyAfterACrash{config.Online.Lobby.(testLobby), entry}
		config.Online.Boards = oneEntry{config.Scores, entry}
	}}
	playOnline(t, with, arriveAsMe, func(s *session, _ *server) {
		s.awaits("Retry")
		s.wait(3 * time.Second)
		s.sees("kills")
		s.expect(!strings.Contains(s.Text(), "behind"), "the results are:\n%s", s.Text())
	})
}
