// Package format turns numbers, times and names into the text that players see.
package format

import (
	"fmt"
	"strconv"
	"strings"

	"neonbreak/world"
)

// AppendCount writes a number that is not negative, with commas between thousands.
func AppendCount(to []byte, n int64) []byte {
	const group = 1000
	if n < group {
		return strconv.AppendInt(to, n, 10)
	}
	to = AppendCount(to, n/group)
	// Adding group pads the digits with zeros, and its leading 1 makes room for the comma.
	comma := len(to)
	to = strconv.AppendInt(to, group+n%group, 10)
	to[comma] = ','
	return to
}

// Counted returns a number with its noun, as in "1 run" or "2 runs".
func Counted(n int64, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return string(AppendCount(nil, n)) + " " + noun
}

// Clock is a number of ticks as minutes and seconds, with hours if there are any.
func Clock(ticks int) string {
	seconds := ticks / world.TickRate
	if hours := seconds / 3600; hours > 0 {
		return fmt.Sprintf("%d:%02d:%02d", hours, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// SecondsLeft rounds up, so that a countdown shows 0 only when it is over.
func SecondsLeft(ticks int) int { return (ticks + world.TickRate - 1) / world.TickRate }

// Upper returns a name from a level file as the screen shows it: "rapid_fire" becomes "RAPID FIRE".
func Upper(name string) string { return strings.ToUpper(Words(name)) }

// Words is a name with spaces in place of its underscores.
func Words(name string) string { return strings.ReplaceAll(name, "_", " ") }

// MostStars is the best rating.
const MostStars = 3

// Stars is a rating as text.
func Stars(earned int) string {
	earned = max(0, min(MostStars, earned))
	return strings.TrimSpace(strings.Repeat("★ ", earned) + strings.Repeat("☆ ", MostStars-earned))
}

// AppendShort writes a number that is not negative in at most five characters, as in "9,999", "12.3K" or "450M".
func AppendShort(to []byte, n int64) []byte {
	const group, longestInFull, units = 1000, 9999, "KMBTQE"
	const tenth, leastWithNoTenths = group / 10, 100 * group
	if n <= longestInFull {
		return AppendCount(to, n)
	}
	unit := 0
	for ; n >= group*group; unit++ {
		n /= group
	}
	to = strconv.AppendInt(to, n/group, 10)
	if tenths := n % group / tenth; tenths > 0 && n < leastWithNoTenths {
		to = strconv.AppendInt(append(to, '.'), tenths, 10)
	}
	return append(to, units[unit])
}
