package input_test

import (
	"testing"
	"time"

	"neonbreak/input"
)

// desk is a player's controls, fed with a terminal's bytes, and a keyboard that
// X can see.
type desk struct {
	*testing.T
	*input.Controls
	decoder input.Decoder
	now     time.Time
	down    map[input.Key]bool
	asked   map[input.Key]bool
}

func newDesk(t *testing.T, mode input.Mode, layout input.Layout) *desk {
	t.Helper()
	d := &desk{T: t, Controls: input.NewControls(input.Repeat{Delay: 500 * ms, Interval: 30 * ms}), now: epoch, down: map[input.Key]bool{}, asked: map[input.Key]bool{}}
	bindings := input.DefaultBindings()
	bindings.Layout = layout
	d.Configure(bindings, mode, d)
	return d
}

func (d *desk) Down(key, _ input.Key) bool {
	d.asked[key] = true
	return d.down[key]
}

// after waits, and then sends bytes.
func (d *desk) after(wait time.Duration, bytes string) *desk {
	d.now = d.now.Add(wait)
	for _, e := range d.decoder.Feed([]byte(bytes), d.now) {
		d.Handle(e, d.now)
	}
	return d
}

// hold sends a key's press and its repeats.
func (d *desk) hold(key string, length time.Duration) *desk {
	d.after(ms, key).after(500*ms, key)
	for range (length - 500*ms) / (30 * ms) {
		d.after(30*ms, key)
	}
	return d
}

func (d *desk) moves(x, y int) {
	d.Helper()
	if in := d.Intent(d.now); in.MoveX != x || in.MoveY != y {
		d.Errorf("at %v the ship moves (%d, %d), want (%d, %d)", d.now.Sub(epoch), in.MoveX, in.MoveY, x, y)
	}
}

func TestTrueReleasesAreFollowedExactly(t *testing.T) {
	for name, keys := range map[string][5]string{
		"kitty": {kittyOn + "\x1b[119u", "\x1b[100u", "\x1b[100;1:3u", "\x1b[115u", "\x1b[115;1:3u"},
		"win32": {"\x1b[87;17;119;1;0;1_", "\x1b[68;32;100;1;0;1_", "\x1b[68;32;68;0;16;1_", "\x1b[83;31;115;1;0;1_", "\x1b[83;31;115;0;0;1_"},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDesk(t, input.Auto, input.QWERTY)
			d.after(0, keys[0]).after(time.Minute, "").moves(0, -1)
			d.after(ms, keys[1]).moves(1, -1)
			d.after(ms, keys[2]).moves(0, -1)
			d.after(ms, keys[3]).moves(0, 1)
			d.after(ms, keys[4]).moves(0, -1)
			d.after(ms, "\x1b[O").moves(0, 0)
		})
	}
}

func TestKeyboardIsAskedOnlyAboutSteeringKeysThatWereTyped(t *testing.T) {
	d := newDesk(t, input.Auto, input.QWERTY)
	d.down = map[input.Key]bool{'w': true, 'a': true, 'q': true}
	d.after(0, "wq").after(time.Minute, "").moves(0, -1)
	d.down['w'] = false
	d.after(ms, "").moves(0, 0)
	d.after(5*ms, "w").moves(0, 0)
	if len(d.asked) != 1 {
		t.Errorf("it asked about %v", d.asked)
	}

	d.after(time.Second, "d").after(400*ms, "").moves(1, 0)
	d.after(200*ms, "").moves(0, 0)
	if d.Source() != "hold" {
		t.Errorf("an unconfirmed press is tracked by %q", d.Source())
	}
}

func TestHold(t *testing.T) {
	d := newDesk(t, input.Hold, input.QWERTY)
	d.hold("w", time.Second).moves(0, -1)
	d.hold("d", 2*time.Second).moves(1, -1)
	d.after(ms, "s").moves(1, 1)
	d.after(600*ms, "").moves(0, 0)
	d.hold("a", time.Second).after(90*ms, "").moves(0, 0)
	d.after(ms, "a").after(ms, "x").moves(0, 0)
}

func TestDashingOrAimingDoesNotStopTheShipOrStickIt(t *testing.T) {
	d := newDesk(t, input.Hold, input.QWERTY)
	d.hold("w", time.Second).after(ms, " ").after(1500*ms, "").moves(0, -1)
	d.after(500*ms, "").moves(0, 0)
	d.hold("a", time.Second).hold("l", 5*time.Second).after(time.Second, "").moves(-1, 0)
	d.after(time.Second, "").moves(0, 0)
}

