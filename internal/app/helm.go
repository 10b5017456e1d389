package app

import (
	"image"

	"neonbreak/input"
	"neonbreak/internal/bot"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/settings"
	"neonbreak/world"
)

// reticleReach is how far ahead the reticle is when keys aim.
const reticleReach = 165 * world.One

// assistCones is how far from the player's aim each level of assist looks.
var assistCones = [...]world.Angle{
	settings.AssistLight: world.FullTurn / 32, settings.AssistStrong: world.FullTurn / 10, settings.AssistNearest: world.HalfTurn,
}

// helm turns what a player is asking for into commands.
type helm struct {
	autofire bool
	aim      world.Angle
	reticle  world.Vec

	// With touch controls the ship is flying to destination, and dashTapped
	// waits to be sent.
	flying, dashTapped bool
	destination        world.Vec
	onButton           bool
}

func (h *helm) command(intent input.Intent, prefs *settings.Settings, f *fight) world.Command {
	ship := f.me().Pos
	c := world.Command{MoveX: int8(intent.MoveX), MoveY: int8(intent.MoveY)}
	fire, assist := intent.Fire || h.autofire, prefs.AimAssist

	pointing := intent.Aimer == input.ByPointer
	if pointing {
		h.reticle = f.view.WorldAt(intent.Pointer.Col, intent.Pointer.Row)
		h.aim = h.reticle.Sub(ship).Angle()
	} else if intent.Aimer == input.ByKeys {
		h.aim = world.V(intent.AimX, intent.AimY).Angle()
	}
	if prefs.PointerOnly == settings.On {
		assist = settings.AssistNearest
	}
	aim, locked := h.aim, false
	if assist != settings.Off {
		aim, locked = bot.Assist(f.world, f.seat(), h.aim, assistCones[assist])
	}
	if assist == settings.AssistNearest {
		h.aim = aim
	}
	if !pointing || assist == settings.AssistNearest {
		h.reticle = ship.Add(aim.Vec(reticleReach))
	}
	if prefs.PointerOnly == settings.On {
		fire = locked
		h.flyTo(&c, ship)
	}

	c.Aim = aim.Heading()
	if fire {
		c.Buttons |= world.Fire
	}
	if intent.Dash || h.dashTapped {
		c.Buttons |= world.Dash
	}
	h.dashTapped = false
	return c
}

// flyTo steers for the destination, unless keys have taken over.
func (h *helm) flyTo(c *world.Command, ship world.Vec) {
	const arrived = 8 * world.One
	way := h.destination.Sub(ship)
	if h.flying = h.flying && c.MoveX == 0 && c.MoveY == 0 && !way.Within(arrived); !h.flying {
		return
	}
	h.reticle = h.destination
	nearestEighth := (way.Angle() + world.EighthTurn/2) / world.EighthTurn * world.EighthTurn
	step := nearestEighth.Vec(world.One)
	c.MoveX, c.MoveY = int8(step.X.Times(1)), int8(step.Y.Times(1))
}

// touch takes the pointer's events under touch controls, and reports whether e was one.
func (h *helm) touch(f *fight, e input.Event) bool {
	if !fromMouse(e) {
		return false
	}
	at := image.Pt(e.Col, e.Row)
	dash, pause := arenafront.TouchButtons(f.app.screen.Canvas().Size())
	if e.Kind == input.MouseDown {
		h.onButton = at.In(dash) || at.In(pause)
		h.dashTapped = at.In(dash) || e.Button == input.RightButton
		if at.In(pause) {
			f.app.interrupt()
		}
	}
	if e.Button == input.LeftButton && !h.onButton {
		me := f.me()
		h.destination, h.flying = f.world.Stage().Bounds().Grow(-me.Radius).Clamp(f.view.WorldAt(e.Col, e.Row)), true
	}
	return true
}
