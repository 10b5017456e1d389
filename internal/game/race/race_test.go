package race_test

import (
	"bytes"
	"cmp"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/dev/racetest"
	"neonbreak/internal/game"
	"neonbreak/internal/game/race"
	"neonbreak/internal/game/replay"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// at is a player's world, as far as a ghost looks at it.
func at(time int) *arena.World {
	var w arena.World
	w.Time = time
	return &w
}

// flyOut returns what a ghost has scored at its end.
func flyOut(ghost *race.Ghost) int64 {
	flight := ghost.Fly()
	for !flight.Ended() {
		flight.Follow(at(math.MaxInt32))
	}
	return flight.World().Status().Score
}

func TestAGhostKeepsThePlayersTimeAndEndsWithItsScore(t *testing.T) {
	const length = 15 * world.TickRate
	party := replay.Header{Setup: gametest.Setup("swarm"), Seats: 2, Shared: true}
	party.Players = []replay.Player{{Name: "ann"}, {Name: "bo"}}
	ghost := racetest.Ghost(party, length)
	flight := ghost.Fly()
	for _, now := range []int{1, 100, 90} {
		level := flight.Follow(at(now))
		if time := flight.World().(*arena.World).Time; !level || time < now || time > 100 {
			t.Errorf("at %d the ghost is at %d", now, time)
		}
	}
	if level := flight.Follow(at(length)); level {
		t.Error("it caught up a long way in one frame")
	}
	if score := flyOut(ghost); score == 0 || score != ghost.Score || ghost.Name != "ann, bo" {
		t.Errorf("%s ends with %d, and is said to have %d", ghost.Name, score, ghost.Score)
	}
}

// eachLadder leaves out the daily.
func eachLadder(visit func(setup game.Setup, ladder []race.Rung)) {
	for _, mode := range race.Modes() {
		for difficulty := range levels.Difficulties() {
			setup := gametest.SetupOf(game.Request{Mode: mode, Difficulty: levels.Difficulty(difficulty)}, 1)
			if !mode.Daily {
				visit(setup, race.NewLadders("").Of(&setup))
			}
		}
	}
}

func TestEveryBoardHasALadderThatClimbs(t *testing.T) {
	const leastRungs, leastRise = 4, 3
	eachLadder(func(setup game.Setup, ladder []race.Rung) {
		rising := slices.IsSortedFunc(ladder, func(a, b race.Rung) int { return cmp.Compare(a.Score, b.Score) })
		if len(ladder) < leastRungs || !rising || ladder[len(ladder)-1].Score < leastRise*ladder[0].Score {
			t.Errorf("%s on %s has %+v", setup.Mode.Name, setup.Difficulty, ladder)
		}
	})
}

func TestTheTableIsNotStale(t *testing.T) {
	const remedy = "run: go generate ./internal/game/race"
	if !race.TableIsForThisContent() {
		t.Fatal("a level has changed; " + remedy)
	}
	// The lowest rungs are soon flown, and show a change in the rules or in the bots.
	eachLadder(func(setup game.Setup, ladder []race.Rung) {
		if setup.Difficulty != levels.Hard {
			return
		}
		if score := flyOut(ladder[0].Ghost()); score != ladder[0].Score {
			t.Errorf("the first bot of %s scores %d, not %d; %s", setup.Mode.Name, score, ladder[0].Score, remedy)
		}
	})
}

func TestADailysLadderIsFlownOnItsSeedAndThenKept(t *testing.T) {
	folder := t.TempDir()
	setup := gametest.Setup("daily")
	setup.Seed = 20270131
	setup.Difficulty = levels.Hard
	flown := race.NewLadders(folder).Of(&setup)
	if len(flown) < 3 {
		t.Fatalf("the ladder is %+v", flown)
	}
	if ghost := flown[0].Ghost(); ghost.Setup.Seed != setup.Seed || flyOut(ghost) != flown[0].Score {
		t.Errorf("%+v does not fly to its score on the day's seed", flown[0])
	}
	// A score that no bot made shows that the next process reads the file.
	path := filepath.Join(folder, "daily-hard.cache")
	kept, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, append(bytes.TrimSpace(kept), "0\n"...), 0o600); err != nil {
		t.Fatal(err)
	}
	top := len(flown) - 1
	if read := race.NewLadders(folder).Of(&setup); read[top].Score != 10*flown[top].Score {
		t.Errorf("read %+v, after %+v", read, flown)
	}
}
