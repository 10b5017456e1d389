package arena

import (
	"slices"

	"neonbreak/input"
	"neonbreak/internal/front"
	"neonbreak/internal/fx"
	"neonbreak/internal/ui"
	"neonbreak/sound"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// Front is the shooter's front.Front.
type Front struct{}

// NewView is part of front.Front.
func (Front) NewView(w world.World, seat int) fx.View { return NewView(w.(*arena.World), seat) }

// Hear is part of front.Front.
func (Front) Hear(m *sound.Mixer, w world.World, events []world.Event) {
	m.HearArena(w.(*arena.World), events)
}

// Help is part of front.Front.
func (Front) Help(keys *ui.Keys, w world.World) front.Help {
	var bomb []front.Control
	// With no game on screen the help is for swarm, which has bombs.
	if w == nil || hasBombs(w.(*arena.World)) {
		bomb = []front.Control{{Keys: keys.AllNames(input.Bomb), Does: "bomb (or middle click)"}}
	}
	return front.Help{
		Controls: slices.Concat([]front.Control{
			{Keys: keys.MoveNames(), Does: "move"},
			{Keys: "mouse, left button", Does: "aim and fire"},
			{Keys: keys.StickName(input.AimUp), Does: "aim and fire without a mouse"},
			{Keys: keys.AllNames(input.Dash), Does: "dash (or right click)"},
		}, bomb, []front.Control{
			{Keys: keys.AllNames(input.Autofire), Does: "autofire on or off"},
			{Keys: keys.AllNames(input.Stop), Does: "stop, if the ship drifts"},
		}),
		Tips: []string{
			"Nothing can hurt you in a dash. A ring is an enemy",
			"arriving; an arrow at the edge, one out of view.",
			"Quick kills, and bullets that just miss, multiply",
			"your score. A hit or a lull resets the multiplier.",
		},
	}
}
