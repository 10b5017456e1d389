//go:build !amd64

package pixels

// addRow adds a row of light to a row that is at least as long.
func addRow(to, from []colour) {
	to = to[:len(from)]
	for x, light := range from {
		to[x] = add(to[x], light)
	}
}
