package world

// Hash digests a sequence of values. It finds divergence, not forgery.
type Hash uint64

// Add mixes in whole numbers.
func (h *Hash) Add(values ...int64) {
	for _, v := range values {
		*h = Hash(scramble(uint64(*h) + goldenGamma ^ uint64(v)))
	}
}

// AddInts mixes in counters and indexes.
func (h *Hash) AddInts(values ...int) {
	for _, v := range values {
		h.Add(int64(v))
	}
}

// AddVecs mixes in vectors.
func (h *Hash) AddVecs(values ...Vec) {
	for _, v := range values {
		h.Add(int64(v.X), int64(v.Y))
	}
}

// AddFlags mixes in truth values.
func (h *Hash) AddFlags(values ...bool) {
	for _, v := range values {
		if v {
			h.Add(1)
		} else {
			h.Add(0)
		}
	}
}
