package app_test

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/save/settings"
)

func TestResizing(t *testing.T) {
	play(t, setup{launch: mode("classic")}, func(s *session) {
		s.Resize(140, 40)
		s.wait(100 * ms)
		col, _, _ := s.Find("ENEMIES")
		s.expect(col > 120, "ENEMIES is at column %d", col)
		for _, size := range [][2]int{{1, 1}, {45, 19}, {60, 15}} {
			s.Resize(size[0], size[1])
			s.wait(100 * ms)
			s.expect(s.stands(), "it plays on at %v", size)
		}
		s.sees("Needs 46×16", "is 60×15")
		s.Resize(60, 16)
		s.wait(100 * ms)
		s.click("Resume")
		s.sees("HP ■ ■ ■ ■ ■", "ENEMIES 24", "DASH")
	})
}

func TestHangUpEndsTheApp(t *testing.T) {
	play(t, setup{launch: mode("classic")}, func(s *session) {
		s.Unplug()
		<-s.done
		s.expect(errors.Is(s.err, app.ErrHungUp), "got %v", s.err)
	})
}

func TestASCIIIsSevenBitInEveryScene(t *testing.T) {
	folders := newFolders(t)
	writeLevel(t, folders, "é.toml", strings.Replace(quickDeath, "'x'", "'Café 漢'", 1))
	play(t, setup{folders: folders, settings: asciiOnly}, func(s *session) {
		s.wait(2 * time.Second)
		s.press("?", esc)
		s.click("Options")
		s.press(esc)
		s.open("Your levels")
		s.click("Cafe ?")
		s.awaits("Retry")
		s.wait(2 * time.Second)
		for _, w := range s.Writes() {
			if at := slices.IndexFunc(w.Data, func(b byte) bool { return b > '~' }); at >= 0 {
				t.Fatalf("it wrote %q", w.Data[max(0, at-20):])
			}
		}
	})
}

func TestEachDepthSendsOnlyItsOwnColours(t *testing.T) {
	for depth, forbidden := range map[string][]string{
		"256":  {"8;2;"},
		"16":   {"8;2;", "8;5;"},
		"none": {"8;2;", "8;5;", "[40m", "96m", "106m"},
	} {
		chooseDepth := func(s *settings.Settings) {
			s.Color = settings.Color(slices.Index(settings.ColorChoices(), depth))
		}
		play(t, setup{launch: byBot(mode("classic")), settings: chooseDepth}, func(s *session) {
			s.wait(3 * time.Second)
			s.sees("WAVE 1/3")
			for _, w := range s.Writes() {
				for _, sequence := range forbidden {
					s.expect(!bytes.Contains(w.Data, []byte(sequence)), "--color %s sent %s", depth, sequence)
				}
			}
		})
	}
}
