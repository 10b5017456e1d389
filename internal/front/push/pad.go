package push

import (
	"neonbreak/input"
	"neonbreak/input/gamepad"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
	"neonbreak/world"
	"neonbreak/world/push"
)

// waitingKeys are the keys of the waiting room that a pad's buttons stand for.
var waitingKeys = map[gamepad.Buttons]input.Key{gamepad.A: input.Enter, gamepad.X: 'b', gamepad.Y: 'n', gamepad.B: 'c'}

// HandlePad has the shoulders punch, and A too once the round has begun.
func (c *controller) HandlePad(press gamepad.Press) {
	waitingKey, inWaitingRoom := waitingKeys[press.Button]
	switch {
	case c.player().State == push.Picking && !c.skinConfirmed:
		if e, isKey := ui.PadKey(press); isKey {
			c.handlePicker(e)
		}
	case c.world.Phase == push.Waiting && inWaitingRoom:
		c.handleWaitingRoom(input.Event{Kind: input.KeyDown, Key: waitingKey})
	case press.Button&(gamepad.A|gamepad.LeftShoulder|gamepad.RightShoulder) != 0:
		c.punch = true
	}
}

// withPad has the d-pad or the left stick walk, and the right stick turn.
func withPad(intent input.Intent, pad gamepad.State) input.Intent {
	if pad.Held&gamepad.Directions != 0 {
		intent.MoveX, intent.MoveY = pad.Held.Vector()
	} else if !pad.Move.Centred() {
		intent.MoveX, intent.MoveY = pad.Move.Way()
	}
	if !pad.Aim.Centred() {
		intent.AimX, intent.AimY = pad.Aim.Way()
		intent.Aimer = input.ByKeys
		intent.Fire = true
	}
	return intent
}

func (c *controller) padHints() []fx.Hint {
	hints := []fx.Hint{{Key: "RB", Does: "punch"}, {Key: "start", Does: "pause"}}
	if c.world.Phase != push.Waiting || c.player().State == push.Picking {
		return hints
	}
	return append(hints,
		fx.Hint{Key: "B", Does: "skin"}, fx.Hint{Key: "Y", Does: "drop bot"},
		fx.Hint{Key: "X", Does: "add bot"}, fx.Hint{Key: "A", Does: "start"})
}

// PadControls is part of front.Front.
func (Front) PadControls(world.World) []front.Control {
	return []front.Control{
		{Keys: "left stick or d-pad", Does: "step"},
		{Keys: "right stick", Does: "turn"},
		{Keys: "A or a shoulder", Does: "punch"},
	}
}
