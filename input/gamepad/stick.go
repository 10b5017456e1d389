package gamepad

import "math"

// These are shares of a stick's reach.
const (
	// Moving starts at deadZone, and is at full speed from rim on, since few sticks reach their corners.
	deadZone, rim = 0.2, 0.9
	// Aiming starts at aimStart, and goes on until the stick is back within aimStop.
	aimStart, aimStop = 0.35, 0.25
	// A change smaller than tremor is a resting thumb, or noise.
	tremor = 0.03
)

// moveStick is the left stick's next tilt, given its last, and its axes from -1 to 1.
func moveStick(last Stick, x, y float64) Stick {
	length := math.Hypot(x, y)
	if length <= deadZone {
		return Stick{}
	}
	tilt := min(1, (length-deadZone)/(rim-deadZone))
	next := stickAt(x*tilt/length, y*tilt/length)
	if tilt == 1 && last.length() < FullTilt-1 {
		// The last little way to full speed is never taken for a tremor.
		return next
	}
	return steady(last, next)
}

// aimStick is moveStick for the right stick, of which only the direction matters.
func aimStick(last Stick, x, y float64) Stick {
	length := math.Hypot(x, y)
	if length < aimStop || length < aimStart && last.Centred() {
		return Stick{}
	}
	return steady(last, stickAt(x/length, y/length))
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
