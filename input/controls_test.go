package input_test

import (
	"testing"
	"time"

	"neonbreak/input"
)

// rig feeds a terminal's bytes to a player's controls. It is also their Keyboard, in place of X.
type rig struct {
	*testing.T
	*input.Controls
	decoder input.Decoder
	now     time.Time
	down    map[input.Key]bool
	asked   map[input.Key]bool
}

func newRig(t *testing.T, mode input.Mode, layout input.Layout) *rig {
	t.Helper()
	r := &rig{
		T:        t,
		Controls: input.NewControls(input.Repeat{Delay: 500 * ms, Interval: 30 * ms}),
		now:      epoch,
		down:     map[input.Key]bool{},
		asked:    map[input.Key]bool{},
	}
	bindings := input.DefaultBindings()
	bindings.Layout = layout
	r.Configure(bindings, mode, r)
	return r
}

func (r *rig) Down(key, _ input.Key) bool {
	r.asked[key] = true
	return r.down[key]
}

// after waits, and then sends bytes.
func (r *rig) after(wait time.Duration, bytes string) *rig {
	r.now = r.now.Add(wait)
	for _, e := range r.decoder.Feed([]byte(bytes), r.now) {
		r.Handle(e, r.now)
	}
	return r
}

// hold sends a key's press and its repeats.
func (r *rig) hold(key string, length time.Duration) *rig {
	r.after(ms, key).after(500*ms, key)
	for range (length - 500*ms) / (30 * ms) {
		r.after(30*ms, key)
	}
	return r
}

func (r *rig) wantMove(x, y int) {
	r.Helper()
	if in := r.Intent(r.now); in.MoveX != x || in.MoveY != y {
		r.Errorf("at %v the ship moves (%d, %d), want (%d, %d)", r.now.Sub(epoch), in.MoveX, in.MoveY, x, y)
	}
}

func TestTrueReleasesAreFollowedExactly(t *testing.T) {
	for name, keys := range map[string][5]string{
		"kitty": {kittyOn + "\x1b[119u", "\x1b[100u", "\x1b[100;1:3u", "\x1b[115u", "\x1b[115;1:3u"},
		"win32": {
			"\x1b[87;17;119;1;0;1_", "\x1b[68;32;100;1;0;1_", "\x1b[68;32;68;0;16;1_",
			"\x1b[83;31;115;1;0;1_", "\x1b[83;31;115;0;0;1_",
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, input.Auto, input.QWERTY)
			r.after(0, keys[0]).after(time.Minute, "").wantMove(0, -1)
			r.after(ms, keys[1]).wantMove(1, -1)
			r.after(ms, keys[2]).wantMove(0, -1)
			r.after(ms, keys[3]).wantMove(0, 1)
			r.after(ms, keys[4]).wantMove(0, -1)
			r.after(ms, "\x1b[O").wantMove(0, 0)
		})
	}
}

func TestKeyboardIsAskedOnlyAboutSteeringKeysThatWereTyped(t *testing.T) {
	r := newRig(t, input.Auto, input.QWERTY)
	r.down = map[input.Key]bool{'w': true, 'a': true, 'q': true}
	r.after(0, "wq").after(time.Minute, "").wantMove(0, -1)
	r.down['w'] = false
	r.after(ms, "").wantMove(0, 0)
	r.after(5*ms, "w").wantMove(0, 0)
	if len(r.asked) != 1 {
		t.Errorf("it asked about %v", r.asked)
	}

	r.after(time.Second, "d").after(400*ms, "").wantMove(1, 0)
	r.after(200*ms, "").wantMove(0, 0)
	if r.Source() != "hold" {
		t.Errorf("an unconfirmed press is tracked by %q", r.Source())
	}
}

func TestHold(t *testing.T) {
	r := newRig(t, input.Hold, input.QWERTY)
	r.hold("w", time.Second).wantMove(0, -1)
	r.hold("d", 2*time.Second).wantMove(1, -1)
	r.after(ms, "s").wantMove(1, 1)
	r.after(5*time.Second, "").wantMove(0, 0)
	r.hold("a", time.Second).after(90*ms, "").wantMove(0, 0)
	r.after(ms, "a").after(ms, "x").wantMove(0, 0)
}

func TestAHeldKeyOutlastsWhateverIsTappedBesideIt(t *testing.T) {
	for _, tap := range []string{" ", "j", "e", "q", "w"} {
		r := newRig(t, input.Hold, input.QWERTY)
		r.hold("d", time.Second).after(ms, tap).after(3*time.Second, "").wantMove(1, 0)
		r.after(2*time.Second, "").wantMove(0, 0)
	}
	r := newRig(t, input.Hold, input.QWERTY)
	r.hold("w", time.Second).after(ms, "a").wantMove(-1, -1)
	r.after(time.Second, "").wantMove(0, -1)
	r.after(ms, "a").after(time.Second, "").wantMove(0, -1)
	r.after(ms, "s").wantMove(0, 1)

	// Only the newer key of a diagonal is seen to repeat.
	r.after(time.Minute, "w").hold("d", time.Second).after(ms, " ").after(3*time.Second, "").wantMove(1, -1)
}

func TestTapsDoNotKeepTheShipFlying(t *testing.T) {
	r := newRig(t, input.Hold, input.QWERTY)
	r.after(0, "w").after(200*ms, "a").after(600*ms, "").wantMove(0, 0)
	r.after(time.Second, "d").after(ms, "j").after(time.Second, "i").wantMove(1, 0)
	r.after(300*ms, " ").after(300*ms, "").wantMove(0, 0)
}

