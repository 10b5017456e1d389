package input

import "time"

// Pointer is the mouse, or a finger.
type Pointer struct {
	Col, Row int
	// OffsetX and OffsetY are as in Event.
	OffsetX, OffsetY float64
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
	// DoubtX and DoubtY are set if the key that gives MoveX or MoveY may have come up unseen.
	DoubtX, DoubtY bool
	// OlderY is set if the key that gives MoveY went down before the one that gives MoveX.
	OlderY bool
	// AimX and AimY are the last direction of the aim keys, held or not.
	AimX, AimY int
	// AimGuessed is set if those keys' releases are not known. The aim may then be an eighth of a turn out.
	AimGuessed bool
	Aimer      Aimer
	Pointer    Pointer
	// Pointing is set once the pointer has been reported since everything was last released.
	Pointing bool
	// Fire is a held button or aim key. Dash and Bomb are set once for each request.
	Fire, Dash, Bomb bool
}

// aimSettle is how long the aim keeps a diagonal after one of its keys comes up. Without it, letting go
// of both would swing the aim to whichever came up last.
const aimSettle = 70 * time.Millisecond

// bombSlack allows for the bomb key's first repeat coming late. A bomb is too dear to spend on a hiccup.
const bombSlack = 150 * time.Millisecond

// Controls follows one player's events and knows their Intent.
type Controls struct {
	bindings Bindings
	keys     keyTracker
	intent   Intent
	// While pointerFlies, every direction key aims.
	pointerFlies bool
	// keepsFiring is set by an aim key whose release will not be known, since the next key would end its repeats.
	keepsFiring bool
	// diagonalAt is when the aim keys last made a diagonal.
	diagonalAt time.Time
	// These are the buttons' last states, so that a press seen only in motion reports counts once.
	rightDown, middleDown bool
	pointerSeen           bool
	// Until bombHeldUntil, a press of the bomb key is taken for a repeat.
	bombHeldUntil time.Time
	// shiftUndecided is set while Shift is down and may yet turn out to be part of a character, such as "?".
	shiftUndecided bool
}

// NewControls starts from a keyboard's remembered repeat setting.
func NewControls(repeat Repeat) *Controls {
	return &Controls{
		bindings: DefaultBindings(),
		keys:     keyTracker{learner: repeatLearner{Repeat: repeat, margin: 2 * minMargin}},
	}
}

// Configure changes the bindings and how held keys are found, and releases
// everything. keyboard may be nil.
func (c *Controls) Configure(bindings Bindings, mode Mode, keyboard Keyboard) {
	c.bindings = bindings
	c.keys.mode = mode
	c.keys.keyboard = keyboard
	c.ReleaseAll()
}

// SetStepping adapts the inference of held keys to a game on a grid, where a tap must be one
// step and no more.
func (c *Controls) SetStepping(stepping bool) { c.keys.stepping = stepping }

// SetPointerFlies suits a player whose ship flies to the pointer. The moving keys then aim, the aim needs no
// release to be exact, the left button dashes and the right one bombs.
func (c *Controls) SetPointerFlies(on bool) {
	if on != c.pointerFlies {
		c.pointerFlies = on
		c.keys.releaseAll()
	}
}

// Repeat is the repeat setting learned so far.
func (c *Controls) Repeat() Repeat { return c.keys.learner.Repeat }

// Source says how the latest direction key was tracked: "terminal", "keyboard",
// "hold", "cruise", or "" before the first.
func (c *Controls) Source() string {
	return [...]string{inferred: "hold", reported: "terminal", watched: "keyboard", latched: "cruise"}[c.keys.source]
}

// ReleaseAll lets go of every key and button.
func (c *Controls) ReleaseAll() {
	c.keys.releaseAll()
	c.intent.Pointer.Down = false
	c.intent.Pointing = false
	c.keepsFiring = false
	c.intent.Dash = false
	c.intent.Bomb = false
	c.rightDown = false
	c.middleDown = false
	c.shiftUndecided = false
}

// Handle takes an event that arrived at a moment.
func (c *Controls) Handle(e Event, now time.Time) {
	switch e.Kind {
	case KeyDown, KeyRepeat:
		c.press(e, now)
	case KeyUp:
		c.release(e)
	case MouseMove, MouseDown, MouseUp:
		c.handleMouse(e)
	case FocusLost, ReleasesEnd:
		c.ReleaseAll()
	}
}

