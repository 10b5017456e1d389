package termtest

import (
	"testing"
	"time"
)

// Eventually waits for a condition. The limit only ends a test that has failed.
func Eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	const limit = 30 * time.Second
	const poll = 5 * time.Millisecond
	began := time.Now()
	for !holds() {
		if time.Since(began) > limit {
			t.Fatalf("gave up waiting for %s", what)
		}
		time.Sleep(poll)
	}
}
