// Package savetest helps tests to set up a player's files.
package savetest

import "neonbreak/internal/save"

// Replace is a change of the saved campaign that puts a run in its place, or with nil removes it.
func Replace(run *save.Campaign) func(*save.Campaign) *save.Campaign {
	return func(*save.Campaign) *save.Campaign { return run }
}
