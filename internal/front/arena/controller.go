package arena

import (
	"fmt"
	"slices"

	"neonbreak/input"
	"neonbreak/internal/app/ui"
	"neonbreak/internal/draw/fx"
	"neonbreak/internal/front"
	"neonbreak/internal/save/settings"
	"neonbreak/world"
	"neonbreak/world/arena"
)

// controller is the shooter's front.Controller.
type controller struct {
	front.Context
	world    *arena.World
	view     *View
	steering steering
	coach    coach
}

// NewController is part of front.Front. Autofire and what has been learned carry over from the last game.
// A player who returns to a seat has the autofire that they left it with.
func (Front) NewController(context front.Context, previous front.Controller) front.Controller {
	c := &controller{Context: context, world: context.World.(*arena.World), view: context.View.(*View)}
	c.steering.autofire = c.Settings.Autofire
	if last, ok := previous.(*controller); ok {
		c.steering.autofire = last.steering.autofire
		c.coach = last.coach
	}
	if on, returning := c.Session.Autofire(); returning && !c.Spectating() {
		c.steering.autofire = on
	}
	c.Session.SetAutofire(c.steering.autofire)
	c.Window.Controls.SetPointerFlies(c.mouseSteers())
	return c
}

func (c *controller) ship() *arena.Player { return &c.world.Players[c.Seat()] }

// mouseSteers reports whether the ship flies to the pointer. It can change in the middle of a game.
func (c *controller) mouseSteers() bool {
	return c.Window.Keys.MouseSteers && !c.Spectating() && !c.Window.Pad.InHand
}

// assist is the help with aiming that puts a run on the assisted board.
func (c *controller) assist() settings.Assist {
	if c.Touch() || c.Window.Keys.GunAimsItself {
		return settings.AssistNearest
	}
	return c.Settings.AimAssist
}

// hasBombs reports whether a level gives bombs, at the start or later.
func hasBombs(w *arena.World) bool { return w.Spec.Ship.Bombs > 0 || w.Spec.Rules.FirstBomb > 0 }

func hasGun(w *arena.World) bool { return !w.Spec.Rules.Unarmed }

func (c *controller) Handle(e input.Event) bool {
	if c.Window.Keys.Pressed(e, input.Autofire) && !c.mouseSteers() {
		c.steering.autofire = !c.steering.autofire
		c.Session.SetAutofire(c.steering.autofire)
		c.Window.Relayout()
	}
	if c.Touch() && ui.FromMouse(e) {
		c.handleTouch(e)
		return true
	}
	return false
}

func (c *controller) Command(intent input.Intent) world.Command {
	if c.assist() != settings.AssistOff {
		c.Session.MarkAssisted()
	}
	if c.Window.Pad.InHand {
		return c.steerByPad(intent)
	}
	c.coach.watch(intent, c)
	return c.steer(intent)
}

func (c *controller) IdleCommand() world.Command {
	c.steering.flying = false
	return world.Command{Aim: c.steering.aim.Heading()}
}

func (c *controller) Update() {
	c.Window.Controls.SetPointerFlies(c.mouseSteers())
	// A party's offer is timed, so it does not wait behind the menu.
	offered := slices.ContainsFunc(c.Events(), func(e world.Event) bool { return e.Kind == arena.EventOffer })
	if offered && !c.Solo() {
		c.ClosePause()
	}
	if slices.ContainsFunc(c.Events(), choseRepair) {
		c.Window.Notify(fmt.Sprintf("Repaired to %d HP", c.ship().HP))
	}
	if c.world.Phase == arena.Choosing && c.OnTop() && !c.Spectating() && !c.ship().Spare {
		c.Window.Push(newChoiceScreen(c))
	}
}

// choseRepair is for the one route that has no screen to show for itself.
func choseRepair(e world.Event) bool {
	return e.Kind == arena.EventRoute && arena.Route(e.Value) == arena.RepairRoute
}

func (c *controller) WriteHints(o *fx.Overlay) {
	// A click is a shot or a dash, so no hint is a button.
	for i := range o.Hints {
		o.Hints[i].Act = nil
	}
	dash, bomb := c.Window.Keys.Name(input.Dash), c.Window.Keys.Name(input.Bomb)
	if c.mouseSteers() {
		dash, bomb = mouseHints(&c.Window.Keys)
	}
	if hasBombs(c.world) {
		o.Hints = slices.Insert(o.Hints, 0, fx.Hint{Key: bomb, Does: "bomb"})
	}
	o.Hints = slices.Insert(o.Hints, 0, fx.Hint{Key: dash, Does: "dash"})
	if c.Touch() {
		o.Hints = nil
	}
	if c.steering.autofire && !c.mouseSteers() && hasGun(c.world) {
		o.Status = append(o.Status, "AUTO")
	}
	// In a narrower window the opening line has no room for the bomb.
	const roomForBomb = 60
	c.coach.write(&c.Window.Keys, c.Touch(), hasBombs(c.world) && c.Window.Cols >= roomForBomb)
	if c.Window.Pad.InHand {
		o.Hints = c.padHints()
		c.coach.writeForPad()
	}
}

func (c *controller) FillOverlay(o *fx.Overlay) {
	inControl := c.InControl()
	o.Touch = inControl && c.Touch()
	o.Full = c.Spectating() && c.world.Phase == arena.Choosing
	o.PointerFlies = c.mouseSteers()
	o.Lesson = c.Mode().Tutorial
	o.Reticle = c.steering.reticle
	o.ShowReticle = inControl && hasGun(c.world)
	if o.Touch {
		// Here the reticle marks where the ship is flying to.
		o.ShowReticle = c.steering.flying
	}
	switch {
	case c.world.Waiting():
		o.Caption = " Waiting for a partner to reconnect "
	case inControl && c.ship().Spare:
		o.Caption = " You join at the next break in the fight "
	case inControl && !c.ship().Alive():
		o.Caption = " A partner can revive you by flying close "
	case inControl && o.Lesson:
		o.Caption = c.coach.nextLesson()
	case inControl:
		o.Caption = c.coach.advise(c.world)
	}
}

func (c *controller) PlayerName(seat int) string {
	if c.world.Players[seat].Spare {
		return ""
	}
	return c.view.NameOf(seat)
}

func (c *controller) Results() ui.Screen { return newResultsScreen(c) }
