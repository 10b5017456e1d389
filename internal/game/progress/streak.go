package progress

import (
	"strconv"
	"time"

	"neonbreak/internal/game"
)

const secondsInADay = 24 * 60 * 60

// Day is a date in UTC, where each daily begins and ends. It counts from 1 January 1970, and is stored as a date.
type Day int

// DayOf is the day that a moment is in.
func DayOf(moment time.Time) Day { return Day(moment.Unix() / secondsInADay) }

// DayOfDaily is the day whose daily a setup is. It finds none for another mode, or a seed that is no date.
func DayOfDaily(setup *game.Setup) (day Day, found bool) {
	date, err := time.Parse(game.DailySeedLayout, strconv.FormatUint(setup.Seed, 10))
	return DayOf(date), setup.Mode.Daily && err == nil
}

func (d Day) String() string { return time.Unix(int64(d)*secondsInADay, 0).UTC().Format(time.DateOnly) }

// MarshalText is the date, such as 2027-01-31.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a date.
func (d *Day) UnmarshalText(text []byte) error {
	date, err := time.Parse(time.DateOnly, string(text))
	*d = DayOf(date)
	return err
}

// Streak is the latest days in a row on which a player has scored in the daily. The zero value has none.
type Streak struct {
	First Day `json:"first"`
	Last  Day `json:"last"`
}

// Includes reports whether a day is one of the streak's.
func (s Streak) Includes(day Day) bool { return s != Streak{} && s.First <= day && day <= s.Last }

// Days is the streak's length at a moment. It lasts through the day after its last, which can still be played.
func (s Streak) Days(now time.Time) int {
	today := DayOf(now)
	return max(s.DaysUntil(today), s.DaysUntil(today-1))
}

// DaysUntil is how long the streak was once a day had been played. It is zero if the streak lacks that day.
func (s Streak) DaysUntil(day Day) int {
	if !s.Includes(day) {
		return 0
	}
	return int(day-s.First) + 1
}

// merged joins two streaks. If a day was missed between them, it keeps the newer, even if a wrong clock has dated the
// other later.
func (s Streak) merged(newer Streak) Streak {
	switch {
	case newer == Streak{}:
		return s
	case newer.First > s.Last+1 || s.First > newer.Last+1:
		return newer
	}
	return Streak{First: min(s.First, newer.First), Last: max(s.Last, newer.Last)}
}