func (c *Controls) press(e Event, now time.Time) {
	action := c.bindings.Action(e)
	if c.pointerFlies && action < AimUp {
		action += AimUp
	}
	c.keys.press(e, action, c.bindings.Layout.position(e), now)
	if action >= AimUp && action <= AimRight {
		c.intent.AimGuessed = c.keys.source == inferred && !e.Key.isButton()
		c.keepsFiring = c.intent.AimGuessed && !c.keys.stepping
	}
	if c.shiftUndecided && e.Key != Shift {
		c.shiftUndecided = false
		if action <= AimRight {
			c.intent.Dash = true
		}
	}
	switch {
	case action == Dash && e.Kind == KeyDown:
		c.pressDash(e.Key)
	case action == Bomb:
		c.pressBomb(e, now)
	case action == Stop:
		c.stop()
	}
}

// stop stops the ship or, if that is still already, the gun.
func (c *Controls) stop() {
	if x, y := c.keys.move.vector(); x == 0 && y == 0 {
		c.keepsFiring = false
	}
	c.keys.releaseAll()
}

// pressDash dashes at once, unless the key is Shift and the player's hands are otherwise idle. That Shift
// dashes when it comes up or a direction follows it, and not at all if it is used to type something.
func (c *Controls) pressDash(key Key) {
	c.shiftUndecided = key == Shift && !c.keys.steering() && !c.intent.Pointer.Down
	if !c.shiftUndecided {
		c.intent.Dash = true
	}
}

// pressBomb asks for one bomb however long the key is held, even if its repeats look like presses.
func (c *Controls) pressBomb(e Event, now time.Time) {
	if e.Kind == KeyDown && now.After(c.bombHeldUntil) {
		c.intent.Bomb = true
	}
	c.bombHeldUntil = now.Add(c.keys.learner.Delay + bombSlack)
}

func (c *Controls) release(e Event) {
	if c.bindings.Action(e) == Bomb {
		c.bombHeldUntil = time.Time{}
	}
	c.keys.release(e.Key, c.bindings.Layout.position(e))
	if e.Key == Shift && c.shiftUndecided {
		c.shiftUndecided = false
		c.intent.Dash = true
	}
}

// handleMouse trusts each motion report about which button is down, because tmux can
// drop a press or a release.
func (c *Controls) handleMouse(e Event) {
	pointer := &c.intent.Pointer
	moved := !c.pointerSeen || pointer.Col != e.Col || pointer.Row != e.Row
	if moved || e.Kind == MouseDown {
		c.intent.Aimer = ByPointer
		c.keepsFiring = false
	}
	pointer.Col, pointer.Row = e.Col, e.Row
	pointer.OffsetX, pointer.OffsetY = e.OffsetX, e.OffsetY
	c.pointerSeen = true
	c.intent.Pointing = true
	switch e.Button {
	case NoButton:
		pointer.Down = false
		c.rightDown = false
		c.middleDown = false
	case LeftButton:
		c.followButton(e, &pointer.Down)
	case RightButton:
		c.followButton(e, &c.rightDown)
	case MiddleButton:
		c.followButton(e, &c.middleDown)
	}
}

// followButton keeps a button's state, and acts once on each press.
func (c *Controls) followButton(e Event, down *bool) {
	pressed := e.Kind == MouseDown || e.Kind == MouseMove && !*down
	*down = e.Kind != MouseUp
	dashButton := RightButton
	if c.pointerFlies {
		dashButton = LeftButton
	}
	switch {
	case pressed && e.Button == dashButton:
		c.intent.Dash = true
	case pressed && e.Button != LeftButton:
		c.intent.Bomb = true
	}
}

// Intent is what the player is asking for now. It reports each dash and bomb once.
func (c *Controls) Intent(now time.Time) Intent {
	c.keys.poll(now)
	c.keys.expire(now)
	c.intent.MoveX, c.intent.MoveY = c.keys.move.vector()
	c.intent.DoubtX, c.intent.DoubtY = c.keys.move.doubts(now)
	c.intent.OlderY = c.keys.move.newestIsSideways()
	x, y := c.keys.aim.vector()
	aiming := x != 0 || y != 0
	if aiming {
		c.aimWithKeys(x, y, now)
	}
	c.intent.Fire = aiming || c.keepsFiring || c.intent.Pointer.Down
	intent := c.intent
	c.intent.Dash = false
	c.intent.Bomb = false
	return intent
}

func (c *Controls) aimWithKeys(x, y int, now time.Time) {
	c.intent.Aimer = ByKeys
	if x != 0 && y != 0 {
		c.diagonalAt = now
	}
	oneKeyOfLastAim := x == 0 && y == c.intent.AimY || y == 0 && x == c.intent.AimX
	if oneKeyOfLastAim && now.Sub(c.diagonalAt) < aimSettle {
		return
	}
	c.intent.AimX, c.intent.AimY = x, y
}
