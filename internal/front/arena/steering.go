package arena

import (
	"image"

	"neonbreak/input"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/save/settings"
	"neonbreak/world"
)

// reticleReach is how far ahead the reticle is when keys aim.
const reticleReach = 165 * world.One

// assistCones is how far from the player's aim each level of assist looks.
var assistCones = [...]world.Angle{
	settings.AssistLight:   world.FullTurn / 32,
	settings.AssistStrong:  world.FullTurn / 10,
	settings.AssistNearest: world.HalfTurn,
}

// steering is what the controller remembers between one command and the next.
type steering struct {
	autofire bool
	aim      world.Angle
	reticle  world.Vec
	turret   turret

	// The rest is for touch controls. While flying is set, the ship heads for destination.
	flying      bool
	destination world.Vec
	// tapped waits to be sent. onButton is set if the last press was on a button.
	tapped   world.Buttons
	onButton bool
}

// steer turns what the player is asking for into a command.
func (c *controller) steer(intent input.Intent) world.Command {
	s := &c.steering
	command := world.Command{MoveX: int8(intent.MoveX), MoveY: int8(intent.MoveY)}
	// A dash is meant to go through danger, so it takes no safer reading of the controls.
	dashing := intent.Dash || c.ship().Dash > 0
	if !dashing {
		doubt := bot.KeyDoubt{X: intent.DoubtX, Y: intent.DoubtY, OlderY: intent.OlderY}
		command = bot.SafestReading(c.world, c.Seat(), command, doubt)
	}
	aim, onTarget := c.takeAim(intent)
	command.Aim = aim.Heading()
	fire := intent.Fire || s.autofire
	if c.Touch() {
		fire = onTarget
		c.flyToDestination(&command)
	}
	if c.mouseSteers() {
		fire = true
		if intent.Pointing {
			c.flyTo(&command, c.pointedAt(intent.Pointer))
		}
		wholeCell := intent.Pointer.OffsetX == 0 && intent.Pointer.OffsetY == 0
		if intent.Pointing && wholeCell && !dashing {
			command = bot.SafestGoal(c.world, c.Seat(), command, c.halfCell())
		}
	}
	command.Buttons |= c.takeButtons(intent, fire)
	return command
}

// takeButtons includes those that were waiting to be sent.
func (c *controller) takeButtons(intent input.Intent, fire bool) world.Buttons {
	buttons := c.steering.tapped
	c.steering.tapped = 0
	if fire {
		buttons |= world.Fire
	}
	if intent.Dash {
		buttons |= world.Dash
	}
	if intent.Bomb && hasBombs(c.world) {
		buttons |= world.Bomb
	}
	return buttons
}

// takeAim moves the reticle, and returns where the gun points after any aim assist.
func (c *controller) takeAim(intent input.Intent) (aim world.Angle, onTarget bool) {
	s := &c.steering
	ship := c.ship().Pos
	if c.mouseSteers() {
		intent.Aimer = input.ByKeys
	}
	switch intent.Aimer {
	case input.ByPointer:
		s.reticle = c.pointedAt(intent.Pointer)
		s.aim = s.reticle.Sub(ship).Angle()
	case input.ByKeys:
		s.aim = world.V(intent.AimX, intent.AimY).Angle()
	}
	assist := c.assist()
	aim = s.aim
	if intent.Aimer == input.ByKeys && !c.Window.Pad.InHand && assist != settings.AssistNearest {
		aim = s.turret.track(c.world, c.Seat(), s.aim, trackingFor(intent.AimGuessed, c.mouseSteers()))
	}
	if assist != settings.AssistOff {
		aim, onTarget = bot.Assist(c.world, c.Seat(), aim, assistCones[assist])
	}
	if assist == settings.AssistNearest {
		s.aim = aim
	}
	if intent.Aimer != input.ByPointer || assist == settings.AssistNearest {
		s.reticle = ship.Add(aim.Vec(reticleReach))
	}
	return aim, onTarget
}

// pointedAt is the place in the world that is under the pointer.
func (c *controller) pointedAt(pointer input.Pointer) world.Vec {
	offset := scene.Pt(pointer.OffsetX, pointer.OffsetY)
	return c.view.WorldAt(scene.CellCentre(pointer.Col, pointer.Row).Plus(offset))
}

// halfCell is the way in the world from the corner of a cell to its middle.
func (c *controller) halfCell() world.Vec {
	return c.view.WorldAt(scene.CellCentre(0, 0)).Sub(c.view.WorldAt(scene.Point{}))
}

// flyTo has a command fly the ship as near to a place as it can get.
func (c *controller) flyTo(command *world.Command, place world.Vec) {
	command.Buttons |= world.FlyTo
	command.Goal = c.world.Stage().Bounds().Grow(-c.ship().Radius).Clamp(place).Spot()
}

// flyToDestination follows the last touch, until the ship arrives or keys take over.
func (c *controller) flyToDestination(command *world.Command) {
	const arrived = 2 * world.One
	s := &c.steering
	if command.Move() != (world.Vec{}) {
		s.flying = false
	}
	if !s.flying {
		return
	}
	c.flyTo(command, s.destination)
	s.reticle = command.Goal.Vec()
	s.flying = !s.reticle.Sub(c.ship().Pos).Within(arrived)
}

// handleTouch takes one of the pointer's events under touch controls.
func (c *controller) handleTouch(e input.Event) {
	s := &c.steering
	at := image.Pt(e.Col, e.Row)
	dash, pause := TouchButtons(c.Window.Cols, c.Window.Rows)
	if e.Kind == input.MouseDown {
		onBomb := at.In(bombButton(dash)) && hasBombs(c.world)
		s.onButton = at.In(dash) || at.In(pause) || onBomb
		if at.In(dash) || e.Button == input.RightButton {
			s.tapped |= world.Dash
		}
		if onBomb {
			s.tapped |= world.Bomb
		}
		if at.In(pause) {
			c.OpenPause()
		}
	}
	if e.Button == input.LeftButton && !s.onButton {
		s.destination = c.pointedAt(input.Pointer{Col: e.Col, Row: e.Row, OffsetX: e.OffsetX, OffsetY: e.OffsetY})
		s.flying = true
	}
}
