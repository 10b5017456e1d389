package netplay

import (
	"slices"
	"time"

	"neonbreak/world"
)

const tickTime = time.Second / world.TickRate

// serverClock works out how far into the game the server will be when something that is sent now arrives.
type serverClock struct {
	// offsets has, for each of the latest inputs, the server's clock as it arrived less the client's as it left.
	offsets []time.Duration
	// usual is an offset that few inputs are later than.
	usual time.Duration
}

func (c *serverClock) reset() { c.offsets = c.offsets[:0] }

func (c *serverClock) add(offset time.Duration) {
	// Delay past mostJitter is a stall, which is not worth running ahead of for good.
	const kept, coveredPercent, mostJitter = 64, 90, 80 * time.Millisecond
	if len(c.offsets) > 0 && offset < slices.Min(c.offsets)-2*mostJitter {
		// The server's clock has been set back.
		c.reset()
	}
	if len(c.offsets) == kept {
		c.offsets = slices.Delete(c.offsets, 0, 1)
	}
	c.offsets = append(c.offsets, offset)
	var room [kept]time.Duration
	sorted := append(room[:0], c.offsets...)
	slices.Sort(sorted)
	c.usual = min(sorted[len(sorted)*coveredPercent/100], sorted[0]+mostJitter)
}

// arrival is in ticks. It reports false if there is nothing to go by.
func (c *serverClock) arrival(now time.Duration) (tick float64, known bool) {
	return float64(now+c.usual) / float64(time.Second) * world.TickRate, len(c.offsets) > 0
}

// tickLength is how long to take over a tick, so as to make up some ticks or, if that is negative, to lose them.
// The change is too small to be felt.
func tickLength(behind float64) time.Duration {
	const perTick, most = 0.015, 0.04
	return time.Duration(float64(tickTime) * (1 - max(-most, min(most, behind*perTick))))
}
