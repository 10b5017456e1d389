package cli

import (
	"errors"
	"math"
	"strings"
	"time"

	"neonbreak/world"
)

// moment is a flag that takes a time as 90, 1:30 or 1m30s, and holds ticks.
type moment int

func (m *moment) String() string { return "" }

func (m *moment) Type() string { return "TIME" }

func (m *moment) Set(text string) error {
	if minutes, seconds, clock := strings.Cut(text, ":"); clock {
		text = minutes + "m" + seconds
	}
	// A number with no unit after it is seconds.
	lastChar := text[max(0, len(text)-1):]
	if strings.ContainsAny(lastChar, "0123456789") {
		text += "s"
	}
	length, err := time.ParseDuration(text)
	if err != nil || length < 0 {
		return errors.New("write a time as 90, 1:30 or 1m30s")
	}
	*m = moment(min(math.MaxInt32, math.Round(length.Seconds()*world.TickRate)))
	return nil
}
