package match

import "neonbreak/world"

// Latch turns commands that come at any time into one for each tick. Its zero value is ready to use.
type Latch struct {
	// held is the latest command. tapped is what has begun since the last tick,
	// which counts even if it has already ended.
	held, tapped world.Command
}

// Send sets the command until the next Send. Dash, Bomb and Choice happen once.
func (l *Latch) Send(c world.Command) {
	// FlyTo means nothing without its Goal, so it cannot be tapped.
	l.tapped.Buttons |= c.Buttons &^ l.held.Buttons &^ world.FlyTo
	if c.MoveX != l.held.MoveX && c.MoveX != 0 {
		l.tapped.MoveX = c.MoveX
	}
	if c.MoveY != l.held.MoveY && c.MoveY != 0 {
		l.tapped.MoveY = c.MoveY
	}
	if c.Choice != 0 {
		l.tapped.Choice = c.Choice
	}
	l.held = Held(c)
}

// Choosing reports whether a Choice is waiting for a tick. Another would replace it.
func (l *Latch) Choosing() bool { return l.tapped.Choice != 0 }

// Take is the command for the next tick.
func (l *Latch) Take() world.Command {
	c := l.held
	c.Buttons |= l.tapped.Buttons
	c.Choice = l.tapped.Choice
	if c.MoveX == 0 && c.MoveY == 0 {
		c.MoveX, c.MoveY = l.tapped.MoveX, l.tapped.MoveY
	}
	l.tapped = world.Command{}
	return c
}

// Held is a command without what happens only once. It is what a seat goes on doing if no other comes.
func Held(c world.Command) world.Command {
	c.Buttons &^= world.Dash | world.Bomb
	c.Choice = 0
	return c
}
