// Package plain keeps text that came from a user from acting as anything else.
package plain

import "strings"

// suggest is the one of the known words that word is most likely a typo of, or
// "" if none is close.
func suggest(word string, known []string) string {
	const longestTypo = 64
	if len(word) > longestTypo {
		return ""
	}
	best, least := "", 2+len([]rune(word))/4
	for _, candidate := range known {
		if d := distance([]rune(word), []rune(candidate)); d < least {
			best, least = candidate, d
		}
	}
	return best
}

// distance counts the insertions, deletions, changes and swaps from a to b.
func distance(a, b []rune) int {
	cost := make([][]int, len(a)+1)
	for i := range cost {
		cost[i] = make([]int, len(b)+1)
		for j := range cost[i] {
			if i == 0 || j == 0 {
				cost[i][j] = i + j
				continue
			}
			change := cost[i-1][j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			cost[i][j] = min(change, cost[i-1][j]+1, cost[i][j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				cost[i][j] = min(cost[i][j], cost[i-2][j-2]+1)
			}
		}
	}
	return cost[len(a)][len(b)]
}

// Unknown says that word is not among the known ones, and what to write instead.
func Unknown(word string, known []string) string {
	const shown, mostListed = 40, 40
	if guess := suggest(word, known); guess != "" {
		return Text(word, shown) + ": did you mean " + guess + "?"
	}
	if len(known) == 0 {
		return Text(word, shown) + ": there are none to choose from"
	}
	return Text(word, shown) + ": use one of " + strings.Join(known[:min(len(known), mostListed)], ", ")
}
