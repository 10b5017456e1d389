package lobby

import (
	"context"
	"errors"
	"log/slog"
	"runtime"
	"slices"
	"sync"
	"time"

	"neonbreak/internal/game/live"
	"neonbreak/internal/save"
)

// lostNotice is for those whose game cannot be played on.
const lostNotice = "Your game could not be brought back"

// backlog is the saved rooms that have not been brought back yet. Opening a replay takes some milliseconds, so a full
// server's are opened behind the logins, and one that somebody asks for comes first.
type backlog struct {
	// The lobby's lock guards rooms.
	rooms []SavedRoom
	// restoring is held while a room is brought back, and is taken before the lobby's lock.
	restoring sync.Mutex
	filesOf   func(id string) save.Player
	log       *slog.Logger
	// turns has room for each game that may be rebuilt at once while nobody is waiting for it.
	turns chan struct{}
}

// Expect gives the lobby the rooms that were saved before a restart. It must come before anything else is done with
// it. filesOf gives the files of the player with an ID, or new ones for a guest.
func (l *Lobby) Expect(rooms []SavedRoom, filesOf func(id string) save.Player, log *slog.Logger) {
	l.backlog.rooms = slices.Clone(rooms)
	l.backlog.filesOf = filesOf
	l.backlog.log = log
	// Half of the processors are left for those who are logging in.
	l.backlog.turns = make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))
}

// Restore brings back the rooms that are expected, until ctx ends. Their games are rebuilt after it has returned.
// Scores must be recovered only then, or those games would be taken for abandoned ones.
func (l *Lobby) Restore(ctx context.Context) {
	for more := true; more && ctx.Err() == nil; {
		more = l.lockAndRestore(func(SavedRoom) bool { return true })
	}
}

func hasCode(code string) func(SavedRoom) bool {
	return func(r SavedRoom) bool { return r.Code == code }
}

// lockAndRestore brings back the first room that matches.
func (l *Lobby) lockAndRestore(matches func(SavedRoom) bool) (found bool) {
	// Whoever has no room to wait for does not queue behind those who have.
	if _, found := l.lockAndFindSaved(matches); !found {
		return false
	}
	l.backlog.restoring.Lock()
	defer l.backlog.restoring.Unlock()
	if saved, waiting := l.lockAndFindSaved(matches); waiting {
		l.lockAndRestoreRoom(saved)
	}
	return true
}

func (l *Lobby) lockAndFindSaved(matches func(SavedRoom) bool) (saved SavedRoom, found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	index := slices.IndexFunc(l.backlog.rooms, matches)
	if index < 0 {
		return SavedRoom{}, false
	}
	return l.backlog.rooms[index], true
}

// lockAndRestoreRoomsOf brings back each room in which an owner has a place.
func (l *Lobby) lockAndRestoreRoomsOf(owner string) {
	owns := func(s savedSeat) bool { return s.Owner == owner }
	isIn := func(r SavedRoom) bool { return slices.ContainsFunc(slices.Concat(r.Seats, r.Line), owns) }
	for more := true; more; {
		more = l.lockAndRestore(isIn)
	}
}

// lockAndRestoreRoom opens the room's replay before it takes the lobby's lock.
func (l *Lobby) lockAndRestoreRoom(saved SavedRoom) {
	reopened, err := l.reopenGame(&saved)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.backlog.rooms = slices.DeleteFunc(l.backlog.rooms, hasCode(saved.Code))
	r := l.addSavedRoom(saved)
	if err != nil {
		l.noteLostGame(r, saved.Game, err)
	}
	if reopened.Game != nil {
		l.resumeGame(r, reopened, saved.Game)
	} else {
		r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool { return s.free() || r.solo })
	}
	for _, s := range r.everyone() {
		l.keepFor(r, s, KeptAfterRestart)
	}
	l.settle(r)
}

// reopenGame returns no game for a room that had none.
func (l *Lobby) reopenGame(saved *SavedRoom) (live.Reopened, error) {
	if saved.Game == nil {
		return live.Reopened{}, nil
	}
	plan := live.Plan{Scores: l.Scores, Server: l.serverFor(saved.Game.ID)}
	reopened, err := plan.Reopen(saved.Game, l.backlog.filesOf, l.Guard)
	if err != nil {
		return live.Reopened{}, err
	}
	header := reopened.Header()
	if header.Mode.Name != saved.Request.Mode.Name || header.Shared == saved.Solo || header.Seats < len(saved.Seats) {
		reopened.Abandon()
		return live.Reopened{}, errors.New("the replay is not of that room's game")
	}
	return reopened, nil
}

// resumeGame gives a room its game at once, held, and leaves the world to be rebuilt on the game's goroutine.
func (l *Lobby) resumeGame(r *room, g live.Reopened, saved *live.Snapshot) {
	for index := range g.Header().Seats {
		if index >= len(r.seats) || r.seats[index].free() {
			g.Vacate(index)
		}
	}
	h := &countdown{room: r, game: g.Game}
	r.hold.Rebuilding = true
	began := time.Now()
	inTurn := func(work func()) {
		if !h.anyoneBack.Load() {
			l.backlog.turns <- struct{}{}
			defer func() { <-l.backlog.turns }()
		}
		work()
	}
	g.Rebuild(l.Context, inTurn, func(ticks int, err error) {
		if err != nil {
			l.lockAndChange(func() { l.noteLostGame(r, saved, err) })
			return
		}
		l.backlog.log.Info("brought back a game", "room", r.code, "replay", saved.Replay, "ticks", ticks,
			"took", time.Since(began).Round(time.Millisecond))
	})
	l.attachGame(r, g.Game)
	l.spawn(func() { l.lockAndHold(h) })
}

func (l *Lobby) addSavedRoom(saved SavedRoom) *room {
	r := &room{code: saved.Code, request: saved.Request, private: saved.Private, solo: saved.Solo}
	r.seats = restoreSeats(saved.Seats)
	r.line = restoreSeats(saved.Line)
	r.locked = saved.Locked
	r.barred = saved.Barred
	for _, mark := range saved.Tally {
		mark.Name = savedName(mark.Name)
		r.tally = append(r.tally, mark)
	}
	l.addRoom(r)
	return r
}

// noteLostGame has the people of a room told that their game is gone, now or when they come back.
func (l *Lobby) noteLostGame(r *room, saved *live.Snapshot, cause error) {
	l.backlog.log.Error("cannot bring back a game", "room", r.code, "replay", saved.Replay, "error", cause)
	for _, s := range r.seats {
		if s.member != nil {
			s.member.tell(lostNotice)
		} else if !s.free() {
			l.lostGames = append(l.lostGames, s.owner)
		}
	}
}

// tellOfLostGame does nothing unless the member's game was lost while they were away.
func (l *Lobby) tellOfLostGame(m *Member) {
	if index := slices.Index(l.lostGames, m.owner); index >= 0 {
		l.lostGames = slices.Delete(l.lostGames, index, index+1)
		m.tell(lostNotice)
	}
}