func TestCruise(t *testing.T) {
	d := newDesk(t, input.Cruise, input.QWERTY)
	d.after(0, "w").after(time.Minute, "").moves(0, -1)
	d.after(ms, "d").moves(1, 0)
	d.after(time.Second, "s").after(30*ms, "").hold("a", time.Second).moves(-1, 1)
	d.after(time.Second, "a").moves(-1, 0)
	d.after(ms, " ").after(time.Minute, "").moves(-1, 0)
	d.after(ms, "x").moves(0, 0)
}

func TestEveryLayoutMovesUpFromTheSamePlace(t *testing.T) {
	for _, c := range []struct {
		layout input.Layout
		bytes  string
	}{
		{input.QWERTY, "W"}, {input.AZERTY, "z"}, {input.Dvorak, ","}, {input.Dvorak, "<"}, {input.QWERTY, "ц"}, {input.AZERTY, "Ц"},
		{input.QWERTY, kittyOn + "\x1b[122::119u"}, {input.AZERTY, kittyOn + "\x1b[122::119u"}, {input.QWERTY, kittyOn + "\x1b[119:87;66u"},
	} {
		newDesk(t, input.Auto, c.layout).after(0, c.bytes).moves(0, -1)
	}
}

func TestCommandsGoByTheirLetter(t *testing.T) {
	bindings := input.DefaultBindings()
	for bytes, want := range map[string]input.Action{
		"\x1b[112::114u": input.Pause, "з": input.Pause, "\x1b[109::59u": input.Mute, "\x1b[44:63:109;2u": input.Help, "?": input.Help, "q": input.ActionCount,
	} {
		if got := bindings.Action(decode(bytes)[0]); got != want {
			t.Errorf("%q is %v, want %v", bytes, got, want)
		}
	}
	if !decode("\x1b[1089::99;5u")[0].Control('c') {
		t.Error("Ctrl+C is not heard on a Cyrillic layout")
	}
}

func TestBindingATakenKeySwapsRatherThanStrands(t *testing.T) {
	b := input.DefaultBindings()
	if robbed := b.Bind(input.AimUp, 0, typed('f')); robbed != input.Autofire {
		t.Errorf("robbed %v", robbed)
	}
	if b.Action(typed('f')) != input.AimUp || b.Action(typed('i')) != input.Autofire {
		t.Errorf("bindings are %v", b.Keys)
	}
}

func TestKeyAimWinsAndARestingMouseDoesNotTakeItBack(t *testing.T) {
	d := newDesk(t, input.Auto, input.QWERTY)
	aimer := func(bytes string, want input.Aimer) {
		t.Helper()
		if got := d.after(ms, bytes).Intent(d.now).Aimer; got != want {
			t.Errorf("after %q the aimer is %v, want %v", bytes, got, want)
		}
	}
	aimer(kittyOn+"\x1b[<35;9;9M", input.ByPointer)
	aimer("\x1b[105u\x1b[108u", input.ByKeys)
	aimer("\x1b[<35;10;9M", input.ByKeys)
	aimer("\x1b[105;1:3u", input.ByKeys)
	aimer("\x1b[108;1:3u\x1b[<35;10;9M", input.ByKeys)
	if in := d.Intent(d.now); in.AimX != 1 || in.AimY != -1 || in.Fire {
		t.Errorf("after letting go of a diagonal: %+v", in)
	}
	aimer("\x1b[<35;11;9M", input.ByPointer)
}

func TestMotionCorrectsTheButtons(t *testing.T) {
	d := newDesk(t, input.Auto, input.QWERTY)
	for _, step := range []struct {
		bytes      string
		fire, dash bool
	}{
		{"\x1b[<0;1;1M", true, false}, {"\x1b[<2;1;1M", true, true}, {"\x1b[<2;1;1m", true, false},
		{"\x1b[<35;2;1M", false, false}, {"\x1b[<32;3;1M", true, false}, {"\x1b[O", false, false},
	} {
		if in := d.after(ms, step.bytes).Intent(d.now); in.Fire != step.fire || in.Dash != step.dash {
			t.Errorf("after %q: %+v", step.bytes, in)
		}
	}
}

func TestOnlyALocalDisplayIsUsed(t *testing.T) {
	for _, c := range []struct {
		env  map[string]string
		want bool
	}{
		{map[string]string{"DISPLAY": ":0"}, true}, {map[string]string{"DISPLAY": "localhost:10.0"}, false},
		{map[string]string{"DISPLAY": ":0", "SSH_CONNECTION": "x"}, false}, {nil, false},
	} {
		if got := input.LocalDisplay(func(name string) string { return c.env[name] }); got != c.want {
			t.Errorf("%v: got %v", c.env, got)
		}
	}
}
