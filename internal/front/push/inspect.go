package push

import (
	"encoding/json"

	"neonbreak/world"
	"neonbreak/world/push"
)

type stateJSON struct {
	Tick    int          `json:"tick"`
	Phase   string       `json:"phase"`
	Round   int          `json:"round"`
	Players []pusherJSON `json:"players"`
	Fire    [][2]int     `json:"fire"`
}

type pusherJSON struct {
	Seat   int    `json:"seat"`
	State  string `json:"state"`
	Bot    bool   `json:"bot"`
	Skin   int    `json:"skin"`
	Score  int    `json:"score"`
	X      int    `json:"x"`
	Y      int    `json:"y"`
	Facing [2]int `json:"facing"`
	Power  int    `json:"power"`
	Flying bool   `json:"flying"`
}

// Inspect is part of front.Front.
func (Front) Inspect(played world.World) ([]byte, error) {
	w := played.(*push.World)
	s := stateJSON{Tick: w.Tick, Phase: w.Phase.String(), Round: w.Round, Players: []pusherJSON{}, Fire: [][2]int{}}
	for seat := range w.Players {
		if p := &w.Players[seat]; p.State != push.Absent {
			s.Players = append(s.Players, pusherJSON{
				Seat: seat, State: p.State.String(), Bot: p.Bot || seat == push.Dummy,
				Skin: p.Skin, Score: p.Score, X: p.At.X, Y: p.At.Y,
				Facing: [2]int{p.Facing.X, p.Facing.Y}, Power: w.Power(p), Flying: p.Flight > 0,
			})
		}
	}
	for c := range push.Cells {
		if w.HeatAt(c) == push.Burning {
			s.Fire = append(s.Fire, [2]int{c.X, c.Y})
		}
	}
	return json.Marshal(s)
}
