package app_test

import (
	"strings"
	"testing"
	"time"

	"neonbreak/input"
	"neonbreak/internal/dev/termtest"
	"neonbreak/internal/save/settings"
	"neonbreak/world/arena"
)

func TestOptionsAndKeysAreAppliedAndSaved(t *testing.T) {
	folders := newFolders(t)
	with := setup{launch: mode("practice"), folders: folders, terminal: termtest.Options{Cols: 60, Rows: 16}}
	play(t, with, func(s *session) {
		s.press("p")
		s.click("Options")
		s.press(right)
		s.sees("90%", "▼ more")
		s.click("Change keys")
		s.press(enter)
		s.sees("key or click")
		s.press("e")
		s.sees("[E]")
		s.press(esc, esc, esc, "e")
		s.moves(0, -1)
	})
	saved, err := settings.File(folders.ConfigFile()).Load()
	if err != nil || saved.Volume != 90 || saved.Bindings[input.MoveUp][0] != 'e' {
		t.Errorf("saved %+v, %v", saved, err)
	}
}

func TestKeyRepeatIsRemembered(t *testing.T) {
	folders := newFolders(t)
	play(t, setup{launch: mode("practice"), folders: folders}, func(s *session) {
		s.Type("d")
		s.wait(250*ms - 33*ms)
		for range 10 {
			s.wait(33 * ms)
			s.Type("d")
		}
		s.wait(100 * ms)
		s.moves(0, 0)
	})
	saved, err := settings.File(folders.ConfigFile()).Load()
	if err != nil || saved.RepeatDelay != 250 || saved.RepeatInterval != 33 {
		t.Errorf("remembered %d/%d, %v", saved.RepeatDelay, saved.RepeatInterval, err)
	}
}

func TestNoSettingOrWindowChangesAGame(t *testing.T) {
	frugal := func(s *settings.Settings) {
		s.Effects = settings.EffectsLow
		s.FPS = 7
		s.ASCII = settings.ASCIIOn
	}
	var hashes []uint64
	for _, with := range []setup{
		{terminal: termtest.Options{Cols: 160, Rows: 45, Blind: true}},
		{terminal: termtest.Options{Cols: 60, Rows: 16, Blind: true, BitsASecond: 64000}, settings: frugal},
	} {
		with.launch = byBot(mode("classic"))
		play(t, with, func(s *session) {
			s.wait(3 * time.Minute)
			s.expect(s.world().Phase == arena.Won, "the game is %v", s.world().Phase)
			hashes = append(hashes, s.world().Hash())
		})
	}
	if hashes[0] != hashes[1] {
		t.Errorf("hashes %x", hashes)
	}
}

func TestAMenuNamesTheKeysThatWorkOnItsItem(t *testing.T) {
	play(t, setup{}, func(s *session) {
		s.press("x")
		s.sees("↑↓ choose  enter select")
		s.click("Options")
		s.sees("▸ Difficulty", "↑↓ choose  ←→ change")
		s.click("Picture…")
		s.expect(!strings.Contains(s.Text(), "↑↓"), "up and down are offered for one item:\n%s", s.Text())
	})
}
