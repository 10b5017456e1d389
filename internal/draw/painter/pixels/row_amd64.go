package pixels

// addQuads adds groups of four colours, with the instruction that every amd64 CPU has
// for it. That is about ten times as quick as add. There must be at least one group.
//
//go:noescape
func addQuads(to, from *colour, quads int)

// addRow adds a row of light to a row that is at least as long.
func addRow(to, from []colour) {
	const quad = 4
	to = to[:len(from)]
	quads := len(from) / quad
	if quads > 0 {
		addQuads(&to[0], &from[0], quads)
	}
	for x := quads * quad; x < len(from); x++ {
		to[x] = add(to[x], from[x])
	}
}
