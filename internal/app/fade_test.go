package app_test

import (
	"testing"
	"time"

	"neonbreak/internal/draw/scene"
	"neonbreak/internal/save/settings"
)

func TestAGameFadesInUnlessEffectsAreLow(t *testing.T) {
	for effects, fades := range map[scene.Detail]bool{scene.High: true, scene.Low: false} {
		choose := func(s *settings.Settings) { s.Effects = settings.Effects(effects) }
		play(t, setup{settings: choose}, func(s *session) {
			s.press("x")
			s.Type(enter)
			s.wait(50 * ms)
			s.sees("LIVES")
			early := s.Cell(1, 0).Style.Fg
			s.wait(time.Second)
			s.expect((early != s.Cell(1, 0).Style.Fg) == fades, "with effects %d the HUD began as %v", effects, early)
		})
	}
}
