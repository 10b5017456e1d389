package gamepad

import "math"

// mapping says where on a device each control of a standard pad is. Its keys are SDL's names for the controls.
type mapping map[string]source

// The controls that count as buttons.
var buttonControls = map[string]Buttons{
	"a": A, "b": B, "x": X, "y": Y, "start": Start,
	"leftshoulder": LeftShoulder, "lefttrigger": LeftShoulder,
	"rightshoulder": RightShoulder, "righttrigger": RightShoulder,
	"dpup": Up, "dpdown": Down, "dpleft": Left, "dpright": Right,
}

// source is a key, or a stretch of an axis.
type source struct {
	code  int
	isKey bool
	// from and to are the axis's tilts at the two ends of the control's travel.
	from, to float64
}

func keySource(code int) source            { return source{code: code, isKey: true} }
func wholeAxis(code int) source            { return source{code: code, from: -1, to: 1} }
func halfAxis(code int, to float64) source { return source{code: code, to: to} }

// travel is how far the control is from one end to the other, from 0 to 1.
func (c source) travel(s *snapshot) float64 {
	switch {
	case !c.isKey:
		return max(0, min(1, (s.axes[c.code].tilt()-c.from)/(c.to-c.from)))
	case s.down(c.code):
		return 1
	}
	return 0
}

// travel is zero for a control that the device lacks.
func (m mapping) travel(control string, s *snapshot) float64 {
	source, found := m[control]
	if !found {
		return 0
	}
	return source.travel(s)
}

// tilt is one axis of a stick, from -1 to 1. Some pads have a button for each half of it.
func (m mapping) tilt(control string, s *snapshot) float64 {
	source, found := m[control]
	if !found {
		return m.travel("+"+control, s) - m.travel("-"+control, s)
	}
	return 2*source.travel(s) - 1
}

// mappingFor takes SDL's mapping for a device if there is one. first is the device as it was opened.
func mappingFor(d *device, first *snapshot) mapping {
	numbers := numberControls(d, first)
	for _, row := range d.id.rows() {
		m, fits := numbers.parse(row)
		if fits {
			return m
		}
	}
	return conventionalMapping(d, first)
}

// conventionalMapping is for a pad that SDL does not list. It goes by the kernel's names for keys and axes.
func conventionalMapping(d *device, first *snapshot) mapping {
	const sony, nintendo = 0x054c, 0x057e
	m := mapping{}
	for control, code := range map[string]int{
		"a": btnA, "b": btnB, "x": btnX, "y": btnY, "start": btnStart,
		"leftshoulder": btnTL, "lefttrigger": btnTL2, "rightshoulder": btnTR, "righttrigger": btnTR2,
		"dpup": btnUp, "dpdown": btnDown, "dpleft": btnLeft, "dpright": btnRight,
	} {
		m[control] = keySource(code)
	}
	if d.id.vendor == sony || d.id.vendor == nintendo {
		// Their drivers go by the other names of these two codes, which are north and west.
		m["x"], m["y"] = m["y"], m["x"]
	}
	if first.axes[absHatX].exists() {
		m["dpleft"], m["dpright"] = halfAxis(absHatX, -1), halfAxis(absHatX, 1)
		m["dpup"], m["dpdown"] = halfAxis(absHatY, -1), halfAxis(absHatY, 1)
	}
	aimX, aimY, leftTrigger, rightTrigger := absRX, absRY, absZ, absRZ
	if aimsWithZ(d, first) {
		aimX, aimY, leftTrigger, rightTrigger = absZ, absRZ, absRX, absRY
	}
	if first.axes[absGas].exists() {
		leftTrigger, rightTrigger = absBrake, absGas
	}
	for control, code := range map[string]int{"leftx": absX, "lefty": absY, "rightx": aimX, "righty": aimY} {
		m[control] = wholeAxis(code)
	}
	for control, code := range map[string]int{"lefttrigger": leftTrigger, "righttrigger": rightTrigger} {
		if trigger := first.axes[code]; trigger.exists() && !trigger.centred() {
			m[control] = wholeAxis(code)
		}
	}
	return m
}

// aimsWithZ reports whether the right stick is on Z and RZ, as on a plain HID pad, and not on RX and RY.
// A stick rests in the middle of its range, and a trigger at one end.
func aimsWithZ(d *device, first *snapshot) bool {
	z, rz, rx := first.axes[absZ], first.axes[absRZ], first.axes[absRX]
	// Until its first report a plain HID pad has every axis at zero. It numbers its buttons with no gap at C.
	plainHID := d.hasKey(btnC) && !rx.centred()
	return z.exists() && rz.exists() && (!rx.exists() || z.centred() && rz.centred() || plainHID)
}

func (a axis) centred() bool {
	const slack = 0.5
	return a.exists() && math.Abs(a.tilt()) < slack
}
