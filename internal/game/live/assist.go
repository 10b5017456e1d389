package live

import (
	"errors"
	"sync"

	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// This file is what moves a run to the assisted board.

const (
	// A solo game on a server may be paused freePauses times, and once more for each pauseEvery ticks of play.
	// Past that it could be played in slow motion.
	freePauses, pauseEvery = 30, 5 * world.TickRate
	// The player is warned when they have lastPauses left.
	lastPauses = 5
)

// These are for the player to read.
var (
	errManyPauses    = errors.New("a few more pauses so soon will move this run to the assisted board")
	errTooManyPauses = errors.New("this run is now on the assisted board, since it was paused so often")
	errLateAssist    = errors.New("this run began without aim assist, so with it you fly along unranked")
)

// pauseCount counts the pauses that a player has asked for. A stall of their link is none of those.
type pauseCount struct {
	mu sync.Mutex
	// tick is that of the last pause.
	pauses, tick int
}

// add counts a pause, unless the game has not moved since the last, and returns how many more are allowed.
func (p *pauseCount) add(tick int) (left int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if tick > p.tick {
		p.pauses++
		p.tick = tick
	}
	return freePauses + tick/pauseEvery - p.pauses
}

func (p *pauseCount) count() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.pauses
}

// notePause is told of each pause that the player of a solo game asks for.
func (g *Game) notePause(tick int) {
	if g.plan.Server == nil || g.plan.Shared || !scores.Ranks(&g.plan.Header) || g.recording.assisted.Load() {
		return
	}
	switch left := g.pauses.add(tick); {
	case left < 0:
		g.recording.assisted.Store(true)
		g.tell(0, errTooManyPauses)
	case left == lastPauses:
		g.tell(0, errManyPauses)
	}
}

// noteAssist is told that a seat's player has used aim assist. Only those who began a run can move it to another
// board. A latecomer with aim assist may fly in a run that has none, but it does not count for them.
func (g *Game) noteAssist(seat int) {
	if seat == Spectator {
		return
	}
	founder, first := g.credits.noteAssist(seat)
	if founder {
		g.recording.assisted.Store(true)
	}
	if first && !g.recording.assisted.Load() {
		g.tell(seat, errLateAssist)
	}
}
