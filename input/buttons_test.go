package input_test

import (
	"testing"
	"time"

	"neonbreak/input"
)

func TestABoundButtonIsAKeyAndNothingElse(t *testing.T) {
	const leftDown, leftUp, rightDown, rightDrag = "\x1b[<0;5;5M", "\x1b[<0;5;5m", "\x1b[<2;5;5M", "\x1b[<34;6;5M"
	const hover = "\x1b[<35;7;5M"
	r := newRig(t, input.Hold, input.QWERTY)
	bindings := input.DefaultBindings()
	bindings.Keys[input.Bomb][1] = input.MouseLeft
	bindings.Keys[input.MoveUp][1] = input.MouseRight
	r.Configure(bindings, input.Hold, nil)
	var buttons input.ButtonKeys
	for _, step := range []struct {
		report   string
		moveY    int
		bombs    bool
		pointing int
	}{
		{leftDown, 0, true, 4}, {leftUp, 0, false, 4}, {rightDown, -1, false, 4}, {rightDrag, -1, false, 5},
		// tmux has dropped the release.
		{hover, 0, false, 6},
	} {
		e := decode(step.report)[0]
		for _, e := range buttons.Translate(e, bindings.Binds(e.Button)) {
			r.Handle(e, r.now)
		}
		in := r.after(time.Minute, "").Intent(r.now)
		if in.MoveY != step.moveY || in.Bomb != step.bombs || in.Pointer.Col != step.pointing || in.Dash || in.Fire {
			t.Errorf("after %q: %+v", step.report, in)
		}
	}
}
