//go:build linux

package app_test

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/save/settings"
	"neonbreak/sound"
	"neonbreak/term"
	"neonbreak/term/kitty"
)

// inKitty is a small window of a terminal with graphics. The test fails if a file is left in its shared memory.
func inKitty(t *testing.T, flag string) setup {
	t.Helper()
	folder := t.TempDir()
	t.Cleanup(func() { wantNoFiles(t, folder) })
	return setup{
		terminal: termtest.Options{Cols: 60, Rows: 20, Name: "kitty(0.48.0)", SharedMemory: folder},
		launch:   mode("practice"),
		configure: func(config *app.Config) {
			config.Picture = flag
			config.Terminal.Hint = "kitty"
			config.Terminal.SharedMemory = folder
			config.Terminal.MayStream = true
		},
	}
}

func wantNoFiles(t *testing.T, folder string) {
	t.Helper()
	if left, _ := os.ReadDir(folder); len(left) > 0 {
		t.Errorf("shared memory is left with %v", left)
	}
}

// and adds to what a setup does to the config.
func (with setup) and(configure func(*app.Config)) setup {
	first := with.configure
	with.configure = func(config *app.Config) {
		first(config)
		configure(config)
	}
	return with
}

func (s *session) showsImage(cols, rows int) {
	s.Helper()
	placements := s.Placements()
	if len(placements) != 1 {
		s.Fatalf("%d images are shown", len(placements))
	}
	got := placements[0]
	size := image.Pt(cols*termtest.CellWidth, rows*termtest.CellHeight)
	whole := got.Cells == image.Rect(0, 0, cols, rows) && got.Image.Rect.Size() == size
	s.expect(whole, "an image of %v covers %v", got.Image.Rect.Size(), got.Cells)
}

func (s *session) wrote(text string) bool {
	return slices.ContainsFunc(s.Writes(), func(w termtest.Write) bool { return bytes.Contains(w.Data, []byte(text)) })
}

func TestEveryFrameHasItsImageInTheSameUpdateFromTheFirst(t *testing.T) {
	with := inKitty(t, "")
	with.terminal.RoundTrip = 40 * ms
	play(t, with, func(s *session) {
		s.wait(500 * ms)
		s.showsImage(60, 20)
		s.Resize(70, 22)
		s.wait(100 * ms)
		s.showsImage(70, 22)
		for _, w := range s.Writes() {
			_, update, isFrame := bytes.Cut(w.Data, []byte("\x1b[?2026h"))
			update, _, ended := bytes.Cut(update, []byte("\x1b[?2026l"))
			s.expect(!isFrame || ended && bytes.Contains(update, []byte("\x1b_G")), "a frame is %.200q", w.Data)
		}
	})
}

func TestAKeyCyclesThePicturesAndTheChoiceIsKeptForThatTerminal(t *testing.T) {
	with := inKitty(t, "")
	with.folders = newFolders(t)
	play(t, with, func(s *session) {
		s.press("v", "v")
		s.sees("‹ octants ›", "Boxes or blank?")
		s.expect(len(s.Placements()) == 0 && !s.PixelMouse(), "the image or the pixel mouse is still on")
		wantNoFiles(t, with.terminal.SharedMemory)
		for _, name := range []string{"sextants", "half", "ascii", "pixels", "sprites", "octants"} {
			s.press("v")
			s.seesChoice(name)
			s.expect((len(s.Placements()) == 1) == (name == "pixels"), "%s has %d images", name, len(s.Placements()))
		}
		s.press(enter)
		s.sees("PAUSED")
	})
	saved, err := settings.File(with.folders.ConfigFile()).Load()
	if err != nil || saved.Pictures.For("kitty") != "octants" {
		t.Fatalf("saved %v, %v", saved.Pictures, err)
	}
	with.terminal.Name = "ghostty 1.2.0"
	play(t, with, func(s *session) { s.showsImage(60, 20) })

	// Over SSH, this kitty is not known to draw octants, so the way out is shown at once.
	with.remote = true
	with.terminal.Name = "kitty(0.25.0)"
	with.settings = func(s *settings.Settings) { s.ChoosePicture("ssh-kitty", "octants") }
	play(t, with, func(s *session) {
		s.sees("Picture: octants. Boxes or blank? Press V")
		s.press("v", "v", "v", "v")
		s.seesChoice("octants")
	})
}

// seesChoice checks the value in the picture menu, between its arrows as blocks or ASCII have them.
func (s *session) seesChoice(name string) {
	s.Helper()
	if !strings.Contains(s.Text(), "< "+name+" >") {
		s.sees("‹ " + name + " ›")
	}
}

func (s *session) showsSextants() bool {
	return strings.ContainsFunc(s.Text(), func(r rune) bool { return r >= 0x1FB00 && r <= 0x1FB3B })
}

