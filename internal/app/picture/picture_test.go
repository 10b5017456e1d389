package picture_test

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app/picture"
	"neonbreak/internal/draw/raster"
	"neonbreak/internal/save/settings"
	"neonbreak/term/kitty"
	"neonbreak/term/probe"
)

func named(name string) string { return "\x1bP>|" + name + "\x1b\\" }

// answered is a terminal with an environment of NAME=VALUE words, which has given one answer.
func answered(env, answer string) probe.Terminal {
	getenv := func(name string) string {
		_, value, _ := strings.Cut(env, name+"=")
		value, _, _ = strings.Cut(value, " ")
		return value
	}
	detected, _ := probe.Detect(getenv)
	p := probe.Probe{Terminal: detected}
	p.Learn(answer)
	return p.Terminal
}

func TestAutoTakesTheBestThatIsKnownToWork(t *testing.T) {
	const plain, rgb, tmux = "TERM=xterm-256color", "TERM=xterm-direct", "TERM=tmux-256color"
	for _, c := range []struct {
		env, answer, outer string
		images, octants    probe.Support
		want               raster.Picture
		kind               string
	}{
		{env: plain, want: raster.Half, kind: "xterm-256color"},
		{env: plain, answer: named("XTerm(379)"), want: raster.Half, kind: "xterm"},
		{env: "TERM=xterm-kitty", want: raster.Half, kind: "kitty"},
		{env: "TERM=xterm-kitty", images: probe.Supported, want: raster.Half, kind: "kitty"},
		{env: rgb, answer: named("kitty(0.26.5)"), images: probe.Supported, want: raster.Sextants, kind: "kitty"},
		{env: rgb, answer: named("kitty(0.47.4)"), images: probe.Supported, want: raster.Octants, kind: "kitty"},
		{env: rgb, answer: named("kitty(0.48.0)"), images: probe.Supported, want: raster.Pixels, kind: "kitty"},
		{env: rgb, answer: named("kitty(1.0.0)"), images: probe.Supported, want: raster.Pixels, kind: "kitty"},
		{env: rgb, answer: named("ghostty 1.2.0"), images: probe.Supported, want: raster.Pixels, kind: "ghostty"},
		{env: "TERM=xterm-kitty LANG=C", images: probe.Supported, want: raster.ASCII, kind: "kitty"},
		{env: "TERM=wezterm", images: probe.Supported, want: raster.Half, kind: "wezterm"},
		{env: plain, answer: named("kitty(0.26.5)"), images: probe.Supported, want: raster.Sextants, kind: "kitty"},
		{env: plain + " SSH_TTY=1", answer: named("kitty(0.46.2)"), want: raster.Sextants, kind: "ssh-kitty"},
		{env: plain + " SSH_TTY=1", answer: named("kitty(0.47.0)"), want: raster.Octants, kind: "ssh-kitty"},
		{env: plain, answer: named("ghostty 1.2.0"), want: raster.Octants, kind: "ghostty"},
		{env: plain, answer: named("foot(1.9.2)"), want: raster.Half, kind: "foot"},
		{env: plain, answer: named("foot(1.20.0)"), want: raster.Sextants, kind: "foot"},
		{env: plain, answer: named("foot(1.13.1)"), want: raster.Sextants, kind: "foot"},
		{env: plain, answer: named("ghostty 1.1.3"), want: raster.Sextants, kind: "ghostty"},
		{env: plain, answer: named("Konsole 22.12.3"), want: raster.Sextants, kind: "konsole"},
		{env: plain, answer: named("iTerm2 3.6.1"), want: raster.Sextants, kind: "iterm2"},
		{env: plain, answer: named("WezTerm 20240203-110809-5046fc22"), want: raster.Sextants, kind: "wezterm"},
		{env: plain, answer: "\x1b[>65;6800;1c", want: raster.Sextants, kind: "vte"},
		{env: plain, answer: "\x1b[>0;2300;1c", want: raster.Sextants, kind: "alacritty"},
		{env: plain, answer: "\x1b[>0;2200;1c", want: raster.Half, kind: "alacritty"},
		{env: plain + " TERM_PROGRAM=zed", answer: "\x1b[>0;2501;1c", want: raster.Half, kind: "zed"},
		{env: plain, answer: named("VTE(7802)"), want: raster.Octants, kind: "vte"},
		{env: plain + " VTE_VERSION=7802", want: raster.Half, kind: "vte"},
		{env: plain, answer: "\x1b[>0;2501;1c", want: raster.Sextants, kind: "alacritty"},
		{env: plain, answer: "\x1b[>0;10;1c", want: raster.Half, kind: "xterm-256color"},
		{env: plain, answer: named(`"] = 1`), want: raster.Half, kind: "unknown"},
		{env: "TERM=xterm-kitty", answer: named("tmux 3.3a"), want: raster.Half, kind: "tmux-unknown"},
		{env: tmux, outer: "kitty(0.47.0)", want: raster.Sextants, kind: "tmux-kitty"},
		{env: tmux, outer: "kitty(0.47.0)", octants: probe.Supported, want: raster.Octants, kind: "tmux-kitty"},
		{env: tmux, outer: "XTerm(379)", octants: probe.Supported, want: raster.Half, kind: "tmux-xterm"},
	} {
		s := answered(c.env, c.answer)
		s.Outer.Name = c.outer
		s.Images = c.images
		s.ImageWay = kitty.Name
		s.SharedMemory = "shared"
		s.Octants = c.octants
		got := picture.Auto(&s)
		if kind := s.Kind(); got.Picture != c.want || kind != c.kind {
			t.Errorf("%+v: got %v for %q", c, got, kind)
		}
	}
}

