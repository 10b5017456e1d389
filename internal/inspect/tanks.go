package inspect

import (
	"encoding/json"

	"neonbreak/world/tanks"
)

type tanksState struct {
	Tick   int     `json:"tick"`
	Phase  string  `json:"phase"`
	Round  int     `json:"round"`
	Turn   int     `json:"turn"`
	Wind   float64 `json:"wind"`
	Tanks  []tank  `json:"tanks"`
	Shells []shell `json:"shells"`
}

type tank struct {
	X         float64 `json:"x"`
	Y         float64 `json:"y"`
	Angle     int     `json:"angle"`
	Power     int     `json:"power"`
	Weapon    string  `json:"weapon"`
	Colour    int     `json:"colour"`
	Wins      int     `json:"wins"`
	Destroyed bool    `json:"destroyed"`
}

type shell struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Tanks describes a tick of Tanks.
func Tanks(w *tanks.World) ([]byte, error) {
	s := tanksState{Tick: w.Tick, Phase: w.Phase.String(), Round: w.Round, Turn: w.Turn, Wind: units(w.Wind), Shells: []shell{}}
	for i := range w.Tanks {
		t := &w.Tanks[i]
		s.Tanks = append(s.Tanks, tank{units(t.Pos.X), units(t.Pos.Y), t.Angle, t.Power, t.Weapon.String(), t.Colour, t.Wins, t.Destroyed})
	}
	for _, flying := range w.Shells {
		s.Shells = append(s.Shells, shell{units(flying.Pos.X), units(flying.Pos.Y)})
	}
	return json.Marshal(s)
}
