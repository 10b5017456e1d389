package review

import (
	"testing"

	"neonbreak/world"
)

func TestTheBestMomentHoldsTheMostAction(t *testing.T) {
	for _, c := range []struct {
		seconds int
		action  map[int]int
		want    int
	}{
		{0, nil, 0},
		{3, map[int]int{2: 5}, 0},
		{60, map[int]int{10: 30, 30: 20, 36: 20}, 29},
		// The last second's action is followed by the ending.
		{60, map[int]int{10: 30, 59: 200}, 52},
	} {
		r := Review{Seconds: make([]Second, c.seconds)}
		for second, action := range c.action {
			r.Seconds[second].action = action
		}
		if got := r.BestMoment(10); got != c.want*world.TickRate {
			t.Errorf("with %v it begins at tick %d, want second %d", c.action, got, c.want)
		}
	}
}

func TestTheSkylineShowsTheRateOfScoring(t *testing.T) {
	for want, points := range map[string][]int64{
		"":     nil,
		"▁▁":   {0, 0},
		"▁▅█":  {0, 40, 70},
		"████": {9, 9, 9, 9, 9, 9, 9},
	} {
		var r Review
		for _, scored := range points {
			r.Seconds = append(r.Seconds, Second{Points: scored})
		}
		if got := r.Skyline(4); got != want {
			t.Errorf("%d gives %q, want %q", points, got, want)
		}
	}
}
