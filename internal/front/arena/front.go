package arena

import (
	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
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
	m.HearArena(w.(*arena.World), events, shotSound)
}

// Help is part of front.Front.
func (Front) Help(keys *ui.Keys, played world.World) front.Help {
	w := played.(*arena.World)
	controls := keyControls(keys, w)
	if keys.MouseSteers {
		controls = mouseControls(keys, w)
	}
	return front.Help{Controls: controls, Tips: tipsFor(w)}
}

func keyControls(keys *ui.Keys, w *arena.World) []front.Control {
	controls := []front.Control{{Keys: keys.MoveNames(), Does: "move"}}
	if hasGun(w) {
		mouse := front.Control{Keys: "mouse, left button", Does: "aim and fire"}
		if keys.Binds(input.LeftButton) {
			mouse = front.Control{Keys: "mouse", Does: "aim"}
		}
		controls = append(controls,
			mouse,
			front.Control{Keys: keys.StickName(input.AimUp), Does: "aim and fire without a mouse"},
			front.Control{Keys: keys.AllNames(input.Autofire), Does: "autofire on or off"},
		)
	}
	controls = append(controls, keyOrClick(keys, input.Dash, input.RightButton))
	if hasBombs(w) {
		controls = append(controls, keyOrClick(keys, input.Bomb, input.MiddleButton))
	}
	return append(controls, front.Control{Keys: keys.AllNames(input.Stop), Does: "stop, if the ship drifts"})
}

func mouseControls(keys *ui.Keys, w *arena.World) []front.Control {
	controls := []front.Control{{Keys: "mouse", Does: "fly to the pointer"}}
	if hasGun(w) && !keys.GunAimsItself {
		controls = append(controls,
			front.Control{Keys: keys.MoveNames(), Does: "aim; the gun fires by itself"},
			front.Control{Keys: "two keys at once", Does: "aim between them"},
		)
	}
	controls = append(controls, keyOrClick(keys, input.Dash, input.LeftButton))
	if hasBombs(w) {
		controls = append(controls, keyOrClick(keys, input.Bomb, input.RightButton))
	}
	return controls
}

// keyOrClick names an action's keys, and the button that does the same unless it is bound.
func keyOrClick(keys *ui.Keys, action input.Action, button input.Button) front.Control {
	control := front.Control{Keys: keys.AllNames(action), Does: action.String()}
	if !keys.Binds(button) {
		sides := [...]string{input.LeftButton: "left", input.MiddleButton: "middle", input.RightButton: "right"}
		control.Does += " (or " + sides[button] + " click)"
	}
	return control
}

// mouseHints names what dashes and what bombs while the mouse steers.
func mouseHints(keys *ui.Keys) (dash, bomb string) {
	dash, bomb = "click", "right click"
	if keys.Binds(input.LeftButton) {
		dash = keys.Name(input.Dash)
	}
	if keys.Binds(input.RightButton) {
		bomb = keys.Name(input.Bomb)
	}
	return dash, bomb
}