func TestAPictureThatIsNotKeptGoesAwayAndIsNotSaved(t *testing.T) {
	for name, leave := range map[string]func(*session){
		"waiting":     func(s *session) { s.wait(15 * time.Second) },
		"Esc":         func(s *session) { s.press(esc) },
		"a late dash": func(s *session) { s.press(" ", " ", " ", " ", " ", esc) },
		"quitting":    nil,
	} {
		with := setup{launch: mode("practice"), folders: newFolders(t), terminal: termtest.Options{Name: "XTerm(379)"}}
		play(t, with, func(s *session) {
			s.press("v", "v", "v")
			s.sees("‹ sextants ›", "goes back in 15 s")
			s.expect(s.showsSextants() && s.stands(), "%s: there is no sample, or the game goes on", name)
			if leave == nil {
				return
			}
			leave(s)
			s.sees("PAUSED")
			s.expect(!s.showsSextants() && s.stands(), "%s: the sextants stay, or the game goes on", name)
		})
		saved, err := settings.File(with.folders.ConfigFile()).Load()
		if err != nil || len(saved.Pictures) > 0 {
			t.Errorf("%s saved %v, %v", name, saved.Pictures, err)
		}
	}
}

func TestAGameDrawnOnCellsAlsoGetsASample(t *testing.T) {
	play(t, setup{launch: mode("push")}, func(s *session) {
		s.wait(500 * ms)
		s.press("v", "v", "v")
		s.expect(s.showsSextants(), "there is no sample:\n%s", s.Text())
	})
}

func TestNoKittyIsLeftToWriteFramesToItsDisk(t *testing.T) {
	for _, c := range []struct {
		name, flag        string
		frames, transient bool
	}{
		{name: "kitty(0.26.5)"},
		{name: "kitty(0.47.4)"},
		{name: "kitty(0.47.4)", flag: "pixels", frames: true},
		{name: "kitty(0.48.0)", frames: true, transient: true},
		{name: "ghostty 1.2.0", frames: true},
	} {
		with := inKitty(t, c.flag)
		with.terminal.Name = c.name
		play(t, with, func(s *session) {
			s.wait(200 * ms)
			s.expect((s.ImagesReceived() > 0) == c.frames, "%+v: it got %d frames", c, s.ImagesReceived())
			for _, w := range s.Writes() {
				isFrame := bytes.Contains(w.Data, []byte("a=T"))
				s.expect(!isFrame || bytes.Contains(w.Data, []byte(",N=1")) == c.transient, "%+v: %.200q", c, w.Data)
			}
		})
	}
}

func TestOptionsShowsEachPictureOverASample(t *testing.T) {
	with := inKitty(t, "")
	with.launch = nil
	with.terminal.Rows = 30
	play(t, with, func(s *session) {
		s.press("x")
		for _, item := range []string{"Options", "Picture…"} {
			s.sees(item)
			s.Click(item)
			s.wait(100 * ms)
		}
		s.sees("auto: pixels", "auto pixels sprites octants sextants half ascii", "←→ change")
		before := s.Placements()[0].Image
		s.wait(100 * ms)
		s.expect(!bytes.Equal(before.Pix, s.Placements()[0].Image.Pix), "the sample stands still")
		s.press(right, right, right, right)
		s.sees("‹ sextants ›")
		s.press(esc)
		s.sees("OPTIONS", "pixels")
		s.press(enter, right, right, right, right)
		s.click("enter keep")
		s.sees("OPTIONS", "sextants")
	})
}

func TestTheMouseAimsWithinACell(t *testing.T) {
	play(t, inKitty(t, ""), func(s *session) {
		s.wait(100 * ms)
		s.expect(s.PixelMouse(), "the mouse is in cells")
		s.press("\x1b[<35;400;49M")
		first := s.me().Command.Aim
		s.press("\x1b[<35;400;62M")
		s.expect(s.me().Command.Aim != first, "the aim stayed at %v", first)
		s.press("\x1b[<288;0;0M")
		s.expect(s.me().Command.Buttons == 0, "leaving the window pressed a button")
	})
}

func TestAClickOnItsWayAtTheSwitchIsStillInPixels(t *testing.T) {
	with := inKitty(t, "")
	with.terminal.RoundTrip = 30 * ms
	play(t, with, func(s *session) {
		s.wait(200 * ms)
		// Sprites come after pixels, and are the last to have the mouse in pixels.
		s.press("v")
		s.wait(200 * ms)
		s.Type("v")
		s.wait(20 * ms)
		s.expect(s.PixelMouse(), "the terminal has switched already")
		s.Click("esc back")
		s.wait(300 * ms)
		s.sees("PAUSED")
	})
}

func TestSuspendingAndHangingUpLeaveNothing(t *testing.T) {
	with := inKitty(t, "")
	suspensions := 0
	with = with.and(func(config *app.Config) {
		terminal, _ := config.Tty.(*termtest.Terminal)
		config.Suspend = func(context.Context) {
			suspensions++
			wantNoFiles(t, with.terminal.SharedMemory)
			if left := terminal.Unrestored(); len(left) > 0 {
				t.Errorf("the shell is left with %v", left)
			}
		}
	})
	play(t, with, func(s *session) {
		s.press("\x1a", "")
		s.showsImage(60, 20)
		s.expect(suspensions == 1 && s.PixelMouse(), "suspended %d times", suspensions)
		s.Unplug()
		<-s.done
	})
}

