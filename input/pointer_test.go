package input_test

import (
	"fmt"
	"testing"
	"time"

	"neonbreak/input"
)

func (r *rig) wantAim(x, y int) {
	r.Helper()
	if in := r.Intent(r.now); in.AimX != x || in.AimY != y {
		r.Errorf("at %v the aim is (%d, %d), want (%d, %d)", r.now.Sub(epoch), in.AimX, in.AimY, x, y)
	}
	r.wantMove(0, 0)
}

func (r *rig) wantRequests(dash, bomb bool) {
	r.Helper()
	if in := r.Intent(r.now); in.Dash != dash || in.Bomb != bomb {
		r.Errorf("at %v dash is %v and bomb %v, want %v and %v", r.now.Sub(epoch), in.Dash, in.Bomb, dash, bomb)
	}
}

func TestWhenThePointerFliesTheAimNeedsNoRelease(t *testing.T) {
	r := newRig(t, input.Auto, input.QWERTY)
	r.SetPointerFlies(true)
	r.after(0, "w").wantAim(0, -1)
	r.after(250*ms, "d").wantAim(1, -1)
	r.after(200*ms, "d").wantAim(1, 0)
	r.after(time.Second, "w").wantAim(0, -1)
	r.after(time.Second, "d").wantAim(1, 0)
	r.after(time.Minute, "").wantAim(1, 0)
	r.after(ms, "\x1b[B").after(40*ms, "\x1b[D").wantAim(-1, 1)
	r.after(time.Second, "a").wantAim(-1, 0)
	// Of two held keys only the newer repeats.
	r.after(time.Second, "w").hold("d", 2*time.Second).wantAim(1, -1)
	r.after(time.Second, "").hold("s", time.Second).after(20*ms, "a").wantAim(-1, 1)
}

func TestWhenThePointerFliesTrueReleasesKeepADiagonal(t *testing.T) {
	r := newRig(t, input.Auto, input.QWERTY)
	r.SetPointerFlies(true)
	r.after(0, kittyOn+"\x1b[119u").after(300*ms, "\x1b[100u").wantAim(1, -1)
	r.after(ms, "\x1b[119;1:3u").wantAim(1, -1)
	r.after(30*ms, "\x1b[100;1:3u").after(time.Second, "").wantAim(1, -1)
}

func TestMouseButtonsActOnceForEachPress(t *testing.T) {
	const left, middle, right, dragLeft = "\x1b[<0;5;5M", "\x1b[<1;5;5M", "\x1b[<2;5;5M", "\x1b[<32;6;5M"
	r := newRig(t, input.Auto, input.QWERTY)
	r.after(ms, left).wantRequests(false, false)
	r.after(ms, right).wantRequests(true, false)
	r.after(ms, middle).wantRequests(false, true)
	r.SetPointerFlies(true)
	r.after(ms, left).wantRequests(true, false)
	r.after(ms, dragLeft).wantRequests(false, false)
	r.after(ms, right).wantRequests(false, true)
}

func TestAHeldBombKeyAsksOnce(t *testing.T) {
	r := newRig(t, input.Auto, input.QWERTY)
	r.after(0, "e").wantRequests(false, true)
	r.after(600*ms, "e").after(30*ms, "e").wantRequests(false, false)
	r.after(time.Second, "u").wantRequests(false, true)
	r.after(time.Second, kittyOn+"\x1b[101u").wantRequests(false, true)
	r.after(time.Second, "\x1b[101;1:2u").wantRequests(false, false)
	r.after(ms, "\x1b[101;1:3u\x1b[101u").wantRequests(false, true)
}

func TestADragPastTheEdgeStillAimsAndLetsGo(t *testing.T) {
	r := newRig(t, input.Auto, input.QWERTY)
	for _, step := range []struct {
		report string
		want   input.Pointer
	}{
		{"\x1b[<0;50;300M", input.Pointer{Col: 49, Row: 299, Down: true}},
		{"\x1b[<32;-90;320M", input.Pointer{Row: 319, Down: true}},
		{"\x1b[<32;70;-99999999999999999999M", input.Pointer{Col: 69, Down: true}},
		{"\x1b[<0;-90;-5m", input.Pointer{}},
	} {
		r.after(ms, step.report)
		if in := r.Intent(r.now); in.Pointer != step.want || in.Fire != step.want.Down {
			t.Errorf("after %q: %+v", step.report, in)
		}
	}
}

func TestOnlyTheFirstThreeButtonsAct(t *testing.T) {
	const modifiersAndMotion, codes = 0b111100, 1024
	for code := range codes {
		reports := []string{fmt.Sprintf("\x1b[<%d;30;10M", code)}
		if oldCode := code + ' '; oldCode <= 0xff {
			reports = append(reports, "\x1b[M"+string([]byte{byte(oldCode)})+"!!")
		}
		for _, report := range reports {
			r := newRig(t, input.Auto, input.QWERTY)
			in := r.after(ms, report).Intent(r.now)
			button := code &^ modifiersAndMotion
			if in.Fire != (button == 0) || in.Bomb != (button == 1) || in.Dash != (button == 2) {
				t.Errorf("after %q: %+v", report, in)
			}
		}
	}
}
