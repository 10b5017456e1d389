package arena

import (
	"encoding/json"

	"neonbreak/internal/front/inspect"
	"neonbreak/world"
	"neonbreak/world/arena"
)

type stateJSON struct {
	Tick         int          `json:"tick"`
	Phase        string       `json:"phase"`
	Stage        int          `json:"stage"`
	Wave         int          `json:"wave"`
	Score        int64        `json:"score"`
	Combo        int          `json:"combo"`
	Bullets      int          `json:"bullets"`
	EnemyBullets int          `json:"enemy_bullets"`
	Frozen       bool         `json:"frozen"`
	Players      []playerJSON `json:"players"`
	Enemies      []enemyJSON  `json:"enemies"`
	Kills        int          `json:"kills"`
	Gun          int          `json:"gun"`
	TicksLeft    *int         `json:"ticks_left,omitempty"`
	Shards       []spotJSON   `json:"shards,omitempty"`
	Zones        []spotJSON   `json:"zones,omitempty"`
	Question     string       `json:"question,omitempty"`
	Routes       []string     `json:"routes,omitempty"`
	Elite        bool         `json:"elite,omitempty"`
}

type spotJSON struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Radius float64 `json:"radius"`
}

func spotOf(at world.Vec, radius world.Fixed) spotJSON {
	return spotJSON{inspect.Units(at.X), inspect.Units(at.Y), inspect.Units(radius)}
}

type playerJSON struct {
	X       float64 `json:"x"`
	Y       float64 `json:"y"`
	HP      int     `json:"hp"`
	Move    [2]int8 `json:"move"`
	Aim     float64 `json:"aim"`
	Dashing bool    `json:"dashing"`
	Shots   int     `json:"shots"`
	Bombs   int     `json:"bombs"`
	// The rest are there only during a choice.
	Scrap *int        `json:"scrap,omitempty"`
	Offer []offerJSON `json:"offer,omitempty"`
	Vote  string      `json:"vote,omitempty"`
	// Spare is set for a seat of a co-op that waits for a latecomer.
	Spare bool `json:"spare,omitempty"`
}

type offerJSON struct {
	Name  string `json:"name"`
	Class string `json:"class"`
	Price int    `json:"price,omitempty"`
}

type enemyJSON struct {
	Kind string  `json:"kind"`
	X    float64 `json:"x"`
	Y    float64 `json:"y"`
	HP   int     `json:"hp"`
}

// Inspect is part of front.Front.
func (Front) Inspect(played world.World) ([]byte, error) {
	w := played.(*arena.World)
	s := stateJSON{
		Tick: w.Tick, Phase: w.Phase.String(), Stage: w.StageIndex + 1, Wave: w.TotalWaves, Score: w.Score,
		Combo: w.Multiplier(), Bullets: len(w.Bullets), EnemyBullets: len(w.EnemyBullets), Frozen: w.Freeze > 0,
		Enemies: make([]enemyJSON, len(w.Enemies)), Kills: w.Kills, Gun: w.GunLevel, Elite: w.Elite,
	}
	if w.Spec.Rules.TimeLimit > 0 {
		s.TicksLeft = new(w.TimeLeft())
	}
	for i := range w.Pickups {
		if p := &w.Pickups[i]; p.Kind == arena.Shard {
			s.Shards = append(s.Shards, spotOf(p.Pos, p.Radius))
		}
	}
	for _, zone := range w.Zones {
		s.Zones = append(s.Zones, spotOf(zone.Pos, zone.Radius))
	}
	for i := range w.Players {
		p := &w.Players[i]
		s.Players = append(s.Players, playerJSON{
			X: inspect.Units(p.Pos.X), Y: inspect.Units(p.Pos.Y), HP: p.HP,
			Move: [2]int8{p.Command.MoveX, p.Command.MoveY},
			Aim:  inspect.Round(float64(p.Aim) * 360 / world.FullTurn), Dashing: p.Dash > 0, Shots: p.Shots,
			Bombs: p.Bombs, Spare: p.Spare,
		})
	}
	for i := range w.Enemies {
		e := &w.Enemies[i]
		s.Enemies[i] = enemyJSON{w.KindOf(e).Name, inspect.Units(e.Pos.X), inspect.Units(e.Pos.Y), e.HP}
	}
	if w.Phase == arena.Choosing {
		s.addQuestion(w)
	}
	return json.Marshal(s)
}

func (s *stateJSON) addQuestion(w *arena.World) {
	s.Question = w.Question.String()
	if w.Question == arena.AskRoute {
		for _, route := range w.OpenRoutes() {
			s.Routes = append(s.Routes, route.String())
		}
	}
	for i := range w.Players {
		p, player := &w.Players[i], &s.Players[i]
		player.Scrap = &p.Scrap
		if p.Vote != arena.NoRoute {
			player.Vote = p.Vote.String()
		}
		for _, row := range p.Offer.Upgrades[:p.Offer.Count] {
			offer := offerJSON{Name: w.Spec.Upgrades[row].Name, Class: w.Spec.Upgrades[row].Class.String()}
			if p.Offer.Shopping {
				offer.Price = w.Price(p, row)
			}
			player.Offer = append(player.Offer, offer)
		}
	}
}
