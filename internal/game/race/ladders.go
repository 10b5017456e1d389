package race

import (
	"crypto/sha256"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"neonbreak/internal/game"
	"neonbreak/internal/save"
	"neonbreak/levels"
)

var builtinRungs = sync.OnceValue(func() []Rung { return parseTable(builtinTable) })

// Ladders has the bots' scores of each mode and difficulty. Any goroutine may use it. A nil one has no bots.
type Ladders struct {
	folder  string
	mu      sync.Mutex
	dailies map[daily]func() []Rung
}

type daily struct {
	difficulty levels.Difficulty
	seed       uint64
}

// NewLadders caches the latest daily's ladder in a folder. It does not make the folder, and can do without it.
func NewLadders(folder string) *Ladders {
	return &Ladders{folder: folder, dailies: map[daily]func() []Rung{}}
}

// Of is the ladder for a game, lowest first. The caller must not change it. The first call for a daily waits a second
// or two while its bots play, so do not make it from a player's loop.
func (l *Ladders) Of(setup *game.Setup) []Rung {
	current, err := Modes().Find(setup.Mode.Name)
	switch {
	case l == nil || err != nil || setup.Season != current.Season:
		return nil
	case current.Daily:
		return l.loaderOf(current, daily{setup.Difficulty, setup.Seed})()
	}
	return slices.DeleteFunc(slices.Clone(builtinRungs()), func(r Rung) bool {
		return r.Mode.Name != current.Name || r.Difficulty != setup.Difficulty
	})
}

// loaderOf lets everyone who asks for the same daily wait for one flight of its bots.
func (l *Ladders) loaderOf(mode game.Mode, day daily) func() []Rung {
	const mostKept = 16
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.dailies[day] == nil {
		if len(l.dailies) >= mostKept {
			clear(l.dailies)
		}
		l.dailies[day] = sync.OnceValue(func() []Rung { return l.loadDaily(mode, day) })
	}
	return l.dailies[day]
}

func (l *Ladders) loadDaily(mode game.Mode, day daily) []Rung {
	if _, err := os.Stat(l.folder); err != nil {
		return flyDaily(mode, day.difficulty, day.seed)
	}
	// The built-in table changes whenever a level or a bot does.
	fingerprint := fmt.Sprintf("%d %.6x", day.seed, sha256.Sum256([]byte(builtinTable)))
	path := filepath.Join(l.folder, "daily-"+day.difficulty.String()+".cache")
	cached, _ := os.ReadFile(path) // The bots can always play again.
	rungs := parseTable(string(cached))
	if rungs != nil && madeFor(string(cached), fingerprint) {
		return rungs
	}
	rungs = flyDaily(mode, day.difficulty, day.seed)
	_ = save.WritePrivateFile(path, []byte(formatTable(fingerprint, rungs))) // It only saves time.
	return rungs
}
