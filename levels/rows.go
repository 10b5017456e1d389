package levels

import (
	"slices"

	"neonbreak/world/arena"
)

// rowNames names the rows of one of a spec's tables, by index.
type rowNames struct {
	names []string
	// since is the level format in which each row was added to the game. It is zero for a level's own.
	since []int
}

// rowLimit bounds a table: the rows that count, and all of them.
type rowLimit struct{ counted, all int }

type row interface {
	arena.EnemyKind | arena.Pattern | arena.PowerUp | arena.Upgrade
}

// declare adds a fresh row for each name in the section that is new.
//
// A level in an older format cannot have meant a row that was added to the game later. If it uses the
// same name, it gets a row of its own, and the built-in one can no longer be named.
func declare[Row row](b *builder, section table, known *rowNames, rows *[]Row, limit rowLimit, fresh func(string) Row) {
	for _, name := range section.Keys() {
		section.Has(name) // This marks the key as known.
		index := slices.Index(known.names, name)
		if index >= 0 && known.since[index] <= b.format {
			continue
		}
		switch {
		case !isRowName(name):
			section.Fault(name, "%.40s cannot be a name: use up to %d letters, digits and _", name, maxRowName)
			continue
		case known.counted() == limit.counted || len(known.names) == limit.all:
			section.Fault(name, "%s is more than the limit of %d such sections, counting the built-in ones",
				name, limit.counted)
			continue
		case index >= 0:
			known.names[index] = "built-in " + name
		}
		since := 0
		if b.readingTuning {
			section.table(name).Int("since", &since, 1, formatVersion)
		}
		known.names = append(known.names, name)
		known.since = append(known.since, since)
		*rows = append(*rows, fresh(name))
	}
}

// counted is the number of rows that count towards a limit. Those that were added after the first format
// do not, or a stored level could stop loading.
func (r *rowNames) counted() int {
	count := 0
	for _, since := range r.since {
		if since <= 1 {
			count++
		}
	}
	return count
}

func eachRow(section table, known rowNames, read func(table, int)) {
	for _, name := range section.Keys() {
		if index := slices.Index(known.names, name); index >= 0 {
			read(section.table(name), index)
		}
	}
}
