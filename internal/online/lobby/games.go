package lobby

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"neonbreak/internal/game/live"
	"neonbreak/internal/game/progress"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/online/wire"
	"neonbreak/internal/save"
)

// buildGame makes a game that uses the lobby's scores, and is not running yet. It does not need the lock.
func (l *Lobby) buildGame(plan live.Plan) (*live.Game, error) {
	plan.Scores = l.Scores
	// A count would begin again with the server, and a client could take a new game for the one that it was in.
	plan.Server = l.serverFor(1 + rand.IntN(math.MaxInt32))
	return plan.Build(l.Guard)
}

func (l *Lobby) serverFor(gameID int) *live.Server {
	return &live.Server{GameID: gameID, Timed: l.Monitor.countTick, SaveFailed: l.Monitor.SaveFailed}
}

func (l *Lobby) startGame(r *room, g *live.Game) {
	if leader := r.leader(); leader != live.Spectator {
		g.RunLedBy(l.Context, leader)
	} else {
		g.Run(l.Context)
	}
	l.Monitor.gameStarted(r, g)
	l.attachGame(r, g)
}

// leader is the seat that must be the first to arrive in the room's next game, or Spectator if that does not matter.
// A game that people drop into to play each other has a waiting room, which whoever has been there longest runs.
func (r *room) leader() int {
	facts := r.request.Mode.Facts()
	if r.solo || !facts.Versus || !facts.DropIn {
		return live.Spectator
	}
	return slices.IndexFunc(r.seats, func(s *seat) bool { return s.host })
}

// attachGame makes a running game the room's, until it ends.
func (l *Lobby) attachGame(r *room, g *live.Game) {
	r.game = g
	r.noteVisitors()
	l.spawn(func() {
		<-g.Done()
		l.Monitor.gameEnded(r, g)
		l.mu.Lock()
		defer l.mu.Unlock()
		l.endGame(r)
	})
}

// endGame sends a party and its audience back to waiting, and the audience of a solo game to the lobby.
func (l *Lobby) endGame(r *room) {
	results := r.game.Results()
	r.game = nil
	r.hold = wire.Hold{}
	r.activeAt = time.Now()
	if results != nil {
		r.addToTally(results)
		r.rotate(results)
	}
	for _, s := range r.seats {
		s.ready = false
		if r.solo {
			r.remove(s)
		}
	}
	l.settle(r)
}

// lockAndStartSolo starts a game for one member, and calls sit with the lock held. A level or a saved campaign takes
// too long to load under the lock, so that is done first.
func (l *Lobby) lockAndStartSolo(m *Member, launch live.Launch, sit func(*live.Game)) error {
	// Each game costs a save, so a player who restarts without end is made to wait.
	const startGap = 500 * time.Millisecond
	time.Sleep(startGap - time.Since(m.lastStarted))
	m.lastStarted = time.Now()
	player := m.Player()
	launch.Unsaved = launch.Unsaved || player.ID == ""
	plan, err := launch.Plan(m.files, l.Seed())
	if err != nil {
		return err
	}
	plan.Players = []replay.Player{player}
	plan.UnrankKnownSeed(time.Now())
	switch {
	case plan.Continue:
		// The member's own game may be the run that is saved.
		l.lockAndChange(func() { l.leaveRoom(m, false) })
	case plan.From == nil && plan.Race == nil:
		err = save.CheckChoice(m.files, progress.ChoiceOf(&plan.Setup))
	}
	if err != nil {
		return err
	}
	g, err := l.buildGame(plan)
	if err != nil {
		return err
	}
	l.lockAndChange(func() {
		r := &room{request: launch.Request, solo: true}
		r.request.Party = false
		r.request.Difficulty = g.Header().Difficulty
		l.leaveRoom(m, false)
		r.seats = []*seat{{member: m, host: true, identity: m.identity()}}
		m.room = r
		l.addRoom(r)
		l.startGame(r, g)
		l.settle(r)
		sit(g)
	})
	return nil
}
