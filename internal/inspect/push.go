package inspect

import (
	"encoding/json"

	"neonbreak/world/push"
)

type pushState struct {
	Tick    int      `json:"tick"`
	Phase   string   `json:"phase"`
	Round   int      `json:"round"`
	Players []pusher `json:"players"`
	Fire    [][2]int `json:"fire"`
}

type pusher struct {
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

// Push describes a tick of Push.
func Push(w *push.World) ([]byte, error) {
	s := pushState{Tick: w.Tick, Phase: w.Phase.String(), Round: w.Round, Players: []pusher{}, Fire: [][2]int{}}
	for seat := range w.Players {
		if p := &w.Players[seat]; p.State != push.Absent {
			s.Players = append(s.Players, pusher{
				Seat: seat, State: p.State.String(), Bot: p.Bot || seat == push.Dummy, Skin: p.Skin, Score: p.Score,
				X: p.At.X, Y: p.At.Y, Facing: [2]int{p.Facing.X, p.Facing.Y}, Power: w.Power(p), Flying: p.Flight > 0,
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
