package input

import "time"

// Pointer is the mouse, or a finger.
type Pointer struct {
	Col, Row int
	// Down is the left button.
	Down bool
}

// Aimer is what the player last aimed with.
type Aimer uint8

// The ways to aim.
const (
	notAimed Aimer = iota
	ByKeys
	ByPointer
)

// Intent is what a player is asking for at one moment.
type Intent struct {
	MoveX, MoveY int
	// AimX and AimY are the last direction of the aim keys, held or not.
	AimX, AimY int
	Aimer      Aimer
	Pointer    Pointer
	// Fire is a held button or aim key. Dash is set once for each request.
	Fire, Dash bool
}

// aimSettle lets both keys of a diagonal come up without swinging the aim to
// whichever was slower.
const aimSettle = 70 * time.Millisecond

// Controls follows one player's events and knows their Intent.
type Controls struct {
	bindings Bindings
	keys     keys
	intent   Intent
	// diagonalAt is when the aim keys last made a diagonal.
	diagonalAt time.Time
	// rightDown makes one dash of a right button that is seen only in motion reports.
	rightDown, pointerSeen bool
}

// NewControls starts from a keyboard's remembered repeat setting.
func NewControls(repeat Repeat) *Controls {
	return &Controls{
		bindings: DefaultBindings(),
		keys:     keys{learner: learner{Repeat: repeat, margin: 2 * leastMargin}},
	}
}

// Configure changes the bindings and how held keys are found, and releases
// everything. keyboard may be nil.
func (c *Controls) Configure(bindings Bindings, mode Mode, keyboard Keyboard) {
	c.bindings, c.keys.mode, c.keys.keyboard = bindings, mode, keyboard
	c.ReleaseAll()
}

// SetStepping suits the guessing of held keys to a grid, where a tap must be one
// step and no more.
func (c *Controls) SetStepping(stepping bool) { c.keys.stepping = stepping }

// Repeat is the repeat setting learned so far.
func (c *Controls) Repeat() Repeat { return c.keys.learner.Repeat }

// Source says how the latest direction key was tracked: "terminal", "keyboard",
// "hold", "cruise", or "" before the first.
func (c *Controls) Source() string {
	return [...]string{inferred: "hold", reported: "terminal", watched: "keyboard", latched: "cruise"}[c.keys.source]
}

// ReleaseAll lets go of every key and button.
func (c *Controls) ReleaseAll() {
	c.keys.move, c.keys.aim = stick{}, stick{}
	c.intent.Pointer.Down, c.intent.Dash, c.rightDown = false, false, false
}

// Handle takes an event that arrived at a moment.
func (c *Controls) Handle(e Event, now time.Time) {
	switch e.Kind {
	case KeyDown, KeyRepeat:
		c.press(e, now)
	case KeyUp:
		c.keys.release(c.bindings.Layout.position(e))
	case MouseMove, MouseDown, MouseUp:
		c.point(e)
	case FocusLost, ReleasesEnd:
		c.ReleaseAll()
	}
}

func (c *Controls) press(e Event, now time.Time) {
	action := c.bindings.Action(e)
	c.keys.press(e, action, c.bindings.Layout.position(e), now)
	switch {
	case action == Dash && e.Kind == KeyDown:
		c.intent.Dash = true
	case action == Stop:
		c.keys.move, c.keys.aim = stick{}, stick{}
	}
}

// point trusts each motion report about which button is down, because tmux can
// drop a press or a release.
func (c *Controls) point(e Event) {
	p := &c.intent.Pointer
	if moved := !c.pointerSeen || p.Col != e.Col || p.Row != e.Row; moved || e.Kind == MouseDown {
		c.intent.Aimer = ByPointer
	}
	p.Col, p.Row, c.pointerSeen = e.Col, e.Row, true
	down := e.Kind != MouseUp
	switch e.Button {
	case NoButton:
		p.Down, c.rightDown = false, false
	case LeftButton:
		p.Down = down
	case RightButton:
		c.intent.Dash = c.intent.Dash || e.Kind == MouseDown || down && !c.rightDown
		c.rightDown = down
	}
}

// Intent is what the player is asking for now.
func (c *Controls) Intent(now time.Time) Intent {
	c.keys.poll(now)
	c.keys.expire(now)
	in := &c.intent
	in.MoveX, in.MoveY = c.keys.move.vector()
	x, y := c.keys.aim.vector()
	aiming := x != 0 || y != 0
	if x != 0 && y != 0 {
		c.diagonalAt = now
	}
	halfLifted := (x == 0 && y == in.AimY || y == 0 && x == in.AimX) && now.Sub(c.diagonalAt) < aimSettle
	if aiming {
		if in.Aimer = ByKeys; !halfLifted {
			in.AimX, in.AimY = x, y
		}
	}
	in.Fire = aiming || in.Pointer.Down
	intent := *in
	in.Dash = false
	return intent
}
