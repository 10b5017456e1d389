package app_test

import (
	"errors"
	"flag"
	"fmt"
	"image"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/dev/spritetest"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/game/live"
	"neonbreak/term"
)

var reach = flag.Bool("reach", false, "measure sprites in a swarm's fourth minute")

// placing is a terminal that places sprites, at the far end of a link.
func placing(options termtest.Options, launch *live.Launch) setup {
	options.Name, options.Cell = "kitty(0.26.5)", image.Pt(10, 20)
	return setup{terminal: options, launch: launch, remote: true, configure: func(config *app.Config) {
		config.Terminal.Hint = "kitty"
		config.Terminal.Depth = term.TrueColor
	}}
}

// sprites is what is on the screen, in a terminal that has found no fault.
func (s *session) sprites() (placed []spritetest.Placement) {
	s.Helper()
	s.Sprites(func(screen *spritetest.Screen) {
		placed = screen.Placements()
		if err := errors.Join(screen.Faults...); err != nil {
			s.Error(err)
		}
	})
	return placed
}

func (s *session) composed() (picture *image.RGBA) {
	s.Sprites(func(screen *spritetest.Screen) { picture = screen.Compose() })
	return picture
}

func (s *session) fillsWindow(size image.Point) {
	s.Helper()
	picture := s.composed()
	s.expect(len(s.sprites()) > 0 && picture.Opaque() && picture.Rect.Size() == size, "sprites do not fill %v", size)
}

func (s *session) bytesSent() (sum int) {
	for _, w := range s.Writes() {
		sum += len(w.Data)
	}
	return sum
}

func (s *session) uploaded() (unpacked int) {
	s.Sprites(func(screen *spritetest.Screen) { unpacked = screen.Uploaded })
	return unpacked
}

func TestSpritesFollowTheWindowAndTheFont(t *testing.T) {
	play(t, placing(termtest.Options{Cols: 80, Rows: 24}, mode("practice")), func(s *session) {
		s.wait(time.Second)
		s.fillsWindow(image.Pt(800, 480))
		s.expect(s.PixelMouse(), "the mouse does not aim by the pixel")
		s.expect(s.Cell(40, 5).Style.Bg == nil, "Konsole would hide sprites behind this cell's background")
		s.Resize(100, 30)
		s.wait(time.Second)
		s.fillsWindow(image.Pt(1000, 600))
		s.Configure(func(o *termtest.Options) { o.Cell = image.Pt(14, 27) })
		s.Resize(110, 32)
		s.wait(time.Second)
		s.fillsWindow(image.Pt(1540, 864))
	})
}

func TestTheEnemiesOfTheNextWaveAreUploadedBeforeTheyCome(t *testing.T) {
	const level = `format = 2
name = "Ahead"
[[wave]]
spawn = [{ enemy = "grunt", count = 1, time = 30 }]
[[wave]]
spawn = [{ enemy = "%s", count = 1 }, { enemy = "grunt", count = 1 }]
`
	stored := func(next string) (images int) {
		play(t, placing(termtest.Options{Cols: 80, Rows: 24}, custom(fmt.Sprintf(level, next))), func(s *session) {
			s.wait(6 * time.Second)
			s.sees("WAVE")
			s.expect(len(s.world().Enemies) == 0, "an enemy has come")
			s.Sprites(func(screen *spritetest.Screen) { images, _ = screen.Stored() })
		})
		return images
	}
	if same, other := stored("grunt"), stored("weaver"); other <= same {
		t.Errorf("the terminal holds %d images before two kinds of enemy, and %d before one", other, same)
	}
}

func TestAWindowTooLargeForSpritesGetsBlocks(t *testing.T) {
	play(t, placing(termtest.Options{Cols: 80, Rows: 24}, mode("practice")), func(s *session) {
		s.wait(time.Second)
		s.Configure(func(o *termtest.Options) { o.Cell = image.Pt(999, 999) })
		s.Resize(80, 24)
		s.wait(time.Second)
		s.expect(len(s.sprites()) == 0, "sprites are still shown")
		s.expect(s.Cell(40, 5).Style.Bg != nil, "the cells have no background")
	})
}

func TestSpritesComeBackAfterTheTerminalDropsThem(t *testing.T) {
	play(t, placing(termtest.Options{Cols: 80, Rows: 24, RoundTrip: 80 * ms}, mode("practice")), func(s *session) {
		s.wait(time.Second)
		s.Sprites((*spritetest.Screen).Evict)
		s.wait(time.Second)
		s.fillsWindow(image.Pt(800, 480))
	})
}

func TestATerminalThatKeepsNoSpritesGetsBlocks(t *testing.T) {
	for _, flag := range []string{"", "sprites"} {
		with := placing(termtest.Options{Cols: 80, Rows: 24, RoundTrip: 80 * ms}, mode("practice"))
		configure := with.configure
		with.configure = func(config *app.Config) {
			configure(config)
			config.Picture = flag
		}
		play(t, with, func(s *session) {
			s.wait(time.Second)
			for began := time.Now(); s.Cell(40, 5).Style.Bg == nil && time.Since(began) < 6*time.Second; {
				s.Sprites((*spritetest.Screen).Evict)
				s.wait(20 * ms)
			}
			s.wait(200 * ms)
			s.sees("This terminal refuses sprites, so the picture is now sextants")
			uploaded := s.uploaded()
			s.wait(2 * time.Second)
			s.expect(s.uploaded() == uploaded && len(s.sprites()) == 0, "with %q sprites are still sent", flag)
		})
	}
}

