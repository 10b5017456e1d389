package tomlfile

import (
	"bytes"
	"cmp"
	"slices"
)

// Change gives a key a new value, written as TOML. Section is "" at the top.
type Change struct{ Section, Key, Value string }

type splice struct {
	from, to int
	text     string
}

// Edit returns the file with the changes made, and with its comments, order and
// line ends as they were. The result is UTF-8.
func (d *Document) Edit(changes []Change) []byte {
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
	slices.SortStableFunc(splices, func(a, b splice) int { return cmp.Compare(a.from, b.from) })

	text := d.text
	if len(text) > 0 && !bytes.HasSuffix(text, []byte("\n")) {
		text = append(slices.Clip(text), '\n')
	}
	var out []byte
	done := 0
	for _, s := range splices {
		out = append(out, text[done:s.from]...)
		out = append(out, s.text...)
		done = s.to
	}
	out = append(out, text[done:]...)
	out = append(out, tail...)
	if d.crlf {
		out = bytes.ReplaceAll(out, []byte("\n"), []byte("\r\n"))
	}
	return out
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
	at := len(d.text) + 1
	if end := bytes.IndexByte(d.text[last:], '\n'); end >= 0 {
		at = last + end + 1
	}
	return splice{at, at, line + "\n"}
}
