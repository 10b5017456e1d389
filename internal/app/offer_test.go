package app_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/internal/app"
	"neonbreak/internal/save/settings"
)

func TestTheFirstGameOffersAPictureThatOnlyTheFontDecides(t *testing.T) {
	const offer = "A FINER PICTURE?"
	for _, c := range []struct {
		answer      func(*session)
		then, saved string
	}{
		{func(s *session) { s.choose("Yes") }, "KILLS", "octants"},
		{func(s *session) { s.press(right, down, enter) }, "KILLS", "sextants"},
		{func(s *session) { s.press(enter) }, "KILLS", settings.AutoPicture},
		{func(s *session) { s.press(esc) }, "KILLS", settings.AutoPicture},
		{func(s *session) { s.wait(15 * time.Second) }, "PAUSED", settings.AutoPicture},
	} {
		with := setup{folders: newFolders(t), settings: func(s *settings.Settings) { s.FPS = 10 }}
		with.configure = func(config *app.Config) { config.Terminal.WindowsTerminal = true }
		play(t, with, func(s *session) {
			s.press("x")
			s.wait(time.Second)
			s.open("Practice")
			s.press(enter)
			s.wait(time.Second)
			s.sees(offer, "▸ No", "Yes, keep it")
			c.answer(s)
			s.wait(200 * ms)
			s.sees(c.then)
		})
		saved, err := settings.File(with.folders.ConfigFile()).Load()
		if err != nil || saved.Pictures["unknown"] != c.saved {
			t.Fatalf("saved %v, %v, want %s", saved.Pictures, err, c.saved)
		}
		with.settings = func(s *settings.Settings) { s.Pictures = saved.Pictures }
		play(t, with, func(s *session) {
			s.open("Practice")
			s.sees("KILLS")
			s.expect(!strings.Contains(s.Text(), offer), "the picture is offered again")
		})
	}
}
