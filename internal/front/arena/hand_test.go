package arena_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	"neonbreak/input"
	"neonbreak/internal/draw/scene"
	"neonbreak/world"
)

// A hand's limits. They come on top of the bot's own quarter of a second to react, and its unsteady aim.
// The controls are tuned against them, so they must not be changed to make a figure better.
const (
	// A finger moves up to fingerLag late, so the keys of a diagonal seldom land together.
	fingerLag = 40 * time.Millisecond
	// A key stays down for shortestPress, and up for shortestLift.
	shortestPress, shortestLift = 70 * time.Millisecond, 50 * time.Millisecond
	// The fingers that aim choose again no sooner than aimPace.
	aimPace = 200 * time.Millisecond
	// A player whose ship has disobeyed them for patience presses the keys again, or the key that stops.
	patience = 300 * time.Millisecond
	// The pointer closes on its place with the time constant pointerLag, at no more than pointerSpeed columns a second.
	pointerLag, pointerSpeed = 50 * time.Millisecond, 240
	// The pointer is held aimReach from the ship to aim, and flyReach ahead of it to fly.
	aimReach, flyReach = 200 * world.One, 110 * world.One
)

// A terminal that reports the pointer in pixels has cells of this size.
const cellWidth, cellHeight = 10, 20

// terminal turns keys and a mouse into the bytes that a program is sent.
type terminal struct {
	// An exact terminal reports key releases, and the pointer in pixels.
	exact  bool
	repeat input.Repeat
	// Only the newest key repeats, and an older one never resumes.
	repeating  input.Key
	nextRepeat time.Duration
	x, y       int
	leftDown   bool
	sent       []byte
}

func (t *terminal) key(key input.Key, down bool, now time.Duration) {
	switch {
	case down:
		t.repeating = key
		t.nextRepeat = now + t.repeat.Delay
	case key == t.repeating:
		t.repeating = 0
	}
	switch {
	case t.exact && down:
		t.sent = fmt.Appendf(t.sent, "\x1b[%du", key)
	case t.exact:
		t.sent = fmt.Appendf(t.sent, "\x1b[%d;1:3u", key)
	case down:
		t.sent = append(t.sent, byte(key))
	}
}

func (t *terminal) repeatKey(now time.Duration) {
	if t.repeating == 0 || now < t.nextRepeat {
		return
	}
	t.nextRepeat += t.repeat.Interval
	if t.exact {
		t.sent = fmt.Appendf(t.sent, "\x1b[%d;1:2u", t.repeating)
	} else {
		t.sent = append(t.sent, byte(t.repeating))
	}
}

// The codes of mouse reports.
const leftButton, rightButton, dragging, hovering = 0, 2, 32, 35

func (t *terminal) button(code int, down bool) {
	end := 'm'
	if down {
		end = 'M'
	}
	if code == leftButton {
		t.leftDown = down
	}
	t.sent = fmt.Appendf(t.sent, "\x1b[<%d;%d;%d%c", code, t.x, t.y, end)
}

func (t *terminal) point(cells scene.Point) {
	if t.exact {
		cells = scene.Pt(cells.X*cellWidth, cells.Y*cellHeight)
	}
	x, y := int(cells.X)+1, int(cells.Y)+1
	if x == t.x && y == t.y {
		return
	}
	t.x, t.y = x, y
	code := hovering
	if t.leftDown {
		code = dragging
	}
	t.sent = fmt.Appendf(t.sent, "\x1b[<%d;%d;%dM", code, x, y)
}

// finger works one key, or a mouse button if it has no key.
type finger struct {
	key          input.Key
	button       int
	down, wanted bool
	// lifts is set if it must come up before it goes down again, and taps if it stays down no longer than it has to.
	lifts, taps bool
	// It does not move before readyAt.
	readyAt time.Duration
}

// grip is what a player's hands are on.
type grip uint8

const (
	keysFlyMouseAims grip = iota
	mouseFliesKeysAim
	keyboardAlone
	mouseAlone
)

// hand plays a bot's commands on a terminal. It holds a key for as long as it means it, whatever the terminal.
type hand struct {
	terminal
	grip grip
	rng  *rand.Rand
	now  time.Duration

	// left is on WASD, and right on IJKL.
	left, right            [4]finger
	fire, dash, bomb, stop finger
	pointer, pointerGoal   scene.Point
	aimedAt, obeyedAt      time.Duration
}

