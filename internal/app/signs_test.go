//go:build linux

package app_test

import (
	"testing"
	"time"

	"neonbreak/internal/dev/golden"
	"neonbreak/internal/save/settings"
)

// matchesInPixels compares the image and the text over it with a golden frame.
func (s *session) matchesInPixels(name string) {
	s.Helper()
	size, err := s.WindowSize()
	if err != nil {
		s.Fatal(err)
	}
	golden.CheckImage(s.T, name, s.Placements()[0].Image, golden.FromTerminal(size.Width, size.Height, s.Cell))
}

func TestScreensInPixelsHaveNeonIconsMapAndGraph(t *testing.T) {
	with := inKitty(t, "")
	with.launch = custom(journey(t, 50))
	with.settings = func(s *settings.Settings) {
		selfPlaying(s)
		fewFrames(s)
		s.Shake = 0
	}
	play(t, with, func(s *session) {
		s.awaitsTheCards()
		s.Resize(80, 24)
		s.wait(3 * time.Second)
		s.matchesInPixels("pixels-upgrade")
		s.Click("GAMBLE")
		s.wait(time.Second)
		s.Resize(120, 36)
		s.wait(3 * time.Second)
		s.matchesInPixels("pixels-route")
		s.Click("REPAIR")
		s.awaits("Retry")
		s.wait(3 * time.Second)
		s.matchesInPixels("pixels-results")
	})
}
