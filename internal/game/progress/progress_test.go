package progress

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"neonbreak/internal/dev/gametest"
	"neonbreak/internal/game"
)

func TestTheChallengesNameOnlyWhatExists(t *testing.T) {
	parts := slices.Concat(game.Hulls(), game.Weapons())
	names := map[string]bool{}
	for _, c := range challenges {
		if names[c.Name] || c.Goal < 1 || len(c.Label) > 13 || len([]rune(c.About)) > 44 {
			t.Errorf("%s is repeated, has no goal, or is too long for the catalog", c.Name)
		}
		names[c.Name] = true
		for _, mode := range c.Modes {
			if !Counts(modeNamed(mode)) {
				t.Errorf("%s is for %s", c.Name, mode)
			}
		}
		for _, part := range []string{c.Unlocks, c.with} {
			if part != "" && !slices.Contains(parts, part) {
				t.Errorf("%s names %s", c.Name, part)
			}
		}
		if c.of != "" && !slices.Contains(game.ModesWith(c.of), c.Mode().Name) {
			t.Errorf("%s asks for %s, which %s does not have", c.Name, c.of, c.Mode().Name)
		}
	}
}

func TestOnlyTheNewHullsAndWeaponsAreLocked(t *testing.T) {
	var newcomer Record
	parts := slices.Concat(game.Hulls(), game.Weapons())
	if open := newcomer.Unlocked(parts); !slices.Equal(open, []string{"needle", "blaster"}) || newcomer.HasChoice() {
		t.Errorf("a newcomer has %v", open)
	}
	if open := finished().Unlocked(parts); !slices.Equal(open, parts) {
		t.Errorf("in the end a player has only %v", open)
	}
}

func finished() Record {
	record := Record{Heat: len(game.Hardships())}
	for _, c := range challenges {
		record.Challenges = append(record.Challenges, c.Name)
	}
	return record
}

// randomRecord may have figures and names that no game would have left.
func randomRecord(r *rand.Rand) Record {
	record := Record{Heat: r.IntN(16) - 2, Best: map[string]int64{}, Enemies: []string{fmt.Sprint(r.IntN(4))}}
	share := r.Float64() * 1.2
	for _, c := range challenges {
		record.Best[c.Name] = r.Int64N(2 * c.Goal)
		if r.Float64() < share {
			record.Challenges = append(record.Challenges, c.Name)
		}
	}
	return record
}

func TestMergingIgnoresOrderAndRepeats(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		a, b, c := randomRecord(r), randomRecord(r), randomRecord(r)
		one, other := a.Merged(b).Merged(c), c.Merged(b.Merged(a)).Merged(b)
		if !reflect.DeepEqual(one, other) || one.Heat != max(a.Heat, b.Heat, c.Heat) {
			t.Fatalf("got %+v and %+v", one, other)
		}
	}
}

func TestEverySuggestionCanBePlayed(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for range 50 {
		record := randomRecord(r)
		record.Choice = &Choice{Loadout: game.Loadout{Hull: "bull", Weapon: "sling"}, Heat: r.IntN(20) - 5}
		for _, played := range game.AllModes() {
			s := Suggest(record, Gains{}, played)
			if err := record.Check(s.Choice); err != nil || s.Label == "" || s.About == "" || s.Mode.FromFile {
				t.Fatalf("after %s: %+v, %v", played.Name, s, err)
			}
		}
	}
}

func TestWhatIsSuggested(t *testing.T) {
	allBut := func(heat int, names ...string) Record {
		record := finished()
		record.Heat = heat
		unmet := func(name string) bool { return slices.Contains(names, name) }
		record.Challenges = slices.DeleteFunc(record.Challenges, unmet)
		return record
	}
	for want, test := range map[string]struct {
		record Record
		gains  Gains
	}{
		"unlock the scatter weapon in swarm 0/100": {},
		"unlock the ghost hull in swarm 0/10": {
			record: Record{Challenges: []string{"warm_up"}, Best: map[string]int64{"magpie": 2}},
		},
		"unlock the beam weapon in swarm 62/400":   {record: Record{Best: map[string]int64{"magpie": 62}}},
		"new mines weapon in campaign in campaign": {gains: Gains{Challenges: []string{"untouched", "big_bang"}}},
		"heat 1 in campaign":                       {gains: Gains{Challenges: []string{"champion"}, Heat: 1}},
		"Nomad in zones 0/15":                      {record: allBut(10, "nomad")},
		"heat 3 in campaign":                       {record: allBut(3, "fireproof", "inferno")},
		"Blitz in blitz":                           {record: finished()},
	} {
		s := Suggest(test.record, test.gains, gametest.Mode("swarm"))
		if got := strings.TrimSpace(s.Label + " in " + s.Mode.Name + " " + s.Figure); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
