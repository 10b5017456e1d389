package tomlfile

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"neonbreak/term/plain"
)

// Table reads the keys of one table. Each getter answers false if the key is
// absent or its value is wrong, and in the second case records a fault.
type Table struct {
	doc  *Document
	node *node
}

func (d *Document) open(n *node) Table {
	if !n.opened && len(n.keys) > 0 {
		n.opened = true
		d.opened = append(d.opened, n)
	}
	return Table{d, n}
}

// Has reports whether the key is present, and marks it as a known one.
func (t Table) Has(key string) bool {
	n := t.node
	field := n.fields[key]
	if field != nil && !field.asked {
		field.asked = true
		n.fieldsAsked++
	}
	// Most keys that are looked for are absent, and listing them all would be half the time that a level takes to load.
	if n.fieldsAsked < len(n.keys) {
		n.known = append(n.known, key)
	}
	return field != nil
}

// Keys lists the keys in the order written.
func (t Table) Keys() []string { return t.node.keys }

// Fault records a fault at the key's line, or the table's if the key is absent.
func (t Table) Fault(key, format string, args ...any) {
	line := t.node.line
	if field := t.node.fields[key]; field != nil {
		line = field.line
	}
	t.doc.fault(line, format, args...)
}

// Require records a fault for each key that is absent. what names the table.
func (t Table) Require(what string, keys ...string) {
	for _, key := range keys {
		if !t.Has(key) {
			t.Fault(key, "%s needs %s", what, key)
		}
	}
}

func (t Table) field(key string, want kind) *node {
	if !t.Has(key) {
		return nil
	}
	return t.expect(key, t.node.fields[key], want)
}

func (t Table) expect(key string, n *node, want kind) *node {
	if n.kind != want {
		t.doc.fault(n.line, "%s must be %s, not %s", key, want, n.kind)
		return nil
	}
	return n
}

// Number reads a number from lo to hi, written with or without a fraction.
func (t Table) Number(key string, lo, hi float64) (float64, bool) {
	n := t.field(key, number)
	if n == nil {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(n.value, "_", ""), 64)
	if err != nil {
		var whole int64
		whole, err = strconv.ParseInt(n.value, 0, 64)
		value = float64(whole)
	}
	if err != nil || math.IsNaN(value) || value < lo || value > hi {
		t.Fault(key, "%s is %.20s, but must be from %s to %s", key, n.value, formatNumber(lo), formatNumber(hi))
		return 0, false
	}
	return value, true
}

func formatNumber(f float64) string { return strconv.FormatFloat(f, 'f', -1, 32) }

// Int reads a whole number from lo to hi into to.
func (t Table) Int(key string, to *int, lo, hi int) bool {
	value, ok := t.Number(key, float64(lo), float64(hi))
	if ok && value != math.Trunc(value) {
		t.Fault(key, "%s is %s, but must be a whole number", key, formatNumber(value))
		return false
	}
	if ok {
		*to = int(value)
	}
	return ok
}

// Bool reads true or false into to.
func (t Table) Bool(key string, to *bool) bool {
	n := t.field(key, boolean)
	if n != nil {
		*to = n.value == "true"
	}
	return n != nil
}

// Text reads at most limit characters into to, less any that do not print.
func (t Table) Text(key string, to *string, limit int) bool {
	n := t.field(key, text)
	if n == nil {
		return false
	}
	value := plain.Text(n.value, limit+2)
	if plain.Length(value) > limit {
		t.Fault(key, "%s is longer than the limit of %d characters", key, limit)
		return false
	}
	*to = value
	return true
}

// Choice reads one of the given names, and answers with its index. A name such
// as "256" may be written as a number, and "on" and "off" as true and false.
func (t Table) Choice(key string, names []string) (int, bool) {
	if n := t.node.fields[key]; t.Has(key) && (n.kind == number || n.kind == boolean) {
		spelled := strings.NewReplacer("true", "on", "false", "off").Replace(strings.TrimSuffix(n.value, ".0"))
		return t.choose(key, &node{line: n.line, value: spelled}, names)
	}
	n := t.field(key, text)
	if n == nil {
		return 0, false
	}
	return t.choose(key, n, names)
}

func (t Table) choose(key string, n *node, names []string) (int, bool) {
	index := slices.Index(names, fold(n.value))
	if index < 0 && len(t.doc.faults) < mostFaults {
		t.doc.fault(n.line, "%s cannot be %s", key, Unknown(fold(n.value), names))
	}
	return max(0, index), index >= 0
}

// items reads a list of at most limit values. One alone counts as a list of one.
func (t Table) items(key string, want kind, limit int) ([]*node, bool) {
	if !t.Has(key) {
		return nil, false
	}
	all := []*node{t.node.fields[key]}
	if all[0].kind == list {
		all = all[0].items
	}
	if len(all) > limit {
		t.doc.fault(all[limit].line, "more than the limit of %d for %s", limit, key)
		all = all[:limit]
	}
	return slices.DeleteFunc(slices.Clone(all), func(n *node) bool { return t.expect(key, n, want) == nil }), true
}

// Texts reads a list of texts as they are written.
func (t Table) Texts(key string, limit int) ([]string, bool) {
	items, ok := t.items(key, text, limit)
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.value
	}
	return texts, ok
}

// Choices reads a list of the given names, and answers with their indexes.
func (t Table) Choices(key string, names []string, limit int) ([]int, bool) {
	items, ok := t.items(key, text, limit)
	var chosen []int
	for _, item := range items {
		if index, known := t.choose(key, item, names); known {
			chosen = append(chosen, index)
		}
	}
	return chosen, ok
}

// Table reads a table within this one. If there is none it is an empty one.
func (t Table) Table(key string) Table {
	if n := t.field(key, table); n != nil {
		return t.doc.open(n)
	}
	return t.doc.open(&node{line: t.node.line})
}

// Tables reads a list of at most limit tables.
func (t Table) Tables(key string, limit int) []Table {
	items, _ := t.items(key, table, limit)
	tables := make([]Table, len(items))
	for i, item := range items {
		tables[i] = t.doc.open(item)
	}
	return tables
}
