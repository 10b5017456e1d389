// Package race has the opponents that a player of the shooter can race: ghosts of replays, and ladders of bots.
// A ghost flies in a world of its own, so it can change nothing in the player's.
package race

import (
	"errors"
	"strings"

	"neonbreak/internal/game"
	"neonbreak/internal/game/replay"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// Ghost is a run that can be raced any number of times.
type Ghost struct {
	replay.Opponent
	// Name is whose run it was.
	Name string
	// Setup is the run's game, as one person plays it.
	Setup game.Setup
	// start begins the run. step plays its next tick, and reports whether it had one.
	start func() (w world.World, step func() bool)
}

// Nameless is the Name of the ghost of a replay that does not say who played.
const Nameless = "the ghost"

// Check returns an error for a mode whose games cannot be raced.
func Check(mode game.Mode) error {
	if mode.Game != game.Arena {
		return errors.New("only the shooter can be raced, and this is a game of " + mode.Label)
	}
	return nil
}

// OfReplay plays a replay through to find its score, which takes about a second for a long one.
func OfReplay(recording *replay.Replay) (*Ghost, error) {
	ghost, err := OfEntry(recording, replay.Opponent{})
	if err != nil {
		return nil, err
	}
	end, err := recording.Verify()
	if err != nil {
		return nil, err
	}
	ghost.Score = end.Status().Score
	return ghost, nil
}

// OfEntry is the ghost of a replay whose score is known. A party's ghost has all of its ships, and is raced in a ship
// like the first.
func OfEntry(recording *replay.Replay, entry replay.Opponent) (*Ghost, error) {
	if err := Check(recording.Mode); err != nil {
		return nil, err
	}
	if recording.Ticks() == 0 {
		return nil, replay.ErrNoGame
	}
	setup := recording.Setup
	setup.SpareSeats = 0
	setup.Loadouts = setup.Loadouts[:min(1, len(setup.Loadouts))]
	if !setup.Mode.Builds || setup.Mode.Daily {
		setup.Loadouts = nil
		setup.Heat = 0
	}
	start := func() (world.World, func() bool) {
		cursor := recording.Start()
		return cursor.World, cursor.Step
	}
	return &Ghost{Opponent: entry, Name: nameIn(recording), Setup: setup, start: start}, nil
}

func nameIn(recording *replay.Replay) string {
	if recording.Bot != "" {
		return recording.Bot + botSuffix
	}
	if names := strings.Join(recording.Names(), ", "); names != "" {
		return names
	}
	return Nameless
}

// Flight is a ghost in one race.
type Flight struct {
	world *arena.World
	step  func() bool
	ended bool
}

// Fly starts the ghost's run from its beginning.
func (g *Ghost) Fly() *Flight {
	w, step := g.start()
	return &Flight{world: w.(*arena.World), step: step}
}

// World is the one that the ghost flies in. Follow changes it in place.
func (f *Flight) World() world.World { return f.world }

// Ended reports whether the ghost's run is over.
func (f *Flight) Ended() bool { return f.ended }

// Follow flies on until the ghost has fought for as long as the player has. Neither clock runs during a pick, so a
// slow reader loses no ground. It does only as much as fits in a frame, and reports whether the ghost has caught up.
func (f *Flight) Follow(played world.World) (caughtUp bool) {
	const mostTicks = 2 * world.TickRate
	now := played.(*arena.World).Time
	for range mostTicks {
		if f.ended || f.world.Time >= now {
			return true
		}
		stepped := f.step()
		f.ended = !stepped || f.world.Over()
	}
	return false
}
