package replay

import (
	"bytes"
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
	"neonbreak/world/push"
	"neonbreak/world/tanks"
)

func rulesVersionOf(t *testing.T, w world.World) int {
	t.Helper()
	switch w := w.(type) {
	case *arena.World:
		return w.Spec.RulesVersion
	case *push.World:
		return w.Spec.RulesVersion
	case *tanks.World:
		return w.Spec.RulesVersion
	}
	t.Fatalf("this test does not know %T", w)
	return 0
}

func TestAReplaysRulesVersionReachesItsWorld(t *testing.T) {
	for _, mode := range []string{"classic", "push", "tanks"} {
		r, err := Open("testdata/v1-" + mode + ".replay")
		if err != nil {
			t.Fatal(err)
		}
		if got := rulesVersionOf(t, r.Start().World); r.RulesVersion != 1 || got != 1 {
			t.Errorf("%s: the header has version %d, and the world %d", mode, r.RulesVersion, got)
		}
		// A world that took the newest version would pass so far, for as long as that is 1.
		r.RulesVersion = 7
		w, err := r.NewWorld(r.Seats)
		if err != nil {
			t.Fatal(err)
		}
		if got := rulesVersionOf(t, w); got != 7 {
			t.Errorf("%s: the world has version %d, want 7", mode, got)
		}
	}
}

func TestTheModesThatGainedBuildsAreInALaterSeason(t *testing.T) {
	for _, mode := range []string{"campaign", "endless", "daily"} {
		before, errBefore := Open("testdata/v1-" + mode + ".replay")
		after, errAfter := Open("testdata/v2-" + mode + ".replay")
		if errBefore != nil || errAfter != nil {
			t.Fatal(errBefore, errAfter)
		}
		if after.Season <= before.Season || after.Mode.Season < after.Season {
			t.Errorf("%s went from season %d to %d, and is in %d", mode, before.Season, after.Season, after.Mode.Season)
		}
	}
}

func TestASeasonComesBackAndIsOneIfAbsent(t *testing.T) {
	for written, want := range map[int]int{0: 1, 1: 1, 5: 5} {
		file := withHeader(func(h *Header) { h.Season = written })
		r, err := Read(bytes.NewReader(file.Bytes()))
		if err != nil || r.Season != want {
			t.Errorf("season %d came back as %+v, %v", written, r, err)
		}
	}
}
