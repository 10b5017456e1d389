package tanks

import (
	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// Front is the front.Front of Tanks.
type Front struct{}

// NewView is part of front.Front.
func (Front) NewView(w world.World, seat int) fx.View { return NewView(w.(*tanks.World), seat) }

// Hear is part of front.Front.
func (Front) Hear(m *sound.Mixer, w world.World, events []world.Event) {
	m.HearTanks(w.(*tanks.World), events)
}

// Help is part of front.Front.
func (Front) Help(keys *ui.Keys, _ world.World) front.Help {
	return front.Help{
		Controls: []front.Control{
			{Keys: keys.MoveNames(), Does: "angle (up, down) and power, by 1"},
			{Keys: keys.StickName(input.AimUp), Does: "the same, by 5"},
			{Keys: "left button", Does: "drag to set both at once"},
			{Keys: "wheel", Does: "power, by 1"},
			{Keys: ui.Capitalized(keys.Name(input.Dash)) + ", right button", Does: "fire"},
			{Keys: "Tab", Does: "next weapon, if you have any"},
			{Keys: "C", Does: "change your tank's colour"},
		},
		Tips: []string{
			"A blast that touches a tank destroys it, yours too.",
			"Your last shot stays as a dotted line, to correct by.",
			"A crate goes to whoever hits it.",
		},
	}
}
