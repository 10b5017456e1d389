package progress

import (
	"testing"
	"time"
)

func TestAStreakGrowsByDaysInARowAndLastsThroughTheNext(t *testing.T) {
	// It is still 30 December in UTC.
	start := time.Date(2026, time.December, 31, 8, 0, 0, 0, time.FixedZone("Tokyo", 9*60*60))
	if got := DayOf(start).String(); got != "2026-12-30" {
		t.Fatalf("the first day is %s", got)
	}
	for _, c := range []struct {
		played      []Day
		asked, want int
	}{
		{nil, 0, 0},
		{[]Day{0}, 0, 1},
		{[]Day{0, 0, 1, 2, 2}, 2, 3},
		{[]Day{0, 1, 2}, 3, 3},
		{[]Day{0, 1, 2}, 4, 0},
		{[]Day{0, 1, 3}, 3, 1},
		// The clock was once a year fast.
		{[]Day{365, 0, 1}, 1, 2},
	} {
		var record Record
		for _, day := range c.played {
			day += DayOf(start)
			record = record.Merged(Record{Streak: Streak{First: day, Last: day}}).Merged(Record{})
		}
		if got := record.Streak.Days(start.AddDate(0, 0, c.asked)); got != c.want {
			t.Errorf("after the days %d, it is %d on day %d, want %d", c.played, got, c.asked, c.want)
		}
	}
}
