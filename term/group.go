package term

import (
	"math"
	"slices"
)

// styleGroup is the changes that share a style, as the range [start, end) of a sorted list.
type styleGroup struct {
	// first is a copy of the change at start, which the search for the next group reads often.
	first      change
	start, end int32
}

// appendGroups sorts changes in place, and appends a group for each style among them.
func appendGroups(groups []styleGroup, changes []change) []styleGroup {
	slices.Sort(changes)
	start := 0
	for end := 1; end <= len(changes); end++ {
		if end == len(changes) || !changes[end].sameStyle(changes[start]) {
			groups = append(groups, styleGroup{first: changes[start], start: int32(start), end: int32(end)})
			start = end
		}
	}
	return groups
}

// cheapestGroup is the index of the group that takes about the fewest bytes to begin: one that keeps
// a colour of the last group, and starts close to the cursor.
func (e *encoder) cheapestGroup(groups []styleGroup) int {
	// The search is bounded, since a full picture has hundreds of groups.
	const maxCandidates = 16
	// The costs are roughly in bytes. A background costs more than a foreground so that the encoder
	// finishes with one background before it leaves, and need not come back to it.
	const newBGCost, newFGCost, jumpCost = 12, 10, 6
	// Blanks need no foreground, so they cost nothing if they wait until their background is selected.
	const earlyBlankCost = newFGCost + jumpCost + 1

	// The loop is hot and its conditions are unpredictable, so it uses arithmetic in place of branches.
	// It keeps the lowest cost and that group's index together in one number.
	best := math.MaxInt
	for i, group := range groups[:min(len(groups), maxCandidates)] {
		first := group.first
		blank := boolToInt(first.blank())
		newBG := boolToInt(first.bg() != e.bg)
		newFG := boolToInt(first.fg() != e.fg) * (1 - blank)
		jump := boolToInt(!isShortMove(first.row()-e.row)) | boolToInt(!isShortMove(first.col()-e.col))
		cost := newBG*(newBGCost+blank*earlyBlankCost) + newFG*newFGCost + jump*jumpCost
		best = min(best, cost*maxCandidates+i)
	}
	return best % maxCandidates
}

func boolToInt(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// isShortMove reports whether distance is within maxShortMove of zero, in one comparison.
func isShortMove(distance int) bool { return uint(distance+maxShortMove) <= 2*maxShortMove }
