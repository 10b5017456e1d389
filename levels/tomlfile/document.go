// Package tomlfile reads TOML that people have typed. It forgives encodings and
// letter case, ignores nothing, and reports every fault with its line.
package tomlfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"neonbreak/term/plain"
)

const (
	mostFaults   = 100
	longestFault = 600
)

// Fault is one thing wrong with a file. Line is zero if it is the whole file.
type Fault struct {
	File  string
	Line  int
	Cause string
}

func (f Fault) Error() string {
	if f.Line == 0 {
		return f.File + ": " + f.Cause
	}
	return fmt.Sprintf("%s:%d: %s", f.File, f.Line, f.Cause)
}

// Faults is all that is wrong with a file, in the order of its lines.
type Faults []Fault

func (f Faults) Error() string {
	lines := make([]string, len(f))
	for i, fault := range f {
		lines[i] = fault.Error()
	}
	return strings.Join(lines, "\n")
}

// Document is a parsed file. Read it through Root, then ask Err what was wrong.
type Document struct {
	name string
	// source is the file as it was saved, and text is that after Clean.
	source, text []byte
	// breaks has the offset of each line end in text.
	breaks []int
	root   *node
	// opened lists the tables that were read, whose keys must all be known.
	opened []*node
	faults Faults
}

// Parse fails with Faults if data is not TOML at all. name is for messages.
func Parse(name string, data []byte) (*Document, error) {
	d := &Document{name: plain.Text(name, longestFault), root: &node{kind: table, line: 1}}
	if len(data) > maxSize {
		d.fault(0, "the file is larger than the limit of %d kB", maxSize>>10)
		return nil, d.faults
	}
	d.source = data
	d.text = Clean(data)
	for at, b := range d.text {
		if b == '\n' {
			d.breaks = append(d.breaks, at)
		}
	}
	readable := d.build()
	if !readable {
		return nil, d.faults
	}
	return d, nil
}

// Root is the top of the document.
func (d *Document) Root() Table { return d.open(d.root) }

// Err is nil, or Faults: those met while reading, and every key never asked for.
func (d *Document) Err() error {
	for _, t := range d.opened {
		for _, key := range t.keys {
			if !t.fields[key].asked && len(d.faults) < mostFaults {
				d.fault(t.fields[key].line, "unknown key %s", Unknown(key, withoutRepeats(t.known)))
			}
		}
	}
	d.opened = nil
	if len(d.faults) == 0 {
		return nil
	}
	slices.SortStableFunc(d.faults, func(a, b Fault) int { return cmp.Compare(a.Line, b.Line) })
	return d.faults
}

func (d *Document) fault(line int, format string, args ...any) {
	if len(d.faults) < mostFaults {
		d.faults = append(d.faults, Fault{d.name, line, plain.Text(fmt.Sprintf(format, args...), longestFault)})
	}
}

func (d *Document) lineAt(offset int) int {
	before, _ := slices.BinarySearch(d.breaks, offset)
	return before + 1
}

func withoutRepeats(keys []string) []string {
	var once []string
	for _, key := range keys {
		if !slices.Contains(once, key) {
			once = append(once, key)
		}
	}
	return once
}
