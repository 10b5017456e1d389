package app

import (
	"fmt"
	"slices"
	"time"

	"neonbreak/input"
	"neonbreak/internal/format"
	tanksfront "neonbreak/internal/front/tanks"
	"neonbreak/internal/fx"
	"neonbreak/world"
	"neonbreak/world/tanks"
)

// coarseStep is how far the aim keys turn a dial. The moving keys turn it by one.
const coarseStep = 5

// gunnery is the driver of Tanks.
type gunnery struct {
	*play
	world *tanks.World
	view  *tanksfront.View

	// wanted is the dials as the player has set them on a turn. The world follows
	// a choice a tick, and firing waits for it.
	wanted tanks.Dials
	turn   int
	firing bool
	// triggeredAt is when a firing key was last heard.
	triggeredAt time.Time
	// dragging is set while the button that went down on the field is held.
	dragging bool
	armed    bool
}

func newGunnery(p *play) driver {
	d := &gunnery{play: p, world: p.stage.world.(*tanks.World), view: p.stage.view.(*tanksfront.View)}
	d.update()
	return d
}

func (d *gunnery) tank() int { return d.world.TankOf(d.seat()) }

func (d *gunnery) me() *tanks.Tank { return &d.world.Tanks[d.tank()] }

func (d *gunnery) aiming() bool { return d.world.Phase == tanks.Aiming && d.world.Turn == d.tank() }

// adjustable reports whether the dials can still be turned for this shot.
func (d *gunnery) adjustable() bool { return d.aiming() && !d.firing }

func (d *gunnery) update() {
	colour, taken := d.wanted.Colour, d.world.Tanks[1-d.tank()].Colour
	if d.turn != d.world.Turns {
		d.turn, d.wanted, d.firing = d.world.Turns, d.me().Dials, false
	} else if !d.aiming() {
		d.wanted = d.me().Dials
		d.wanted.Colour = colour
	}
	if d.wanted.Colour == taken {
		d.wanted.Colour = d.me().Colour
	}
	if armed := d.me().Armed(); armed != d.armed {
		d.armed = armed
		d.app.relayout()
	}
}

// fire ignores the repeats of a key that has been held since an earlier turn.
func (d *gunnery) fire() {
	repeat := d.app.now.Sub(d.triggeredAt) < 2*input.LongestInterval
	d.firing, d.triggeredAt = d.firing || d.aiming() && !repeat, d.app.now
}

func (d *gunnery) nextColour() {
	for d.wanted.Colour = cycle(d.wanted.Colour, 1, tanks.Colours); d.wanted.Colour == d.world.Tanks[1-d.tank()].Colour; {
		d.wanted.Colour = cycle(d.wanted.Colour, 1, tanks.Colours)
	}
}

func (d *gunnery) nextWeapon() {
	for d.adjustable() {
		if d.wanted.Weapon = (d.wanted.Weapon + 1) % tanks.WeaponCount; d.me().Has(d.wanted.Weapon) {
			return
		}
	}
}

func (d *gunnery) set(angle, power int) {
	if d.adjustable() {
		d.wanted.Angle, d.wanted.Power = max(0, min(tanks.MostAngle, angle)), max(0, min(tanks.MostPower, power))
	}
}

func (d *gunnery) handle(e input.Event) bool {
	action := d.app.bindings.Action(e)
	switch {
	case e.Kind == input.MouseDown && e.Button == input.RightButton, d.app.fires(e), e.Kind == input.KeyDown && e.Key == input.Enter:
		d.fire()
	case fromMouse(e):
		d.point(e)
	case e.Kind == input.WheelUp:
		d.set(d.wanted.Angle, d.wanted.Power+1)
	case e.Kind == input.WheelDown:
		d.set(d.wanted.Angle, d.wanted.Power-1)
	case e.Typed() && action <= input.AimRight:
		step, direction := 1, action
		if action >= input.AimUp {
			step, direction = coarseStep, action-input.AimUp
		}
		turn := [...][2]int{input.MoveUp: {1, 0}, input.MoveLeft: {0, -1}, input.MoveDown: {-1, 0}, input.MoveRight: {0, 1}}[direction]
		d.set(d.wanted.Angle+step*turn[0], d.wanted.Power+step*turn[1])
	case e.Kind != input.KeyDown || action != input.ActionCount:
		return false
	case e.Key == input.Tab:
		d.nextWeapon()
	case e.Is('c'):
		d.nextColour()
	}
	return true
}

