package arena

import (
	"neonbreak/input"
	"neonbreak/input/gamepad"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// HandlePad has the left shoulder dash, and the right one bomb. Where there are no bombs, both dash.
func (c *controller) HandlePad(press gamepad.Press) {
	switch {
	case press.Button == gamepad.RightShoulder && hasBombs(c.world):
		c.steering.tapped |= world.Bomb
	case press.Button == gamepad.LeftShoulder || press.Button == gamepad.RightShoulder:
		c.steering.tapped |= world.Dash
	}
}

// steerByPad is steer for a gamepad. The keys and the mouse can still fire, dash and bomb.
func (c *controller) steerByPad(intent input.Intent) world.Command {
	pad := c.Window.Pad
	if !pad.Aim.Centred() {
		intent.Aimer = input.ByKeys
		intent.AimX, intent.AimY = int(pad.Aim.X), int(pad.Aim.Y)
		intent.Fire = true
	} else if !intent.Fire {
		// The aim stays where the stick left it, and does not go back to a mouse that is lying still.
		intent = input.Intent{Dash: intent.Dash, Bomb: intent.Bomb}
	}
	intent.MoveX, intent.MoveY = pad.Held.Vector()
	aim, _ := c.takeAim(intent)
	command := world.Command{
		MoveX: int8(intent.MoveX), MoveY: int8(intent.MoveY), Stick: world.Stick(pad.Move), Aim: aim.Heading(),
		Buttons: c.takeButtons(intent, intent.Fire || c.steering.autofire),
	}
	if !pad.Move.Centred() {
		intent.MoveX, intent.MoveY = pad.Move.Way()
	}
	c.coach.watch(intent, c)
	return command
}

func (c *controller) padHints() []fx.Hint {
	hints := []fx.Hint{{Key: "LB", Does: "dash"}}
	if hasBombs(c.world) {
		hints = append(hints, fx.Hint{Key: "RB", Does: "bomb"})
	}
	return append(hints, fx.Hint{Key: "start", Does: "pause"})
}

// writeForPad words the lessons for a gamepad.
func (c *coach) writeForPad() {
	c.lessons = [lessonCount]string{
		lessonMove: " 1/3  Move with the left stick ",
		lessonFire: " 2/3  The right stick aims and fires ",
		lessonDash: " 3/3  LB or LT dashes, safe from harm ",
	}
	c.reminder = " Left stick moves · right stick fires · LB dashes "
	c.unarmedReminder = " Left stick moves · LB dashes "
	c.graduation = " Ready! START leads to the menu "
}

// PadControls is part of front.Front.
func (Front) PadControls(played world.World) []front.Control {
	w := played.(*arena.World)
	controls := []front.Control{{Keys: "left stick or d-pad", Does: "move"}}
	if hasGun(w) {
		controls = append(controls, front.Control{Keys: "right stick", Does: "aim and fire"})
	}
	return append(controls,
		front.Control{Keys: "LB or LT", Does: "dash"},
		front.Control{Keys: "RB or RT", Does: "bomb, or dash if there are none"},
	)
}
