package arena

import (
	"image"

	"neonbreak/input"
	"neonbreak/internal/bot"
	"neonbreak/internal/scene"
	"neonbreak/internal/settings"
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
	aim, onTarget := c.takeAim(intent)
	command.Aim = aim.Heading()
	fire := intent.Fire || s.autofire
	if c.Touch() {
		fire = onTarget
		s.flyToDestination(&command, c.ship().Pos)
	}
	if fire {
		command.Buttons |= world.Fire
	}
	if intent.Dash {
		command.Buttons |= world.Dash
	}
	if intent.Bomb && hasBombs(c.world) {
		command.Buttons |= world.Bomb
	}
	command.Buttons |= s.tapped
	s.tapped = 0
	return command
}

// takeAim moves the reticle, and returns where the gun points after any aim assist.
func (c *controller) takeAim(intent input.Intent) (aim world.Angle, onTarget bool) {
	s := &c.steering
	ship := c.ship().Pos
	switch intent.Aimer {
	case input.ByPointer:
		pointer := intent.Pointer
		offset := scene.Pt(pointer.OffsetX, pointer.OffsetY)
		s.reticle = c.view.WorldAt(scene.CellCentre(pointer.Col, pointer.Row).Plus(offset))
		s.aim = s.reticle.Sub(ship).Angle()
	case input.ByKeys:
		s.aim = world.V(intent.AimX, intent.AimY).Angle()
	}
	assist := c.Settings.AimAssist
	if c.Touch() {
		assist = settings.AssistNearest
	}
	aim = s.aim
	if assist != settings.Off {
		aim, onTarget = bot.Assist(c.world, c.Seat(), s.aim, assistCones[assist])
	}
	if assist == settings.AssistNearest {
		s.aim = aim
	}
	if intent.Aimer != input.ByPointer || assist == settings.AssistNearest {
		s.reticle = ship.Add(aim.Vec(reticleReach))
	}
	return aim, onTarget
}

// flyToDestination sets the command's move, until the ship arrives or keys take over.
func (s *steering) flyToDestination(command *world.Command, ship world.Vec) {
	const arrived = 8 * world.One
	way := s.destination.Sub(ship)
	if command.MoveX != 0 || command.MoveY != 0 || way.Within(arrived) {
		s.flying = false
	}
	if !s.flying {
		return
	}
	s.reticle = s.destination
	nearestEighth := (way.Angle() + world.EighthTurn/2) / world.EighthTurn * world.EighthTurn
	step := nearestEighth.Vec(world.One)
	command.MoveX = int8(step.X.Times(1))
	command.MoveY = int8(step.Y.Times(1))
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
		reachable := c.world.Stage().Bounds().Grow(-c.ship().Radius)
		touched := scene.CellCentre(e.Col, e.Row).Plus(scene.Pt(e.OffsetX, e.OffsetY))
		s.destination = reachable.Clamp(c.view.WorldAt(touched))
		s.flying = true
	}
}
