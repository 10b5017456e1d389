package picture_test

import (
	"image"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app/picture"
	"neonbreak/internal/draw/raster"
	"neonbreak/term/probe"
)

func TestEachTerminalIsAskedOnlyAboutTheWaysThatCouldWork(t *testing.T) {
	for _, c := range []struct{ env, name, want string }{
		{"TERM=xterm-direct", "ghostty 1.2.0", "shared-memory sixel kitty"},
		{"TERM=xterm-direct SSH_TTY=1", "ghostty 1.2.0", "sixel kitty"},
		{"TERM=xterm-direct", "iTerm2 3.6.1", "sixel kitty"},
		{"TERM=xterm-direct", "", "sixel"},
		{"TERM=screen", "", ""},
	} {
		terminal := answered(c.env, named(c.name))
		terminal.Identified, terminal.MayStream = true, true
		terminal.SharedMemory = t.TempDir()
		terminal.Cell = image.Pt(8, 16)
		var names []string
		for _, sender := range picture.Senders(&terminal) {
			names = append(names, sender.Name())
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}

func TestAutoStreamsKittyGraphicsOnlyWhereTheyShowAndStayOffTheDisk(t *testing.T) {
	for name, want := range map[string]bool{
		"kitty(0.47.4)": false, "kitty(0.48.0)": true, "ghostty 1.2.0": true,
		"WezTerm 20240203": false, "Konsole 22.12.3": false, "": false,
	} {
		terminal := answered("TERM=xterm-direct SSH_TTY=1", named(name))
		terminal.MayStream = true
		terminal.Images, terminal.ImageWay = probe.Supported, "kitty"
		if got := picture.Auto(&terminal); (got.Picture == raster.Pixels) != want {
			t.Errorf("%s gets %v", name, got)
		}
	}
}

func TestSixelGivesUpColoursFirstAndIsOnlyStretchedByWholeNumbers(t *testing.T) {
	var r picture.Resolution
	var pace picture.Pace
	r.SetWindow(image.Pt(3000, 1800), picture.Steps{Thrifty: true, Whole: true})
	run(&r, 600, time.Second)
	if r.Size() != image.Pt(1500, 900) || r.Thrift() != 2 {
		t.Errorf("short of 60 frames a second it has %v and a thrift of %d", r.Size(), r.Thrift())
	}
	for range 20 {
		pace.Observe(&r, 50*time.Millisecond, 0)
	}
	if r.Size() != image.Pt(1000, 600) {
		t.Errorf("short of 30 it has %v", r.Size())
	}
}

func TestPixelsAreTooSlowUnderThirtyFramesASecondOrFiftyMillisecondsBehind(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		first, interval, behind time.Duration
		want                    bool
	}{
		{interval: time.Second / 30, behind: 45 * ms},
		{interval: time.Second / 27, want: true},
		{interval: time.Second / 60, behind: 55 * ms, want: true},
		{first: time.Minute, interval: time.Second / 60},
	} {
		var r picture.Resolution
		var pace picture.Pace
		r.SetWindow(image.Pt(1200, 580), picture.Steps{Thrifty: true})
		got := pace.Observe(&r, c.first, 0)
		for range 600 {
			got = got || pace.Observe(&r, c.interval, c.behind)
		}
		if got != c.want || got && !r.Lowest() {
			t.Errorf("%+v: got %v at %v", c, got, r.Size())
		}
	}
}

func TestAWaryStartGetsItsColoursOnceFramesAreOnTime(t *testing.T) {
	var r picture.Resolution
	r.SetWindow(image.Pt(1920, 1080), picture.Steps{Thrifty: true, Wary: true})
	first := r.Thrift()
	run(&r, 600, 8*time.Millisecond)
	if first != 2 || r.Thrift() != 0 {
		t.Errorf("the thrift went from %d to %d", first, r.Thrift())
	}
}
