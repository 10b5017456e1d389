package arena_test

import (
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	arenafront "neonbreak/internal/front/arena"
	"neonbreak/internal/game/bot"
	"neonbreak/internal/game/format"
	"neonbreak/world"
	"neonbreak/world/arena"
)

func TestTheBannerNamesTheBossThatComes(t *testing.T) {
	const seeds, bossesInCampaign, patience = 6, 6, 10 * world.TickRate
	seen := map[string]bool{}
	for _, stage := range []int{3, 7, 11} {
		for seed := range uint64(seeds) {
			setup := gametest.Setup("campaign")
			setup.Seed = seed
			setup.Resume = &arena.Checkpoint{Stage: stage, HP: 3, Routed: true}
			w, err := setup.NewWorld(1)
			if err != nil {
				t.Fatal(err)
			}
			s := &show{World: w.(*arena.World), pilot: bot.New(bot.Good, 0, seed)}
			s.view = arenafront.NewView(s.World, 0)
			s.canvas.Resize(80, 24)
			caption := ""
			for s.Boss() == nil && s.Tick < patience {
				s.frame()
				if banner := s.view.Scene.Title; banner.Text == "WARNING" {
					caption = banner.Subtitle
				}
			}
			if s.Boss() == nil {
				t.Fatalf("arena %d has no boss", stage+1)
			}
			boss := format.Upper(s.KindOf(s.Boss()).Name)
			seen[boss] = true
			if !strings.HasPrefix(caption, " THE "+boss+" · ") {
				t.Errorf("seed %d: %q announces the %s", seed, caption, boss)
			}
		}
	}
	if len(seen) != bossesInCampaign {
		t.Errorf("the seeds bring only %v", seen)
	}
}

func TestOnlyAnArenasLastWaveSaysThatTheArenaIsCleared(t *testing.T) {
	setup := gametest.Setup("campaign")
	w, err := setup.NewWorld(1)
	if err != nil {
		t.Fatal(err)
	}
	s := &show{World: w.(*arena.World), pilot: bot.New(bot.Expert, 0, 1)}
	s.view = arenafront.NewView(s.World, 0)
	s.canvas.Resize(80, 24)
	var said []string
	for s.StageIndex == 0 && !s.Over() {
		s.frame()
		if text := s.view.Scene.Title.Text; strings.HasSuffix(text, "CLEARED") {
			said = slices.Compact(append(said, text))
		}
	}
	if !slices.Equal(said, []string{"WAVE CLEARED", "ARENA CLEARED"}) {
		t.Errorf("the banners are %q", said)
	}
}
