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

// sortByStyle sorts changes that are in reading order, and leaves them shuffled. The result is in the memory of
// spare if that is large enough. It counts, since the branches of a sort that compares cannot be predicted.
func sortByStyle(spare, changes []change) []change {
	sorted := slices.Grow(spare[:0], len(changes))[:len(changes)]
	sortByByte(sorted, changes, styleShift)
	sortByByte(changes, sorted, fgShift)
	sortByByte(sorted, changes, bgShift)
	return sorted
}

// sortByByte copies changes in the order of one of their bytes, and otherwise keeps their order.
func sortByByte(to, from []change, shift uint) {
	var places [math.MaxUint8 + 1]int32
	var highest uint8
	for _, c := range from {
		key := uint8(c >> shift)
		places[key]++
		highest = max(highest, key)
	}
	var total int32
	for key, count := range places[:int(highest)+1] {
		places[key] = total
		total += count
	}
	for _, c := range from {
		key := uint8(c >> shift)
		to[places[key]] = c
		places[key]++
	}
}

// appendGroups appends a group for each style among sorted changes.
func appendGroups(groups []styleGroup, changes []change) []styleGroup {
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