// point aims for as long as a button that went down on the field is held.
func (d *gunnery) point(e input.Event) {
	at, onField := d.view.FieldAt(e.Col, e.Row)
	held := e.Kind == input.MouseDown && onField || e.Kind == input.MouseMove && d.dragging
	if d.dragging = held && e.Button == input.LeftButton; d.dragging {
		d.aimAt(at)
	}
	if weapon, named := d.view.WeaponAt(e.Col, e.Row); named && clicked(e) && d.adjustable() {
		d.wanted.Weapon = weapon
	}
}

// aimAt puts the tip of the guide as near to a point as the dials allow.
func (d *gunnery) aimAt(p world.Vec) {
	way := p.Sub(d.me().Turret())
	if d.tank() == 1 {
		way.X = -way.X
	}
	way = world.Vec{X: max(0, way.X), Y: max(0, way.Y)}
	d.set(world.Ratio(int(way.Angle()), world.FullTurn).Times(360), way.Len().Div(tanksfront.FullDraw).Times(tanks.MostPower))
}

func (d *gunnery) command(input.Intent) world.Command {
	c := world.Command{Choice: d.me().Choice(d.wanted)}
	if d.firing && c.Choice == 0 && d.aiming() {
		c.Choice = tanks.ChooseFire
	}
	return c
}

func (d *gunnery) rest() world.Command {
	d.dragging = false
	return world.Command{}
}

func (d *gunnery) write(o *fx.Overlay) {
	a := d.app
	hints := []fx.Hint{
		{Key: a.stickName(input.AimUp), Does: "by 5"}, {Key: "c", Does: "colour", Act: d.nextColour},
		{Key: "↑↓", Does: "angle"}, {Key: "←→", Does: "power"},
	}
	if d.armed {
		hints = append(hints, fx.Hint{Key: "tab", Does: "weapon", Act: d.nextWeapon})
	}
	o.Hints = slices.Concat(hints, []fx.Hint{{Key: a.keyName(input.Dash), Does: "fire", Act: d.fire}}, o.Hints)
}

func (d *gunnery) dress(o *fx.Overlay, inControl bool) {
	switch {
	case !inControl:
	case d.world.Tanks[1-d.tank()].Away:
		o.Caption = " Your rival is cut off, and has a minute to come back "
	case d.aiming() && d.world.Round == 1 && d.me().Shots == 0:
		o.Caption = " Aim with the arrows, or drag · C changes your colour "
	}
}

func (d *gunnery) nameOf(seat int) string { return d.view.NameOf(seat) }

func (d *gunnery) help() manual {
	a := d.app
	return manual{
		keys: [][2]string{
			{a.moveKeys(), "angle (up, down) and power, by 1"},
			{a.stickName(input.AimUp), "the same, by 5"},
			{"left button", "drag to set both at once"},
			{"wheel", "power, by 1"},
			{capitalized(a.keyName(input.Dash)) + ", right button", "fire"},
			{"Tab", "next weapon, if you have any"},
			{"C", "change your tank's colour"},
		},
		tips: []string{
			"A blast that touches a tank destroys it, yours too.",
			"Your last shot stays as a dotted line, to correct by.",
			"A crate goes to whoever hits it.",
		},
	}
}

func (d *gunnery) results() screenOnStack {
	w := d.world
	var table []standing
	for tank := range w.Tanks {
		table = append(table, standing{d.view.NameOf(tank), d.view.HueOf(tank), w.Tanks[tank].Wins})
	}
	mine := !d.stage.spectating && w.Spec.Rival != tanks.Friend
	won, title := !d.stage.spectating && (!mine || w.Winner == d.tank()), format.Upper(d.view.NameOf(w.Winner))+" WINS"
	if mine && won {
		title = "YOU WIN"
	}
	var notes []string
	if w.Forfeit {
		notes = append(notes, d.view.NameOf(1-w.Winner)+" left, and forfeits")
	} else if beaten := either(w.Winner == 0, tanks.Rungs, w.Rung); w.Spec.Rival == tanks.Ladder {
		notes = append(notes, fmt.Sprintf("%d of the ladder's %d bots beaten", beaten, tanks.Rungs))
	}
	return newVerdict(d.play, title, won, table, notes...)
}
