package app_test

import (
	"testing"

	"neonbreak/internal/game/progress"
)

func TestTheCatalogShowsACardAsItIsOfferedOnceItHasBeenMet(t *testing.T) {
	folders := newFolders(t)
	if err := folders.AddProgress(progress.Record{Upgrades: []string{"sentry"}}); err != nil {
		t.Fatal(err)
	}
	play(t, setup{folders: folders}, func(s *session) {
		s.open("Catalog")
		s.click("Upgrades")
		s.sees("─ rare ─", "SENTRY", "turret damage", "128/s", "up to 2 times")
		s.press("s")
		s.sees("─ common ─", "???")
		s.lacks("OVERCLOCK")
	})
}
