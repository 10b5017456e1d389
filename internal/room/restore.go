package room

import (
	"context"
	"errors"
	"maps"
	"runtime"
	"slices"

	"neonbreak/internal/scores"
)

// lostNotice is for those whose game cannot be played on.
const lostNotice = "Your game could not be brought back"

// backlog is the saved rooms that have not been brought back yet. Opening a replay takes some milliseconds, so a full
// server's are opened behind the logins, and one that somebody asks for comes first.
type backlog struct {
	rooms   []savedRoom
	restore func(savedRoom)
}

// queueRooms makes the saved rooms the lobby's backlog.
func (k *Keeper) queueRooms() {
	// Half of the processors are left for those who are logging in.
	turns := make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2))
	k.Lobby.backlog = backlog{rooms: slices.Clone(k.saved), restore: func(r savedRoom) { k.restoreRoom(r, turns) }}
}

// Restore brings back the rooms that Load has found, until ctx ends. Their games are rebuilt after it has returned.
// Scores must be recovered only then, or those games would be taken for abandoned ones.
func (k *Keeper) Restore(ctx context.Context) {
	for more := true; more && ctx.Err() == nil; {
		more = k.Lobby.restoreNext()
	}
}

func (l *Lobby) restoreNext() (found bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.backlog.restoreFirst(func(savedRoom) bool { return true })
}

// restoreFirst brings back the first room that matches. The caller must hold the lobby's lock.
func (b *backlog) restoreFirst(matches func(savedRoom) bool) (found bool) {
	index := slices.IndexFunc(b.rooms, matches)
	if index < 0 {
		return false
	}
	saved := b.rooms[index]
	b.rooms = slices.Delete(b.rooms, index, index+1)
	b.restore(saved)
	return true
}

// restoreRoomsOf brings back each room in which an owner has a place. The caller must hold the lobby's lock.
func (b *backlog) restoreRoomsOf(owner string) {
	owns := func(s savedSeat) bool { return s.Owner == owner }
	isIn := func(r savedRoom) bool { return slices.ContainsFunc(slices.Concat(r.Seats, r.Line), owns) }
	for more := true; more; {
		more = b.restoreFirst(isIn)
	}
}

// restoreRoom needs the caller to hold the lobby's lock.
func (k *Keeper) restoreRoom(saved savedRoom, turns chan struct{}) {
	l := k.Lobby
	r := l.addSavedRoom(saved)
	if saved.Game != nil {
		b := &rebuild{lobby: l, room: r, turns: turns}
		b.log = k.Log.With("room", r.code, "replay", saved.Game.Replay)
		if err := k.resumeGame(b, saved.Game); err != nil {
			b.fail(err)
		}
	}
	if r.game == nil {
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

// resumeGame gives a room its game at once, held, and leaves the world to be rebuilt on the game's goroutine.
func (k *Keeper) resumeGame(b *rebuild, saved *savedGame) error {
	l, r := b.lobby, b.room
	played, err := l.Scores.Reopen(saved.Replay)
	if err != nil {
		return err
	}
	if played.Mode.Name != r.request.Mode.Name || played.Shared == r.solo || played.Seats < len(r.seats) {
		played.Release()
		return errors.New("the replay is not of that room's game")
	}
	b.played = played
	w := played.Start().World
	g := k.planOf(played, saved).newGame(w, l.Guard)
	g.restore(saved, played)
	for index := range played.Seats {
		if index >= len(r.seats) || r.seats[index].free() {
			g.match.Vacate(index)
		}
	}
	b.game = g
	g.rebuilding.Store(true)
	g.hold.Rebuilding = true
	g.run(l.Context, w, b.run)
	l.attachGame(r, g)
	l.spawn(func() { l.keepHolding(r, g) })
	return nil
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
	g.match.Hold(played.Ticks())
	g.tape.Copy(played.Replay, played.Ticks())
	g.recording.name = saved.Replay
	g.recording.latecomers = saved.Latecomers
	g.recording.assisted.Store(saved.Assisted || played.Assisted)
	g.campaign.holdsThisRun.Store(saved.CampaignSaved)
	maps.Copy(g.autofire, saved.Autofire)
	for seat, e := range g.earners[:min(len(g.earners), len(saved.Gains))] {
		e.gains = saved.Gains[seat]
	}
	for _, late := range saved.Latecomers {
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
