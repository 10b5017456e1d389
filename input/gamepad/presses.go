package gamepad

import (
	"math"
	"time"
)

// Press is one button going down. A direction may be the d-pad's or the left stick's, and repeats while it is held.
type Press struct {
	Button Buttons
	Repeat bool
}

const repeatDelay, repeatInterval = 350 * time.Millisecond, 80 * time.Millisecond

// Presser turns a pad's states into presses. Its zero value has nothing held.
type Presser struct {
	held Buttons
	// stickWay is the direction that the left stick counts as.
	stickWay Buttons
	// repeating is zero, or the direction to press again at repeatAt.
	repeating Buttons
	repeatAt  time.Time
}

// Follow returns the presses that lead to a state.
func (p *Presser) Follow(state State, now time.Time) []Press {
	p.stickWay = nextWay(p.stickWay, state.Move)
	held := state.Held | p.stickWay
	pressed := held &^ p.held
	p.held = held
	p.repeating &= held
	var presses []Press
	for button := A; button <= Right; button <<= 1 {
		if pressed&button == 0 {
			continue
		}
		presses = append(presses, Press{Button: button})
		if button&Directions != 0 {
			p.repeating = button
			p.repeatAt = now.Add(repeatDelay)
		}
	}
	return presses
}

// nextWay keeps a direction until the stick is well back from it, so that a wavering thumb presses once.
func nextWay(last Buttons, s Stick) Buttons {
	const press, release = FullTilt / 2, FullTilt / 4
	lastX, lastY := last.Vector()
	if lastX*int(s.X)+lastY*int(s.Y) > release {
		return last
	}
	sideways := math.Abs(float64(s.X)) > math.Abs(float64(s.Y))
	switch {
	case s.length() < press:
		return 0
	case sideways && s.X < 0:
		return Left
	case sideways:
		return Right
	case s.Y < 0:
		return Up
	}
	return Down
}

// Deadline is when Repeat will next have a press, if it will.
func (p *Presser) Deadline() (at time.Time, due bool) { return p.repeatAt, p.repeating != 0 }

// Repeat returns the held direction, if it is time to press it again.
func (p *Presser) Repeat(now time.Time) []Press {
	if p.repeating == 0 || now.Before(p.repeatAt) {
		return nil
	}
	p.repeatAt = now.Add(repeatInterval)
	return []Press{{Button: p.repeating, Repeat: true}}
}

// StopRepeating lasts until a direction is pressed anew.
func (p *Presser) StopRepeating() { p.repeating = 0 }
