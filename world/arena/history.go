package arena

import "neonbreak/world"

// historyLength is even, so that samples can be merged in pairs.
const historyLength = 128

// History is how a game has gone, for its results. It changes nothing, and so is left out of the hash.
type History struct {
	// Samples each cover Span ticks of the fight. The span doubles whenever they run out.
	Samples world.Pool[Sample]
	Span    int
	// Picks counts the upgrades that have been taken or bought.
	Picks int
}

// Sample is a stretch of a game.
type Sample struct {
	// Score is the score at its end, and Enemies the most that were alive.
	Score   int64
	Enemies int32
	// Hurt and Bomb say whether a ship lost HP or dropped a bomb.
	Hurt, Bomb bool
}

func newHistory() History {
	return History{Samples: world.NewPool[Sample](historyLength), Span: world.TickRate / 2}
}

// mark returns the sample that covers a time, which must not be before the last one's.
func (h *History) mark(time int) *Sample {
	for time/h.Span >= historyLength {
		h.halve()
	}
	for len(h.Samples) <= time/h.Span {
		var next Sample
		if len(h.Samples) > 0 {
			next.Score = h.Samples[len(h.Samples)-1].Score
		}
		h.Samples.Add(next)
	}
	return &h.Samples[len(h.Samples)-1]
}

func (h *History) halve() {
	for i := 0; i < len(h.Samples); i += 2 {
		a, b := h.Samples[i], h.Samples[min(i+1, len(h.Samples)-1)]
		h.Samples[i/2] = Sample{
			Score: b.Score, Enemies: max(a.Enemies, b.Enemies), Hurt: a.Hurt || b.Hurt, Bomb: a.Bomb || b.Bomb,
		}
	}
	h.Samples = h.Samples[:(len(h.Samples)+1)/2]
	h.Span *= 2
}

func (h *History) copyFrom(other *History) {
	h.Samples.CopyFrom(other.Samples)
	h.Span = other.Span
	h.Picks = other.Picks
}

func (w *World) keepHistory() {
	sample := w.History.mark(w.Time)
	sample.Score = w.Score
	sample.Enemies = max(sample.Enemies, int32(len(w.Enemies)))
}
