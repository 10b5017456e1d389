package room

import (
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"
	"sync"

	"neonbreak/internal/save/scores"
)

// lostNotice is for those whose game cannot be played on.
const lostNotice = "Your game could not be brought back"

// backlog is the saved rooms that have not been brought back yet. Opening a replay takes some milliseconds, so a full
// server's are opened behind the logins, and one that somebody asks for comes first.
type backlog struct {
	// The lobby's lock guards rooms.
	rooms []savedRoom
	// restoring is held while a room is brought back, and is taken before the lobby's lock.
	restoring sync.Mutex
	// restore takes a room out of rooms and into the lobby.
	restore func(savedRoom)
}

// queueRooms makes the saved rooms the lobby's backlog.
func (k *Keeper) queueRooms() {
	// Half of the processors are left for those who are logging in.
	turns := make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))
	k.Lobby.backlog.rooms = slices.Clone(k.saved)
	k.Lobby.backlog.restore = func(r savedRoom) { k.restoreRoom(r, turns) }
}

// Restore brings back the rooms that Load has found, until ctx ends. Their games are rebuilt after it has returned.
// Scores must be recovered only then, or those games would be taken for abandoned ones.
func (k *Keeper) Restore(ctx context.Context) {
	for more := true; more && ctx.Err() == nil; {
		more = k.Lobby.restore(func(savedRoom) bool { return true })
	}
}

func hasCode(code string) func(savedRoom) bool {
	return func(r savedRoom) bool { return r.Code == code }
}

// restore brings back the first room that matches. It reads the disk, so the caller must not hold the lock.
func (l *Lobby) restore(matches func(savedRoom) bool) (found bool) {
	// Whoever has no room to wait for does not queue behind those who have.
	if _, found := l.findSaved(matches); !found {
		return false
	}
	l.backlog.restoring.Lock()
	defer l.backlog.restoring.Unlock()
	if saved, waiting := l.findSaved(matches); waiting {
		l.backlog.restore(saved)
	}
	return true
}

func (l *Lobby) findSaved(matches func(savedRoom) bool) (saved savedRoom, found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	index := slices.IndexFunc(l.backlog.rooms, matches)
	if index < 0 {
		return savedRoom{}, false
	}
	return l.backlog.rooms[index], true
}

// restoreRoomsOf brings back each room in which an owner has a place. The caller must not hold the lock.
func (l *Lobby) restoreRoomsOf(owner string) {
	owns := func(s savedSeat) bool { return s.Owner == owner }
	isIn := func(r savedRoom) bool { return slices.ContainsFunc(slices.Concat(r.Seats, r.Line), owns) }
	for more := true; more; {
		more = l.restore(isIn)
	}
}

// restoreRoom opens the room's replay before it takes the lobby's lock.
func (k *Keeper) restoreRoom(saved savedRoom, turns chan struct{}) {
	l := k.Lobby
	b := &rebuild{lobby: l, turns: turns}
	var err error
	if saved.Game != nil {
		b.log = k.Log.With("room", saved.Code, "replay", saved.Game.Replay)
		err = k.reopenGame(b, &saved)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.backlog.rooms = slices.DeleteFunc(l.backlog.rooms, hasCode(saved.Code))
	r := l.addSavedRoom(saved)
	b.room = r
	if err != nil {
		b.fail(err)
	}
	if b.game != nil {
		l.resumeGame(b)
	} else {
		r.seats = slices.DeleteFunc(r.seats, func(s *seat) bool { return s.free() || r.solo })
	}
	for _, s := range r.everyone() {
		l.keepFor(r, s, KeptAfterRestart)
	}
	l.settle(r)
}

func (l *Lobby) addSavedRoom(saved savedRoom) *room {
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

// reopenGame makes a saved room's game, with no world yet.
func (k *Keeper) reopenGame(b *rebuild, saved *savedRoom) error {
	played, err := b.lobby.Scores.Reopen(saved.Game.Replay, nil)
	if err != nil {
		return err
	}
	if played.Mode.Name != saved.Request.Mode.Name || played.Shared == saved.Solo || played.Seats < len(saved.Seats) {
		played.Release()
		return errors.New("the replay is not of that room's game")
	}
	b.played = played
	b.game = k.planOf(played, saved.Game).newGame(played.Start().World, b.lobby.Guard)
	b.game.restore(saved.Game, played)
	return nil
}

// resumeGame gives a room its game at once, held, and leaves the world to be rebuilt on the game's goroutine.
func (l *Lobby) resumeGame(b *rebuild) {
	r, g := b.room, b.game
	for index := range g.plan.Seats {
		if index >= len(r.seats) || r.seats[index].free() {
			g.match.Vacate(index)
		}
	}
	g.hold.Rebuilding = true
	g.run(l.Context, b.run)
	l.attachGame(r, g)
	l.spawn(func() { l.keepHolding(r, g) })
}

func (k *Keeper) planOf(played *scores.Interrupted, saved *savedGame) Plan {
	plan := Plan{Header: played.Header, Scores: k.Lobby.Scores, taped: true, monitor: k.Lobby.Monitor}
	for index, player := range played.Players {
		files := k.Files(player.ID)
		plan.Progress = append(plan.Progress, files)
		if index == 0 && saved.Campaign {
			plan.Campaign = files
		}
	}
	return plan
}

// restore gives a game that is not running yet all that it had, but for its world.
func (g *Game) restore(saved *savedGame, played *scores.Interrupted) {
	g.id = saved.ID
	g.holdFor(played)
	g.recording.name = saved.Replay
	g.recording.assisted.Store(saved.Assisted || played.Assisted)
	g.campaign.holdsThisRun.Store(saved.CampaignSaved)
	maps.Copy(g.autofire, saved.Autofire)
	for seat, e := range g.earners[:min(len(g.earners), len(saved.Gains))] {
		e.gains = saved.Gains[seat]
	}
	for _, late := range saved.Latecomers {
		g.credits.admit(late)
		g.retire(late.Seat)
	}
}

// noteLostGame has the people of a room told that their game is gone, now or when they come back.
func (l *Lobby) noteLostGame(r *room) {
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
