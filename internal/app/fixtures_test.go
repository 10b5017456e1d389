package app_test

import (
	"os"
	"path/filepath"
	"testing"

	"neonbreak/internal/dev/savetest"
	"neonbreak/internal/save"
	"neonbreak/internal/save/settings"
	"neonbreak/levels"
	"neonbreak/world/arena"
)

// These levels end within seconds.
const (
	quickDeath = "name = 'x'\nship.hp = 1\nwave = {speed = 3, spawn.enemy = 'sprinter'}"
	quickWin   = "name = 'x'\nrules = {two_stars = 5, three_stars = 10}\nwave.spawn.enemy = 'grunt'"
)

func asciiOnly(s *settings.Settings) { s.ASCII = settings.ASCIIOn }

func pointerOnly(s *settings.Settings) { s.PointerOnly = true }

// assisted makes the ship aim and fire by itself.
func assisted(s *settings.Settings) {
	s.AimAssist = settings.AssistNearest
	s.Autofire = true
}

func writeLevel(t *testing.T, folders save.Folders, name, text string) {
	t.Helper()
	if err := os.MkdirAll(folders.LevelFolder(), 0o700); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(filepath.Join(folders.LevelFolder(), name), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// saveCampaign stores a campaign that goes on with the pick after its third arena.
func saveCampaign(t *testing.T, folders save.Folders) {
	t.Helper()
	checkpoint := arena.Checkpoint{Stage: 2, Cleared: true, HP: 1, Scrap: 500, Score: 4321}
	saved := &save.Campaign{Seed: 3, Difficulty: levels.Hard, Checkpoint: checkpoint}
	if err := folders.ChangeCampaign(savetest.Replace(saved)); err != nil {
		t.Fatal(err)
	}
}
