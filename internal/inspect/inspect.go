// Package inspect writes a live game's state as JSON, one line for each tick.
package inspect

import (
	"encoding/json"
	"io"
	"io/fs"
	"math"
	"sync/atomic"

	"neonbreak/world"
	"neonbreak/world/arena"
)

type state struct {
	Tick         int      `json:"tick"`
	Phase        string   `json:"phase"`
	Stage        int      `json:"stage"`
	Wave         int      `json:"wave"`
	Score        int64    `json:"score"`
	Combo        int      `json:"combo"`
	Bullets      int      `json:"bullets"`
	EnemyBullets int      `json:"enemy_bullets"`
	Frozen       bool     `json:"frozen"`
	Players      []player `json:"players"`
	Enemies      []enemy  `json:"enemies"`
}

type player struct {
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	HP      int     `json:"hp"`
	Move    [2]int8 `json:"move"`
	Aim     float64 `json:"aim"`
	Dashing bool    `json:"dashing"`
	Shots   int     `json:"shots"`
}

type enemy struct {
	Kind string  `json:"kind"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	HP   int     `json:"hp"`
}

// Log writes each line with one Write. It stops at the first that fails.
type Log struct {
	out    io.WriteCloser
	failed atomic.Pointer[error]
}

// New makes a log that writes to out.
func New(out io.WriteCloser) *Log { return &Log{out: out} }

// Close returns the error that stopped the log, if any did. A tick that is
// still under way is not waited for, and not written.
func (l *Log) Close() error {
	failed := l.failed.Swap(new(fs.ErrClosed))
	if err := l.out.Close(); failed == nil {
		return err
	}
	return *failed
}

// Observe is a match.Observer.
func (l *Log) Observe(w world.World, _ []world.Command) {
	if shooter, ok := w.(*arena.World); ok && l.failed.Load() == nil {
		if err := json.NewEncoder(l.out).Encode(describe(shooter)); err != nil {
			l.failed.CompareAndSwap(nil, &err)
		}
	}
}

func describe(w *arena.World) state {
	s := state{
		Tick: w.Tick, Phase: w.Phase.String(), Stage: w.StageIndex + 1, Wave: w.TotalWaves, Score: w.Score,
		Combo: w.Multiplier(), Bullets: len(w.Bullets), EnemyBullets: len(w.EnemyBullets), Frozen: w.Freeze > 0,
		Enemies: make([]enemy, len(w.Enemies)),
	}
	for i := range w.Players {
		p := &w.Players[i]
		s.Players = append(s.Players, player{
			X: units(p.Pos.X), Y: units(p.Pos.Y), HP: p.HP, Move: [2]int8{p.Command.MoveX, p.Command.MoveY},
			Aim: hundredths(float64(p.Aim) * 360 / world.FullTurn), Dashing: p.Dash > 0, Shots: p.Shots,
		})
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		s.Enemies[i] = enemy{w.KindOf(e).Name, units(e.Pos.X), units(e.Pos.Y), e.HP}
	}
	return s
}

func units(f world.Fixed) float64 { return hundredths(float64(f) / float64(world.One)) }

func hundredths(f float64) float64 { return math.Round(f*100) / 100 }
