package cards

import (
	"math"
	"strconv"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// This file writes numbers in units that a player knows. None is in the world's own lengths or speeds.

// change is one figure of a card. It has no before if the ship has nothing like it yet.
type change struct {
	label, before, after string
	worse                bool
}

// isRemark reports whether this is no figure, but says when those above it happen.
func (c change) isRemark() bool { return c.after == "" }

// unit is how a number is written: as offset + scale × the number, between the prefix and the suffix.
type unit struct {
	scale, offset  float64
	prefix, suffix string
	// Numbers from wholeFrom up have no decimal.
	wholeFrom float64
}

var (
	count   = unit{scale: 1, wholeFrom: 10}
	percent = unit{scale: 100, suffix: "%", wholeFrom: 10}
	extra   = unit{scale: 100, prefix: "+", suffix: "%"}
	seconds = unit{scale: 1, suffix: " s", wholeFrom: 10}
	// addedShare is for a stat that is zero when all is as usual.
	addedShare = unit{scale: 100, offset: 100, suffix: "%"}
	perSecond  = unit{scale: 1, suffix: "/s"}
	lengths    = unit{scale: 1, suffix: " ship lengths", wholeFrom: 1.5}
)

// digits is the number alone.
func (u unit) digits(value float64) string {
	const tenths = 10
	value = u.offset + u.scale*value
	if math.Abs(value) >= u.wholeFrom {
		return strconv.FormatFloat(math.Round(value), 'f', -1, 64)
	}
	return strconv.FormatFloat(math.Round(value*tenths)/tenths, 'f', -1, 64)
}

func (u unit) write(value float64) string { return u.prefix + u.digits(value) + u.suffix }

// signed writes a difference.
func (u unit) signed(value float64) string {
	u.offset = 0
	if u.scale*value >= 0 {
		u.prefix = "+"
	}
	return u.write(value)
}

// compare names the unit once, and adds a decimal if the two would look the same without it.
func (u unit) compare(label string, before, after float64) change {
	if u.digits(before) == u.digits(after) {
		u.wholeFrom = math.Inf(1)
	}
	return change{label: label, before: u.digits(before), after: u.write(after)}
}

func number(value world.Fixed) float64 { return float64(value) / float64(world.One) }

func duration(ticks int) string { return seconds.write(float64(ticks) / world.TickRate) }

// gauge turns the figures of one ship into what its player sees happen.
type gauge struct {
	spec *arena.Spec
	ship *arena.Player
}

// damage is what an attack takes from an enemy with no armour.
func (g gauge) damage(attack float64) float64 {
	return math.Round(attack * number(g.ship.Stats[arena.StatMultiplier]))
}

func (g gauge) hitDamage() float64 { return g.damage(number(g.ship.Stats[arena.StatAttack])) }

func (g gauge) shipLengths(distance float64) float64 { return distance / number(2*g.spec.Ship.Radius) }

// reach is the radius of an effect, with the ship's bonus to area.
func (g gauge) reach(radius float64) float64 {
	return g.shipLengths(radius * (1 + number(g.ship.Stats[arena.StatArea])))
}