func newHand(grip grip, on terminal, seed uint64) *hand {
	h := &hand{
		terminal: on, grip: grip, rng: rand.New(rand.NewPCG(seed, seed)),
		left:  [4]finger{{key: 'w'}, {key: 'a'}, {key: 's'}, {key: 'd'}},
		right: [4]finger{{key: 'i'}, {key: 'j'}, {key: 'k'}, {key: 'l'}},
		fire:  finger{button: leftButton}, stop: finger{key: 'x', taps: true},
		dash: finger{key: input.Space, taps: true}, bomb: finger{key: 'e', taps: true},
		pointer: scene.Pt(windowCols/2, windowRows/2),
	}
	if h.mouseFlies() {
		h.dash = finger{button: leftButton, taps: true}
		h.bomb = finger{button: rightButton, taps: true}
	}
	return h
}

func (h *hand) mouseFlies() bool { return h.grip == mouseFliesKeysAim || h.grip == mouseAlone }

// mean takes what the player wants now. last is the command that they have just seen the ship obey.
func (h *hand) mean(wish, last world.Command, ship world.Vec, camera *scene.Camera) {
	if wish.Buttons&world.Dash != 0 {
		h.want(&h.dash, true)
	}
	if wish.Buttons&world.Bomb != 0 {
		h.want(&h.bomb, true)
	}
	goal := ship.Add(wish.Move().Scale(flyReach))
	switch h.grip {
	case keysFlyMouseAims:
		h.flyWithKeys(wish, last)
		h.want(&h.fire, wish.Buttons&world.Fire != 0)
		goal = ship.Add(wish.Aim.Angle().Vec(aimReach))
	case keyboardAlone:
		h.flyWithKeys(wish, last)
		h.aimWithKeys(&h.right, wish)
	case mouseFliesKeysAim:
		h.aimWithKeys(&h.left, wish)
	case mouseAlone:
	}
	cells := camera.Cells(scene.PointOf(goal))
	h.pointerGoal = scene.Pt(max(0, min(windowCols-0.5, cells.X)), max(0, min(windowRows-0.5, cells.Y)))
}

func (h *hand) flyWithKeys(wish, last world.Command) {
	h.hold(&h.left, int(wish.MoveX), int(wish.MoveY))
	if wish.MoveX == last.MoveX && wish.MoveY == last.MoveY {
		h.obeyedAt = h.now
	}
	if h.now-h.obeyedAt < patience {
		return
	}
	h.obeyedAt = h.now
	for i := range h.left {
		h.left[i].lifts = h.left[i].down
	}
	if wish.Move() == (world.Vec{}) {
		h.want(&h.stop, true)
	}
}

// aimWithKeys holds the keys for the nearest of eight directions.
func (h *hand) aimWithKeys(fingers *[4]finger, wish world.Command) {
	if h.now-h.aimedAt < aimPace {
		return
	}
	h.aimedAt = h.now
	if wish.Buttons&world.Fire == 0 {
		h.hold(fingers, 0, 0)
		return
	}
	eighth := (wish.Aim.Angle() + world.EighthTurn/2) / world.EighthTurn * world.EighthTurn
	way := scene.PointOf(eighth.Vec(world.One))
	h.hold(fingers, scene.Round(way.X), scene.Round(way.Y))
}

func (h *hand) hold(fingers *[4]finger, x, y int) {
	for i, down := range [...]bool{y < 0, x < 0, y > 0, x > 0} {
		h.want(&fingers[i], down)
	}
}

func (h *hand) want(f *finger, down bool) {
	if f.wanted != down {
		f.wanted = down
		f.readyAt = max(f.readyAt, h.now+time.Duration(h.rng.Int64N(int64(fingerLag))))
	}
}

// move lets some time pass, and returns what the terminal sends in it.
func (h *hand) move(step time.Duration) []byte {
	h.now += step
	h.sent = h.sent[:0]
	if h.grip != keyboardAlone {
		h.movePointer(step)
	}
	for i := range h.left {
		h.moveFinger(&h.left[i])
		h.moveFinger(&h.right[i])
	}
	for _, f := range [...]*finger{&h.fire, &h.dash, &h.bomb, &h.stop} {
		h.moveFinger(f)
	}
	h.repeatKey(h.now)
	return h.sent
}

func (h *hand) movePointer(step time.Duration) {
	way := h.pointerGoal.Minus(h.pointer).Times(float64(step) / float64(pointerLag))
	columns := math.Hypot(way.X, way.Y*cellHeight/cellWidth)
	if farthest := pointerSpeed * step.Seconds(); columns > farthest {
		way = way.Times(farthest / columns)
	}
	h.pointer = h.pointer.Plus(way)
	h.point(h.pointer)
}

func (h *hand) moveFinger(f *finger) {
	down := f.wanted && !f.lifts
	if down == f.down || h.now < f.readyAt {
		return
	}
	f.down = down
	f.lifts = false
	f.wanted = f.wanted && (!f.taps || !down)
	f.readyAt = h.now + shortestLift
	if down {
		f.readyAt = h.now + shortestPress
	}
	if f.key == 0 {
		h.button(f.button, down)
	} else {
		h.key(f.key, down, h.now)
	}
}
