package format_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"neonbreak/internal/game/format"
)

func TestShortNumbers(t *testing.T) {
	for n, want := range map[int64]string{
		0: "0", 9999: "9,999", 10_000: "10K", 12_399: "12.3K", 999_999: "999K", 1_000_000: "1M",
		1_250_000: "1.2M", 98_765_432_100: "98.7B", math.MaxInt64: "9.2E",
	} {
		if got := string(format.AppendShort(nil, n)); got != want {
			t.Errorf("%d is %q, want %q", n, got, want)
		}
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 10_000 {
		n := random.Int64() >> random.IntN(63)
		if short := format.AppendShort(nil, n); len(short) > 5 {
			t.Fatalf("%d is %q", n, short)
		}
	}
}
