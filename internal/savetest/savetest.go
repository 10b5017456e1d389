// Package savetest helps tests to set up a player's files.
package savetest

import "neonbreak/internal/store"

// Replace is a change of the saved campaign that puts a run in its place, or with nil removes it.
func Replace(run *store.Campaign) func(*store.Campaign) *store.Campaign {
	return func(*store.Campaign) *store.Campaign { return run }
}
