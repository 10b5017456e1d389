package tanks

import (
	"time"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/draw/scene"
	"neonbreak/internal/front"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// coarseStep is how far the aim keys turn a dial. The moving keys turn it by one.
const coarseStep = 5

// dialTurns is what each direction key does to the dials.
var dialTurns = map[input.Action]struct{ angle, power int }{
	input.MoveUp: {1, 0}, input.MoveDown: {-1, 0}, input.MoveLeft: {0, -1}, input.MoveRight: {0, 1},
	input.AimUp: {coarseStep, 0}, input.AimDown: {-coarseStep, 0},
	input.AimLeft: {0, -coarseStep}, input.AimRight: {0, coarseStep},
}

// controller is the front.Controller of Tanks.
type controller struct {
	front.Context
	world *tanks.World
	view  *View

	// wanted is the dials as the player has set them on this turn. The world
	// follows by one choice a tick, and firing waits until it has.
	wanted tanks.Dials
	turn   int
	firing bool
	// triggeredAt is when a firing key was last heard.
	triggeredAt time.Time
	// dragging is set while the button that went down on the field is held.
	dragging bool
	// armed is whether the tank had any special weapon when the hints were written.
	armed bool
}

// NewController is part of front.Front.
func (Front) NewController(context front.Context, _ front.Controller) front.Controller {
	c := &controller{Context: context, world: context.World.(*tanks.World), view: context.View.(*View)}
	c.Update()
	return c
}

// tankIndex follows the turn when two people share the keyboard.
func (c *controller) tankIndex() int { return c.world.TankOf(c.Seat()) }

func (c *controller) tank() *tanks.Tank { return &c.world.Tanks[c.tankIndex()] }

func (c *controller) rival() *tanks.Tank { return &c.world.Tanks[1-c.tankIndex()] }

func (c *controller) aiming() bool {
	return c.world.Phase == tanks.Aiming && c.world.Turn == c.tankIndex()
}

// adjustable reports whether the dials can still be turned for this shot.
func (c *controller) adjustable() bool { return c.aiming() && !c.firing }

func (c *controller) Update() {
	if c.turn != c.world.Turns {
		c.turn = c.world.Turns
		c.wanted = c.tank().Dials
		c.firing = false
	} else if !c.aiming() {
		// Only the colour can be changed out of turn.
		colour := c.wanted.Colour
		c.wanted = c.tank().Dials
		c.wanted.Colour = colour
	}
	if c.wanted.Colour == c.rival().Colour {
		c.wanted.Colour = c.tank().Colour
	}
	if c.armed != c.tank().Armed() {
		c.armed = !c.armed
		c.Window.Relayout()
	}
}

// fire ignores the repeats of a key that has been held since an earlier turn.
func (c *controller) fire() {
	repeat := c.Window.Now.Sub(c.triggeredAt) < 2*input.LongestInterval
	c.triggeredAt = c.Window.Now
	if c.aiming() && !repeat {
		c.firing = true
	}
}

func (c *controller) nextColour() {
	c.wanted.Colour = ui.Cycle(c.wanted.Colour, 1, tanks.Colours)
	if c.wanted.Colour == c.rival().Colour {
		c.wanted.Colour = ui.Cycle(c.wanted.Colour, 1, tanks.Colours)
	}
}

func (c *controller) nextWeapon() {
	if !c.adjustable() {
		return
	}
	// The loop ends, since every tank has the plain shell.
	for {
		c.wanted.Weapon = (c.wanted.Weapon + 1) % tanks.WeaponCount
		if c.tank().Has(c.wanted.Weapon) {
			return
		}
	}
}

func (c *controller) setDials(angle, power int) {
	if c.adjustable() {
		c.wanted.Angle = max(0, min(tanks.MostAngle, angle))
		c.wanted.Power = max(0, min(tanks.MostPower, power))
	}
}

func (c *controller) turnDials(angle, power int) {
	c.setDials(c.wanted.Angle+angle, c.wanted.Power+power)
}

func (c *controller) Handle(e input.Event) bool {
	rightClick := e.Kind == input.MouseDown && e.Button == input.RightButton
	enter := e.Kind == input.KeyDown && e.Key == input.Enter
	turn, turnsDial := dialTurns[c.Window.Keys.Action(e)]
	switch {
	case rightClick || enter || c.FiresOnce(e):
		c.fire()
	case ui.FromMouse(e):
		c.handleMouse(e)
	case e.Kind == input.WheelUp:
		c.turnDials(0, 1)
	case e.Kind == input.WheelDown:
		c.turnDials(0, -1)
	case e.Typed() && turnsDial:
		c.turnDials(turn.angle, turn.power)
	case e.Kind != input.KeyDown || !c.Window.Keys.Unbound(e):
		return false
	case e.Key == input.Tab:
		c.nextWeapon()
	case e.Is('c'):
		c.nextColour()
	}
	return true
}

// handleMouse aims for as long as a button that went down on the field is held.
func (c *controller) handleMouse(e input.Event) {
	at, onField := c.view.FieldAt(scene.CellCentre(e.Col, e.Row).Plus(scene.Pt(e.OffsetX, e.OffsetY)))
	held := e.Kind == input.MouseDown && onField || e.Kind == input.MouseMove && c.dragging
	c.dragging = held && e.Button == input.LeftButton
	if c.dragging {
		c.aimAt(at)
	}
	if weapon, named := c.view.WeaponAt(e.Col, e.Row); named && ui.Clicked(e) && c.adjustable() {
		c.wanted.Weapon = weapon
	}
}

// aimAt puts the tip of the guide as near to a point as the dials allow.
func (c *controller) aimAt(p world.Vec) {
	const degreesPerTurn = 360
	way := p.Sub(c.tank().Turret())
	// The second tank faces left.
	if c.tankIndex() == 1 {
		way.X = -way.X
	}
	way = world.Vec{X: max(0, way.X), Y: max(0, way.Y)}
	angle := world.Ratio(int(way.Angle()), world.FullTurn).Times(degreesPerTurn)
	c.setDials(angle, way.Len().Div(FullDraw).Times(tanks.MostPower))
}

func (c *controller) Command(input.Intent) world.Command {
	command := world.Command{Choice: c.tank().Choice(c.wanted)}
	if c.firing && command.Choice == 0 && c.aiming() {
		command.Choice = tanks.ChooseFire
	}
	return command
}

func (c *controller) IdleCommand() world.Command {
	c.dragging = false
	return world.Command{}
}

func (c *controller) WriteHints(o *fx.Overlay) {
	if c.Window.Pad.InHand {
		o.Hints = c.padHints()
		return
	}
	keys := &c.Window.Keys
	hints := []fx.Hint{
		{Key: keys.StickName(input.AimUp), Does: "by 5"},
		{Key: "c", Does: "colour", Act: c.nextColour},
		{Key: "↑↓", Does: "angle"},
		{Key: "←→", Does: "power"},
	}
	if c.armed {
		hints = append(hints, fx.Hint{Key: "tab", Does: "weapon", Act: c.nextWeapon})
	}
	hints = append(hints, fx.Hint{Key: keys.Name(input.Dash), Does: "fire", Act: c.fire})
	o.Hints = append(hints, o.Hints...)
}

func (c *controller) FillOverlay(o *fx.Overlay) {
	if !c.InControl() {
		return
	}
	if c.rival().Away {
		o.Caption = " Your rival has a minute to reconnect "
	} else if c.aiming() && c.world.Round == 1 && c.tank().Shots == 0 {
		o.Caption = " Arrows or drag to aim · C changes colour "
	}
}

func (c *controller) PlayerName(seat int) string { return c.view.NameOf(seat) }
