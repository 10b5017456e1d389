package tanks

import (
	"neonbreak/input/gamepad"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
	"neonbreak/world"
)

// HandlePad has the directions turn the dials, faster while the left shoulder is held.
func (c *controller) HandlePad(press gamepad.Press) {
	switch press.Button {
	case gamepad.A, gamepad.RightShoulder:
		c.fire()
	case gamepad.X:
		c.nextWeapon()
	case gamepad.Y:
		c.nextColour()
	default:
		step := 1
		if c.Window.Pad.Held&gamepad.LeftShoulder != 0 {
			step = coarseStep
		}
		right, down := press.Button.Vector()
		c.turnDials(-down*step, right*step)
	}
}

func (c *controller) padHints() []fx.Hint {
	hints := []fx.Hint{
		{Key: "LB", Does: "by 5"}, {Key: "Y", Does: "colour"}, {Key: "↑↓", Does: "angle"}, {Key: "←→", Does: "power"},
	}
	if c.armed {
		hints = append(hints, fx.Hint{Key: "X", Does: "weapon"})
	}
	return append(hints, fx.Hint{Key: "A", Does: "fire"}, fx.Hint{Key: "start", Does: "pause"})
}

// PadControls is part of front.Front.
func (Front) PadControls(world.World) []front.Control {
	return []front.Control{
		{Keys: "up, down", Does: "angle"},
		{Keys: "left, right", Does: "power"},
		{Keys: "LB, held", Does: "turn by 5"},
		{Keys: "A or RB", Does: "fire"},
		{Keys: "X, Y", Does: "weapon, colour"},
	}
}
