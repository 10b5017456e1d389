package tomlfile

import (
	"cmp"
	"errors"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// maxDepth is how deeply tables and lists may nest.
const maxDepth = 16

type kind uint8

const (
	table kind = iota
	list
	text
	number
	boolean
	date
)

func (k kind) String() string {
	return [...]string{"a table", "a list", "text in quotes", "a number", "true or false", "a date"}[k]
}

type node struct {
	kind        kind
	line, depth int
	// value is a scalar's text.
	value string
	// from and to are where a value is written; for a table, to is the end of
	// its [header].
	from, to int
	items    []*node

	fields map[string]*node
	keys   []string
	// asked is set once the reader has looked for this node's key, and opened once it has looked inside.
	asked, opened bool
	fieldsAsked   int
	// known has the keys that the reader has looked for, with repeats. They are only to suggest in place of an unknown
	// key, so the list stops growing once every field has been asked for.
	known []string
}

// fold is the form in which keys and names are compared.
func fold(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(name)), "-", "_"), " ", "_")
}

// build makes the tree, and reports whether there is enough of one to read.
func (d *Document) build() bool {
	var parser unstable.Parser
	parser.Reset(d.text)
	current := d.root
	for current != nil && len(d.faults) < mostFaults && parser.NextExpression() {
		if expression := parser.Expression(); expression.Kind == unstable.KeyValue {
			d.assign(current, expression)
		} else {
			current = d.header(expression)
		}
	}
	var syntax *unstable.ParserError
	if errors.As(parser.Error(), &syntax) {
		// The highlight is a slice of the text, so their capacities give its place.
		at := max(0, min(len(d.text)-1, cap(d.text)-cap(syntax.Highlight)))
		line := d.lineAt(at)
		written := strings.Split(string(d.text), "\n")[line-1]
		d.fault(line, "%s", cmp.Or(hint(written), syntax.Message))
		return false
	}
	return current != nil
}

// descend follows all but the last part of a dotted key, making tables on the
// way. parent is nil if that cannot be done.
func (d *Document) descend(from *node, expression *unstable.Node) (parent *node, key string, line, end int) {
	parent = from
	for parts := expression.Key(); parts.Next(); {
		part := parts.Node()
		key = fold(string(part.Data))
		line = d.lineAt(int(part.Raw.Offset))
		end = int(part.Raw.Offset + part.Raw.Length)
		if parts.IsLast() {
			break
		}
		next := parent.fields[key]
		if next == nil {
			next = parent.put(key, &node{kind: table, line: line})
		}
		if next.kind == list && len(next.items) > 0 {
			next = next.items[len(next.items)-1]
		}
		if next.kind != table {
			d.fault(line, "%s is %s on line %d, so it cannot hold keys", key, next.kind, next.line)
			return nil, "", 0, 0
		}
		parent = next
		if parent.depth > maxDepth {
			d.faultTooDeep(parent)
			return nil, "", 0, 0
		}
	}
	return parent, key, line, end
}

func (d *Document) faultTooDeep(n *node) {
	d.fault(n.line, "nested more than the limit of %d deep", maxDepth)
}

func (n *node) put(key string, child *node) *node {
	if n.fields == nil {
		n.fields = map[string]*node{}
	}
	child.depth = n.depth + 1
	n.fields[key] = child
	n.keys = append(n.keys, key)
	return child
}

// header opens the table that a [header] or [[header]] names.
func (d *Document) header(expression *unstable.Node) *node {
	parent, key, line, end := d.descend(d.root, expression)
	if parent == nil {
		return nil
	}
	existing := parent.fields[key]
	opened := &node{kind: table, line: line, to: end}
	switch {
	case expression.Kind == unstable.Table && existing == nil:
		return parent.put(key, opened)
	case expression.Kind == unstable.Table && existing.kind == table && existing.to == 0:
		existing.to = end
		return existing
	case existing == nil:
		existing = parent.put(key, &node{kind: list, line: line})
	case expression.Kind == unstable.Table || existing.kind != list:
		d.fault(line, "%s is already set on line %d; a section that repeats needs [[double brackets]] each time",
			key, existing.line)
		return opened
	}
	opened.depth = existing.depth + 1
	existing.items = append(existing.items, opened)
	return opened
}

func (d *Document) assign(into *node, expression *unstable.Node) {
	parent, key, line, end := d.descend(into, expression)
	if parent == nil {
		return
	}
	if existing := parent.fields[key]; existing != nil {
		d.fault(line, "%s is already set on line %d", key, existing.line)
		return
	}
	value := parent.put(key, &node{line: line})
	d.fill(value, expression.Value())
	value.to = int(expression.Raw.Offset + expression.Raw.Length)
	value.from = end
	for strings.IndexByte(" \t=", d.text[value.from]) >= 0 {
		value.from++
	}
}

func (d *Document) fill(n *node, value *unstable.Node) {
	if value.Raw.Length > 0 {
		n.line = d.lineAt(int(value.Raw.Offset))
	}
	if n.depth > maxDepth {
		d.faultTooDeep(n)
		return
	}
	n.value = string(value.Data)
	switch value.Kind {
	case unstable.InlineTable:
		for fields := value.Children(); fields.Next(); {
			d.assign(n, fields.Node())
		}
	case unstable.Array:
		n.kind = list
		for items := value.Children(); items.Next(); {
			item := &node{line: n.line, depth: n.depth + 1}
			d.fill(item, items.Node())
			n.items = append(n.items, item)
		}
	case unstable.String:
		n.kind = text
	case unstable.Bool:
		n.kind = boolean
	case unstable.Integer, unstable.Float:
		n.kind = number
	default:
		n.kind = date
	}
}
