package push

import (
	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/push"
)

// Front is Push's front.Front.
type Front struct{}

// NewView is part of front.Front.
func (Front) NewView(w world.World, seat int) fx.View { return NewView(w.(*push.World), seat) }

// Hear is part of front.Front.
func (Front) Hear(m *sound.Mixer, w world.World, events []world.Event) {
	m.HearPush(w.(*push.World), events)
}

// Help is part of front.Front.
func (Front) Help(keys *ui.Keys, _ world.World) front.Help {
	return front.Help{
		Controls: []front.Control{
			{Keys: keys.MoveNames(), Does: "step; two at once for a diagonal"},
			{Keys: ui.Capitalized(keys.Name(input.Dash)) + ", left button", Does: "punch the cell you face"},
			{Keys: keys.StickName(input.AimUp) + ", mouse", Does: "turn without stepping"},
			{Keys: "Enter, G", Does: "start a round or stop, as host"},
			{Keys: "B, N", Does: "add or drop a bot, as the host"},
			{Keys: "C", Does: "change your skin"},
		},
		Tips: []string{
			"Punch the others into the fire, or on to each other.",
			"The dots show where they would land. Every six steps",
			"add one to your next punch. Embers are about to catch.",
			"Walls bounce you back. Ghosts can put the fire out.",
		},
	}
}