func TestOnlyAKeyThatHasGoneQuietIsInDoubt(t *testing.T) {
	r := newRig(t, input.Auto, input.QWERTY)
	if in := r.after(0, "w").hold("d", time.Second).Intent(r.now); in.DoubtX || !in.DoubtY {
		t.Errorf("with D repeating: %+v", in)
	}
	r = newRig(t, input.Auto, input.QWERTY)
	if in := r.after(0, kittyOn+"\x1b[119u\x1b[100u").after(time.Minute, "").Intent(r.now); in.DoubtX || in.DoubtY {
		t.Errorf("with true releases: %+v", in)
	}
}

func TestWithoutReleasesAnAimKeyFiresUntilTheMouseOrTheStopKey(t *testing.T) {
	r := newRig(t, input.Auto, input.QWERTY)
	for _, step := range []struct {
		wait  time.Duration
		bytes string
		fire  bool
	}{
		{0, "j", true}, {time.Minute, "d", true}, {ms, "x", true}, {ms, "x", false},
		{ms, "j", true}, {time.Minute, "\x1b[<35;9;9M", false},
	} {
		if in := r.after(step.wait, step.bytes).Intent(r.now); in.Fire != step.fire {
			t.Errorf("after %q: %+v", step.bytes, in)
		}
	}
	r.SetStepping(true)
	if r.after(ms, "j").after(time.Second, "").Intent(r.now).Fire {
		t.Error("on a grid the key is still firing")
	}
}

// Until the first repeat a tap and a held key look alike, so a tap can be no shorter than this.
func TestATapLastsJustPastTheRepeatDelay(t *testing.T) {
	r := newRig(t, input.Hold, input.QWERTY)
	r.after(0, "d").after(500*ms, "").wantMove(1, 0)
	r.after(40*ms, "").wantMove(0, 0)
}

func TestCruise(t *testing.T) {
	r := newRig(t, input.Cruise, input.QWERTY)
	r.after(0, "w").after(time.Minute, "").wantMove(0, -1)
	r.after(ms, "d").wantMove(1, 0)
	r.after(time.Second, "s").after(30*ms, "").hold("a", time.Second).wantMove(-1, 1)
	r.after(time.Second, "a").wantMove(-1, 0)
	r.after(ms, " ").after(time.Minute, "").wantMove(-1, 0)
	r.after(ms, "x").wantMove(0, 0)
}

func TestEveryLayoutMovesUpFromTheSamePlace(t *testing.T) {
	for _, c := range []struct {
		layout input.Layout
		bytes  string
	}{
		{input.QWERTY, "W"}, {input.AZERTY, "z"}, {input.Dvorak, ","}, {input.Dvorak, "<"},
		{input.QWERTY, "ц"}, {input.AZERTY, "Ц"},
		{input.QWERTY, kittyOn + "\x1b[122::119u"},
		{input.AZERTY, kittyOn + "\x1b[122::119u"},
		{input.QWERTY, kittyOn + "\x1b[119:87;66u"},
	} {
		newRig(t, input.Auto, c.layout).after(0, c.bytes).wantMove(0, -1)
	}
}

func TestCommandsGoByTheirLetter(t *testing.T) {
	bindings := input.DefaultBindings()
	for bytes, want := range map[string]input.Action{
		"\x1b[112::114u": input.Pause, "з": input.Pause, "\x1b[109::59u": input.Mute,
		"\x1b[44:63:109;2u": input.Help, "?": input.Help, "q": input.ActionCount,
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
	displaced := b.Bind(input.AimUp, 0, typed('f'))
	if displaced != input.Autofire {
		t.Errorf("displaced %v", displaced)
	}
	if b.Action(typed('f')) != input.AimUp || b.Action(typed('i')) != input.Autofire {
		t.Errorf("bindings are %v", b.Keys)
	}
}

func TestKeyAimWinsAndARestingMouseDoesNotTakeItBack(t *testing.T) {
	r := newRig(t, input.Auto, input.QWERTY)
	aimer := func(bytes string, want input.Aimer) {
		t.Helper()
		r.after(ms, bytes)
		if got := r.Intent(r.now).Aimer; got != want {
			t.Errorf("after %q the aimer is %v, want %v", bytes, got, want)
		}
	}
	aimer(kittyOn+"\x1b[<35;9;9M", input.ByPointer)
	aimer("\x1b[105u\x1b[108u", input.ByKeys)
	aimer("\x1b[<35;10;9M", input.ByKeys)
	aimer("\x1b[105;1:3u", input.ByKeys)
	aimer("\x1b[108;1:3u\x1b[<35;10;9M", input.ByKeys)
	if in := r.Intent(r.now); in.AimX != 1 || in.AimY != -1 || in.Fire {
		t.Errorf("after letting go of a diagonal: %+v", in)
	}
	aimer("\x1b[<35;11;9M", input.ByPointer)
}

func TestMotionCorrectsTheButtons(t *testing.T) {
	r := newRig(t, input.Auto, input.QWERTY)
	for _, step := range []struct {
		bytes      string
		fire, dash bool
	}{
		{"\x1b[<0;1;1M", true, false}, {"\x1b[<2;1;1M", true, true}, {"\x1b[<2;1;1m", true, false},
		{"\x1b[<35;2;1M", false, false}, {"\x1b[<32;3;1M", true, false}, {"\x1b[O", false, false},
	} {
		r.after(ms, step.bytes)
		if in := r.Intent(r.now); in.Fire != step.fire || in.Dash != step.dash {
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
