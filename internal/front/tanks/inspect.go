package tanks

import (
	"encoding/json"

	"neonbreak/internal/front/inspect"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

type stateJSON struct {
	Tick   int         `json:"tick"`
	Phase  string      `json:"phase"`
	Round  int         `json:"round"`
	Turn   int         `json:"turn"`
	Wind   float64     `json:"wind"`
	Tanks  []tankJSON  `json:"tanks"`
	Shells []shellJSON `json:"shells"`
}

type tankJSON struct {
	X         float64 `json:"x"`
	Y         float64 `json:"y"`
	Angle     int     `json:"angle"`
	Power     int     `json:"power"`
	Weapon    string  `json:"weapon"`
	Colour    int     `json:"colour"`
	Wins      int     `json:"wins"`
	Destroyed bool    `json:"destroyed"`
}

type shellJSON struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// Inspect is part of front.Front.
func (Front) Inspect(played world.World) ([]byte, error) {
	w := played.(*tanks.World)
	s := stateJSON{
		Tick: w.Tick, Phase: w.Phase.String(), Round: w.Round, Turn: w.Turn,
		Wind: inspect.Units(w.Wind), Shells: []shellJSON{},
	}
	for i := range w.Tanks {
		t := &w.Tanks[i]
		s.Tanks = append(s.Tanks, tankJSON{
			X: inspect.Units(t.Pos.X), Y: inspect.Units(t.Pos.Y), Angle: t.Angle, Power: t.Power,
			Weapon: t.Weapon.String(), Colour: t.Colour, Wins: t.Wins, Destroyed: t.Destroyed,
		})
	}
	for _, flying := range w.Shells {
		s.Shells = append(s.Shells, shellJSON{inspect.Units(flying.Pos.X), inspect.Units(flying.Pos.Y)})
	}
	return json.Marshal(s)
}
