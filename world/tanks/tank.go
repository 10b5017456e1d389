package tanks

import "neonbreak/world"

// The size of a tank, and the ends of its dials.
const (
	TankWidth    = 6 * world.One
	tankHeight   = 3 * world.One
	turretHeight = 2 * world.One
	MostAngle    = 90
	MostPower    = 100
	// Colours is how many there are to choose from.
	Colours = 6
)

// The choices of a Command. All but ChooseFire are the first of a run, to which a value is added.
const (
	ChooseFire   = 1
	ChooseAngle  = ChooseFire + 1
	ChoosePower  = ChooseAngle + MostAngle + 1
	ChooseColour = ChoosePower + MostPower + 1
	ChooseWeapon = ChooseColour + Colours
)

// Dials is what a player sets.
type Dials struct {
	// Angle is degrees above the horizontal, towards the other tank. Power is a percentage.
	Angle, Power int
	Weapon       Weapon
	Colour       int
}

// Choice is one that brings the dials nearer to those wanted, or zero if they are there.
func (d Dials) Choice(wanted Dials) uint8 {
	switch {
	case d.Weapon != wanted.Weapon:
		return ChooseWeapon + uint8(wanted.Weapon)
	case d.Colour != wanted.Colour:
		return uint8(ChooseColour + wanted.Colour)
	case d.Angle != wanted.Angle && abs(d.Angle-wanted.Angle) >= abs(d.Power-wanted.Power):
		return uint8(ChooseAngle + wanted.Angle)
	case d.Power != wanted.Power:
		return uint8(ChoosePower + wanted.Power)
	}
	return 0
}

func abs(n int) int { return max(n, -n) }

// Trace is the path of a shell, as dots.
type Trace struct {
	Dots  [128]world.Vec
	Count int
}

// Tank is one side.
type Tank struct {
	Dials
	// Pos is the middle of its underside.
	Pos       world.Vec
	Destroyed bool
	// Away is set while its player is cut off.
	Away bool
	Wins int
	// Stock counts each weapon but the plain shell, which never runs out.
	Stock [WeaponCount]int
	// Shots counts this round's. Trace is the latest, and Landed where it first came down.
	Shots  int
	Trace  Trace
	Landed world.Vec

	speed world.Fixed
}

// Has reports whether the tank can fire a weapon.
func (t *Tank) Has(weapon Weapon) bool { return weapon == Plain || t.Stock[weapon] > 0 }

// Armed reports whether it has anything but the plain shell.
func (t *Tank) Armed() bool { return t.Stock != [WeaponCount]int{} }

// Turret is where shells start.
func (t *Tank) Turret() world.Vec { return t.Pos.Add(world.Vec{Y: turretHeight}) }

func (t *Tank) box() world.Rect { return boxOn(t.Pos, TankWidth, tankHeight) }

func boxOn(base world.Vec, width, height world.Fixed) world.Rect {
	return world.Rect{Min: base.Sub(world.Vec{X: width / 2}), Max: base.Add(world.Vec{X: width / 2, Y: height})}
}

func touches(box world.Rect, centre world.Vec, radius world.Fixed) bool {
	return box.Clamp(centre).Sub(centre).Within(radius)
}

// Barrel is the direction in which a tank points, with y up.
func (w *World) Barrel(tank int) world.Vec {
	way := world.Degrees(w.Tanks[tank].Angle).Vec(world.One)
	if tank == 1 {
		way.X = -way.X
	}
	return way
}

// applyCommand accepts a change of colour at any time, and other choices only on the tank's turn.
func (w *World) applyCommand(tank int, c world.Command) {
	t := &w.Tanks[tank]
	choice := int(c.Choice)
	if colour := choice - ChooseColour; colour >= 0 && colour < Colours && colour != w.Tanks[1-tank].Colour {
		t.Colour = colour
		w.emit(EventSwitch, tank, t.Pos, 0)
	}
	if w.Phase != Aiming || w.Turn != tank {
		return
	}
	switch weapon := Weapon(choice - ChooseWeapon); {
	case choice >= ChooseAngle && choice < ChoosePower:
		t.Angle = choice - ChooseAngle
		w.emit(EventDial, tank, t.Pos, t.Angle)
	case choice >= ChoosePower && choice < ChooseColour:
		t.Power = choice - ChoosePower
		w.emit(EventDial, tank, t.Pos, t.Power)
	case choice >= ChooseWeapon && weapon < WeaponCount && t.Has(weapon):
		t.Weapon = weapon
		w.emit(EventSwitch, tank, t.Pos, 0)
	case choice == ChooseFire:
		w.fire()
	}
}

// FullSpeed is that of a shell at full power, which at 70° crosses the whole field.
func (s *Spec) FullSpeed() world.Fixed {
	const angle = 70
	return Width.Mul(s.Gravity).Div(world.Degrees(2 * angle).Sin()).Sqrt()
}

func (w *World) fire() {
	t := &w.Tanks[w.Turn]
	speed := w.Spec.FullSpeed().Mul(world.Ratio(t.Power, MostPower))
	w.Shells.Add(Shell{Pos: t.Turret(), Velocity: w.Barrel(w.Turn).Scale(speed), Weapon: t.Weapon, traced: true})
	w.Phase = Flying
	w.Timer = afterShot
	w.emit(EventFire, w.Turn, t.Turret(), int(t.Weapon))
	t.Shots++
	t.Trace.Count = 0
	if t.Weapon != Plain {
		t.Stock[t.Weapon]--
	}
	if !t.Has(t.Weapon) {
		t.Weapon = Plain
	}
}