func TestTheSettingsNameEveryPictureInOrder(t *testing.T) {
	if got := settings.PictureChoices(); !slices.Equal(got[1:], raster.PictureNames()) {
		t.Errorf("the settings have %q", got)
	}
}

func TestAnImageHasTheWindowsSizeUpToTheCap(t *testing.T) {
	for window, want := range map[image.Point]image.Point{
		{X: 1280, Y: 720}:  {X: 1280, Y: 720},
		{X: 3840, Y: 2160}: {X: 1920, Y: 1080},
		{}:                 {X: 1, Y: 1},
	} {
		var r picture.Resolution
		r.SetWindow(window, picture.Steps{})
		if got := r.Size(); got != want {
			t.Errorf("a window of %v gets %v", window, got)
		}
	}
}

// run draws frames whose cost is in proportion to their area, and counts the changes of size.
func run(r *picture.Resolution, frames int, fullCost time.Duration) (changes int) {
	for range frames {
		size := r.Size()
		r.Observe(fullCost*time.Duration(size.X*size.Y)/(1920*1080), false)
		if r.Size() != size {
			changes++
		}
	}
	return changes
}

func TestASlowMachineSettlesLowerAndRecovers(t *testing.T) {
	const minute = 3600
	full := image.Pt(1920, 1080)
	var r picture.Resolution
	r.SetWindow(full, picture.Steps{})
	if changes := run(&r, minute, 20*time.Millisecond); changes != 2 {
		t.Errorf("a slow machine changed size %d times, to %v", changes, r.Size())
	}
	run(&r, minute, time.Second)
	if size := r.Size(); !r.Lowest() || size.X < 640 {
		t.Errorf("a hopeless machine gets %v", size)
	}
	run(&r, minute, time.Millisecond)
	if r.Size() != full {
		t.Errorf("it recovered only to %v", r.Size())
	}
}

func TestATerminalThatIsOnlyJustTooSlowIsRetriedLessAndLess(t *testing.T) {
	const tenMinutes = 36000
	var r picture.Resolution
	r.SetWindow(image.Pt(1920, 1080), picture.Steps{})
	late := 0
	for range tenMinutes {
		behind := r.Size().X == 1920
		r.Observe(time.Millisecond, behind)
		if behind {
			late++
		}
	}
	if late < 20 || late > tenMinutes/200 {
		t.Errorf("%d frames were late", late)
	}
}