func TestAPausedGameInSpritesIsDimmedAndSendsNothing(t *testing.T) {
	play(t, placing(termtest.Options{Cols: 80, Rows: 24}, mode("practice")), func(s *session) {
		s.wait(3 * time.Second)
		before := s.composed()
		s.press("p")
		s.wait(3 * time.Second)
		s.sees("PAUSED")
		wall := 0
		for before.RGBAAt(wall, 240).G < 100 && before.RGBAAt(wall, 240).B < 100 {
			wall++
		}
		was, is := before.RGBAAt(wall, 240), s.composed().RGBAAt(wall, 240)
		s.expect(is.B < was.B && is.B > was.B/3, "the wall has gone from %v to %v", was, is)
		sent := s.bytesSent()
		s.wait(3 * time.Second)
		s.expect(s.bytesSent()-sent < 100, "%d bytes were sent", s.bytesSent()-sent)
	})
}

func TestChangingThePictureTakesTheSpritesAway(t *testing.T) {
	play(t, placing(termtest.Options{Cols: 80, Rows: 24}, mode("practice")), func(s *session) {
		s.wait(time.Second)
		s.press("v")
		s.sees("‹ octants ›")
		s.Sprites(func(screen *spritetest.Screen) {
			images, _ := screen.Stored()
			s.expect(images == 0, "%d images are left", images)
		})
	})
}

func TestPushPlacesNoSprites(t *testing.T) {
	play(t, placing(termtest.Options{Cols: 80, Rows: 24}, mode("push")), func(s *session) {
		s.wait(time.Second)
		s.expect(len(s.sprites()) == 0 && s.Cell(0, 5).Style.Bg != nil, "Push is not on its own cells")
	})
}

func slowSwarm(kbit int, roundTrip time.Duration) setup {
	options := termtest.Options{Cols: 120, Rows: 40, Blind: true, BitsASecond: 1000 * kbit, RoundTrip: roundTrip}
	return placing(options, byBot(mode("swarm")))
}

func TestALinkTooSlowForSpritesGetsBlocksUnlessTheyWereAskedFor(t *testing.T) {
	for flag, kept := range map[string]bool{"": false, "sprites": true} {
		with := slowSwarm(200, 80*ms)
		configure := with.configure
		with.configure = func(config *app.Config) {
			configure(config)
			config.Picture = flag
		}
		play(t, with, func(s *session) {
			s.wait(30 * time.Second)
			s.expect(len(s.sprites()) > 0 == kept, "with %q there are %d sprites", flag, len(s.sprites()))
		})
	}
}

// showsRightEdge looks for the arena's wall or the edge of the ground, whose right end is the last to be sent.
func (s *session) showsRightEdge() bool {
	const edge, hud, bright = 20, 40, 150
	picture := s.composed()
	for y := hud; y < picture.Rect.Max.Y-hud; y++ {
		for x := picture.Rect.Max.X - edge; x < picture.Rect.Max.X; x++ {
			if c := picture.RGBAAt(x, y); max(c.G, c.B) > bright {
				return true
			}
		}
	}
	return false
}

func TestAnArenaOfSpritesIsPlayableSoonAfterLogin(t *testing.T) {
	for _, name := range []string{"swarm", "tanks"} {
		with := slowSwarm(2000, 80*ms)
		with.launch = mode(name)
		play(t, with, func(s *session) {
			began := time.Now()
			for !s.showsRightEdge() && time.Since(began) < 3*time.Second {
				s.wait(100 * ms)
			}
			s.Logf("%s: %v, and %d kB", name, time.Since(began), s.bytesSent()/1000)
			s.expect(time.Since(began) < 2*time.Second, "that is too long")
		})
	}
}

// The link is simulated and time is fake, so these figures are the same on every run.
func TestSpritesOnSlowLinks(t *testing.T) {
	const roundTrip = 80 * ms
	skipped, length := 15*time.Second, 15*time.Second
	if *reach {
		skipped, length = 3*time.Minute, time.Minute
	}
	for _, c := range []struct {
		kbit int
		fps  float64
	}{{10000, 58}, {2000, 30}} {
		t.Run(fmt.Sprint(c.kbit, "kbit"), func(t *testing.T) {
			play(t, slowSwarm(c.kbit, roundTrip), func(s *session) {
				s.wait(skipped)
				sent, uploaded := s.bytesSent(), s.uploaded()
				fps, behind := s.measure(length, roundTrip)
				rate := float64(s.bytesSent()-sent) / length.Seconds() / 1000
				s.Logf("%.1f frames a second, %.0f kB/s, behind by the round trip + %v, %d kB of new images unpacked",
					fps, rate, (behind - roundTrip).Round(ms), (s.uploaded()-uploaded)/1000)
				s.expect(!s.world().Over() && len(s.sprites()) > 0, "the game or its sprites have ended")
				s.expect(fps >= c.fps && rate <= 300 && behind <= roundTrip+60*ms, "that is too slow")
			})
		})
	}
}
