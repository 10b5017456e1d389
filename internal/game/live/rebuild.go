package live

import (
	"neonbreak/internal/game/match"
	"neonbreak/internal/game/replay"
	"neonbreak/internal/save/scores"
	"neonbreak/world"
)

// This file is how an interrupted game gets its world back: its replay is played through.

// holdFor readies a new game to take the place of an interrupted one. It stands still until its match is released.
func (g *Game) holdFor(played *scores.Interrupted) {
	g.rebuilding.Store(true)
	g.match.Hold(played.Ticks())
	g.recording.assisted.Store(played.Assisted)
	if g.tape != nil {
		g.tape.Copy(played.Replay, played.Ticks())
	}
}

// catchUp plays some ticks of the interrupted game, and shows them to all that follows a game from its start.
func (g *Game) catchUp(cursor *replay.Cursor, ticks int) {
	for range ticks {
		// A far client runs a solo game's bots too, and its copies of them have seen every tick.
		if !g.plan.Shared {
			showTo(g.standIns[1:], cursor.World)
		}
		cursor.Step()
		if cursor.Err != nil {
			return
		}
		g.campaign.follow(cursor.World)
		g.credits.follow(cursor.World, cursor.Commands())
		for _, tracker := range g.trackers {
			tracker.observe(cursor.World)
		}
	}
}

func showTo(bots []match.Bot, w world.World) {
	for _, bot := range bots {
		if bot != nil {
			bot.Command(w)
		}
	}
}

// resume gives the game the world that catchUp has come to, and goes on recording in the same file.
func (g *Game) resume(played *scores.Interrupted, w world.World) {
	g.match.Restore(w)
	g.report(g.recording.resume(played))
	for _, tracker := range g.trackers {
		if tracker.judge != nil {
			tracker.save()
		}
	}
	g.rebuilding.Store(false)
}
