package gamepad

import "math"

// These are shares of a stick's reach.
const (
	// Moving starts at the dead zone's edge, and is at full speed from rim on, since few sticks reach their corners.
	rim = 0.9
	// Aiming starts aimStart beyond that edge, and goes on until the stick is back within aimStop of it.
	aimStart, aimStop = 0.15, 0.05
	// A change smaller than tremor is a resting thumb, or noise.
	tremor = 0.03
)

// DeadZone is how far a stick can tilt and still be at rest, in percent of its reach.
type DeadZone int

func (z DeadZone) edge() float64 { return float64(z) / 100 }

// Apply turns a reported state into what its player means. last is what Apply gave the time before.
func (z DeadZone) Apply(last, reported State) State {
	return State{Move: z.move(last.Move, reported.Move), Aim: z.aim(last.Aim, reported.Aim), Held: reported.Held}
}

func (z DeadZone) move(last, reported Stick) Stick {
	length := reported.length() / FullTilt
	if length <= z.edge() {
		return Stick{}
	}
	tilt := min(1, (length-z.edge())/(rim-z.edge()))
	next := reported.tiltedBy(tilt)
	if tilt == 1 && last.length() < FullTilt-1 {
		// The last little way to full speed is never taken for a tremor.
		return next
	}
	return steady(last, next)
}

// aim is for the right stick, of which only the direction matters.
func (z DeadZone) aim(last, reported Stick) Stick {
	beyond := reported.length()/FullTilt - z.edge()
	if beyond < aimStop || beyond < aimStart && last.Centred() {
		return Stick{}
	}
	return steady(last, reported.tiltedBy(1))
}

// tiltedBy keeps the direction of a stick that is not centred, and gives it a share of its reach.
func (s Stick) tiltedBy(share float64) Stick {
	return stickAt(float64(s.X)*share/s.length(), float64(s.Y)*share/s.length())
}

// readStick is a stick's next report, given its last, and its axes from -1 to 1.
func readStick(last Stick, x, y float64) Stick {
	length := math.Hypot(x, y)
	if length < tremor && last.Centred() || length < tremor/2 {
		return Stick{}
	}
	return steady(last, stickAt(x/max(1, length), y/max(1, length)))
}

func stickAt(x, y float64) Stick {
	return Stick{int8(math.Round(x * FullTilt)), int8(math.Round(y * FullTilt))}
}

// steady keeps the last tilt if the next is hardly different. A command that does not change costs a replay nothing.
func steady(last, next Stick) Stick {
	if math.Hypot(float64(next.X)-float64(last.X), float64(next.Y)-float64(last.Y)) < tremor*FullTilt {
		return last
	}
	return next
}