func TestAPanicLeavesNothing(t *testing.T) {
	with := inKitty(t, "")
	with.recovers = true
	with = with.and(func(config *app.Config) {
		config.OpenSound = func() *sound.Mixer { panic("a fault on the loop's goroutine") }
		config.Muted = true
	})
	play(t, with, func(s *session) {
		s.showsImage(60, 20)
		s.Type("m")
		<-s.done
		s.expect(len(s.Unrestored()) == 0, "the terminal is left with %v", s.Unrestored())
	})
}

func TestAFrameWithNoImageTakesTheLastOneDown(t *testing.T) {
	with := inKitty(t, "")
	play(t, with, func(s *session) {
		s.showsImage(60, 20)
		s.Resize(30, 10)
		s.wait(100 * ms)
		s.expect(len(s.Placements()) == 0, "an image is behind the text")
	})
}

func TestATerminalThatStopsReadingImagesGetsCells(t *testing.T) {
	with := inKitty(t, "")
	play(t, with, func(s *session) {
		s.Configure(func(o *termtest.Options) { o.SharedMemory = t.TempDir() })
		before := len(s.Writes())
		s.wait(time.Second)
		sent := len(s.Writes()) - before
		s.expect(sent <= kitty.MaxInFlight, "%d frames were sent and not read", sent)
		s.wait(2 * time.Second)
		wantNoFiles(t, with.terminal.SharedMemory)
		s.expect(len(s.Placements()) == 0, "the last image is still shown")
		s.press("p")
		s.sees("PAUSED")
	})
}

func TestATerminalThatKeepsStallingIsGivenUpAloud(t *testing.T) {
	with := inKitty(t, "")
	play(t, with, func(s *session) {
		for range 3 {
			s.lacks("Too slow here for pixels")
			// It misses the frames, and is back in time for the question.
			s.Configure(func(o *termtest.Options) { o.SharedMemory = t.TempDir() })
			s.wait(time.Second)
			s.Configure(func(o *termtest.Options) { o.SharedMemory = with.terminal.SharedMemory })
			s.wait(1500 * ms)
		}
		s.sees("Too slow here for pixels")
	})
}

func TestASlowTerminalGetsSmallerImagesButSharpStills(t *testing.T) {
	with := inKitty(t, "")
	with.terminal.Cols, with.terminal.Rows = 110, 30
	play(t, with, func(s *session) {
		s.showsImage(110, 30)
		s.Configure(func(o *termtest.Options) { o.RoundTrip = 160 * ms })
		s.wait(2 * time.Second)
		got := s.Placements()[0]
		smaller := got.Image.Rect.Dx() < 110*termtest.CellWidth && got.Cells.Dx() == 110
		s.expect(smaller, "an image of %v covers %v", got.Image.Rect, got.Cells)

		s.press("p")
		s.wait(time.Second)
		s.showsImage(110, 30)
		s.press("p")
		s.wait(400 * ms)
		resumed := s.Placements()[0].Image.Rect
		s.expect(resumed.Dx() <= got.Image.Rect.Dx(), "it paused at %v and resumed at %v", got.Image.Rect, resumed)
	})
}

func TestAPictureThatCannotWorkIsRefused(t *testing.T) {
	for want, change := range map[string]func(*setup){
		"a server sends no whole frames": func(with *setup) {
			with.remote = true
			*with = with.and(func(config *app.Config) { config.Terminal.MayStream = false })
		},
		"tmux does not pass":      func(with *setup) { with.terminal.Name = "tmux 3.4" },
		"has not said":            func(with *setup) { with.terminal.SharedMemory = "" },
		"said that it shows":      func(with *setup) { with.terminal.Silent = true },
		"has neither kitty graph": func(with *setup) { with.terminal.SharedMemory = t.TempDir() },
		"need true colour": func(with *setup) {
			*with = with.and(func(config *app.Config) {
				config.Terminal.Depth = term.Colors256
				config.Terminal.DepthIsFinal = true
			})
		},
	} {
		with := inKitty(t, "pixels")
		change(&with)
		play(t, with, func(s *session) {
			<-s.done
			message := fmt.Sprint(s.err)
			s.expect(strings.Contains(message, want), "got %q, want %q", message, want)
			mayProbe := strings.Contains(want, "has neither") || strings.Contains(want, "colour")
			s.expect(s.wrote("\x1b_G") == mayProbe, "%s: a probe was sent: %t", want, !mayProbe)
			s.expect(len(s.Unrestored()) == 0, "the terminal is left with %v", s.Unrestored())
		})
	}
}
