package gamepad

import (
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"
)

const usual DeadZone = 20

func TestTheDeadZoneIsRoundAndKeepsTheDirection(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		angle := rapid.Float64Range(-math.Pi, math.Pi).Draw(t, "angle")
		length := rapid.Float64Range(0, math.Sqrt2).Draw(t, "length")
		zone := DeadZone(rapid.IntRange(0, 50).Draw(t, "zone"))
		s := zone.move(Stick{}, readStick(Stick{}, length*math.Cos(angle), length*math.Sin(angle)))
		off := math.Abs(math.Remainder(math.Atan2(float64(s.Y), float64(s.X))-angle, 2*math.Pi))
		switch {
		case length < zone.edge()-0.01 && !s.Centred(),
			length > zone.edge()+0.05 && s.Centred(),
			length > rim+0.01 && s.length() < FullTilt-1,
			length > zone.edge()+0.2 && off > 0.06,
			s.length() > FullTilt+1:
			t.Fatalf("the tilt is %v", s)
		}
	})
}

func TestARestingThumbChangesNothing(t *testing.T) {
	const noise = 0.003
	rapid.Check(t, func(t *rapid.T) {
		x, y := rapid.Float64Range(-1, 1).Draw(t, "x"), rapid.Float64Range(-1, 1).Draw(t, "y")
		shake := rapid.Float64Range(-noise, noise)
		for name, next := range map[string]func(Stick, Stick) Stick{"move": usual.move, "aim": usual.aim} {
			var seen []Stick
			var last, read Stick
			for range 50 {
				read = readStick(read, x+shake.Draw(t, "dx"), y+shake.Draw(t, "dy"))
				last = next(last, read)
				seen = append(seen, last)
			}
			if seen = slices.Compact(seen); len(seen) > 3 {
				t.Fatalf("%s went through %v", name, seen)
			}
		}
	})
}

func TestAHeldDirectionRepeatsAndAWaveringStickPressesOnce(t *testing.T) {
	var p Presser
	var presses []Press
	now := time.Unix(0, 0)
	for _, tilt := range []Stick{{Y: 40}, {Y: 70}, {Y: 55}, {X: 75, Y: 70}} {
		presses = append(presses, p.Follow(State{Move: tilt, Held: A}, now)...)
	}
	for _, after := range []time.Duration{repeatDelay - 1, repeatDelay, repeatDelay + 1, repeatDelay + repeatInterval} {
		presses = append(presses, p.Repeat(now.Add(after))...)
	}
	p.Follow(State{}, now)
	_, due := p.Deadline()
	if want := []Press{{A, false}, {Down, false}, {Down, true}, {Down, true}}; due || !slices.Equal(presses, want) {
		t.Errorf("pressed %v, and more are due: %v", presses, due)
	}
}
