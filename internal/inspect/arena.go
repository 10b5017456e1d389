package inspect

import (
	"encoding/json"

	"neonbreak/world"
	"neonbreak/world/arena"
)

type arenaState struct {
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

// Arena describes a tick of the shooter.
func Arena(w *arena.World) ([]byte, error) {
	s := arenaState{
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
	return json.Marshal(s)
}
