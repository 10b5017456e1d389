package arena

import (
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
func (Front) Help(keys *ui.Keys, played world.World) front.Help {
	w := played.(*arena.World)
	controls := keyControls(keys, hasBombs(w))
	if keys.MouseSteers {
		controls = mouseControls(keys, hasBombs(w))
	}
	return front.Help{Controls: controls, Tips: tipsFor(w)}
}

func keyControls(keys *ui.Keys, bombs bool) []front.Control {
	controls := []front.Control{
		{Keys: keys.MoveNames(), Does: "move"},
		{Keys: "mouse, left button", Does: "aim and fire"},
		{Keys: keys.StickName(input.AimUp), Does: "aim and fire without a mouse"},
		{Keys: keys.AllNames(input.Dash), Does: "dash (or right click)"},
	}
	if bombs {
		controls = append(controls, front.Control{Keys: keys.AllNames(input.Bomb), Does: "bomb (or middle click)"})
	}
	return append(controls,
		front.Control{Keys: keys.AllNames(input.Autofire), Does: "autofire on or off"},
		front.Control{Keys: keys.AllNames(input.Stop), Does: "stop, if the ship drifts"},
	)
}

func mouseControls(keys *ui.Keys, bombs bool) []front.Control {
	controls := []front.Control{
		{Keys: "mouse", Does: "fly to the pointer"},
		{Keys: keys.MoveNames(), Does: "aim; the gun fires by itself"},
		{Keys: "two keys at once", Does: "aim between them"},
		{Keys: keys.AllNames(input.Dash), Does: "dash (or left click)"},
	}
	if bombs {
		controls = append(controls, front.Control{Keys: keys.AllNames(input.Bomb), Does: "bomb (or right click)"})
	}
	return controls
}
