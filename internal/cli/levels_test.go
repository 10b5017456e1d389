package cli

import (
	"strings"
	"testing"
)

func TestLevelsListGivesTheLengthOfEachKindOfLevel(t *testing.T) {
	home(t)
	_, list, _ := run("levels list")
	words := strings.Join(strings.Fields(list), " ")
	for _, row := range []string{
		"Classic 3 waves", "Campaign 12 arenas, 21 waves", "Practice no end", "Endless no end",
		"Swarm no end", "Pacifist no end", "Zones no end", "Blitz 3:00 on the clock",
	} {
		if !strings.Contains(words, row) {
			t.Errorf("%q is missing from\n%s", row, list)
		}
	}
}
