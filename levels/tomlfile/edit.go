package tomlfile

import (
	"bytes"
	"cmp"
	"slices"
)

// Change gives a key a new value, written as TOML with any text in double quotes.
// Section is "" at the top.
type Change struct{ Section, Key, Value string }

// splice replaces a part of a document's text.
type splice struct {
	from, to int
	text     string
}

// Edit returns the file with the changes made, and every other byte as it was.
// What it adds is in the file's own encoding and line ends.
func (d *Document) Edit(changes []Change) []byte {
	var out []byte
	copied := 0
	lastLineOpen := len(d.text) > 0 && !bytes.HasSuffix(d.text, []byte("\n"))
	for _, s := range d.splices(changes) {
		if s.from == len(d.text) && lastLineOpen {
			s.text = "\n" + s.text
			lastLineOpen = false
		}
		out = append(out, d.source[copied:sourceOffset(d.source, s.from)]...)
		out = append(out, encodeLike(d.source, s.text)...)
		copied = sourceOffset(d.source, s.to)
	}
	return append(out, d.source[copied:]...)
}

// splices are in the order of the text.
func (d *Document) splices(changes []Change) []splice {
	var splices []splice
	var tail, tailSection string
	for _, c := range changes {
		line := c.Key + " = " + c.Value
		section := d.root
		if c.Section != "" {
			section = d.root.fields[c.Section]
		}
		switch {
		case section == nil:
			if tailSection != c.Section {
				tail += "\n[" + c.Section + "]\n"
				tailSection = c.Section
			}
			tail += line + "\n"
		case section.fields[c.Key] != nil:
			splices = append(splices, splice{section.fields[c.Key].from, section.fields[c.Key].to, c.Value})
		default:
			splices = append(splices, d.insertion(section, c.Section, line))
		}
	}
	if tail != "" {
		splices = append(splices, splice{len(d.text), len(d.text), tail})
	}
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.from, b.from) })
	return splices
}

// insertion adds a line to a table, in whichever way that table is written.
func (d *Document) insertion(section *node, name, line string) splice {
	switch {
	case section.from > 0 && len(section.keys) == 0:
		// A trailing comma keeps a second new key apart, and TOML 1.1 allows it.
		return splice{section.from + 1, section.from + 1, line + ","}
	case section.from > 0:
		return splice{section.from + 1, section.from + 1, " " + line + ","}
	case section != d.root && section.to == 0:
		return d.insertion(d.root, "", name+"."+line)
	}
	last := section.to
	for _, field := range section.fields {
		if field.from > 0 {
			last = max(last, field.to)
		}
	}
	if last == 0 {
		return splice{0, 0, line + "\n"}
	}
	at := len(d.text)
	if end := bytes.IndexByte(d.text[last:], '\n'); end >= 0 {
		at = last + end + 1
	}
	return splice{at, at, line + "\n"}
}
