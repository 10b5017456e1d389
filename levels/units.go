package levels

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"neonbreak/levels/tomlfile"
	"neonbreak/world"
)

// table converts from a file's units (seconds, units a second, degrees) to the
// world's. A key that is absent or wrong leaves its destination as it was.
//
// Each conversion is one multiplication or division and a rounding, which every
// CPU does alike.
type table struct{ tomlfile.Table }

func (t table) table(key string) table { return table{t.Table.Table(key)} }

func (t table) tables(key string, limit int) []table {
	var tables []table
	for _, each := range t.Tables(key, limit) {
		tables = append(tables, table{each})
	}
	return tables
}

func scaled[T ~int | ~int32](t table, key string, to *T, lo, hi, factor float64) {
	if value, ok := t.Number(key, lo, hi); ok {
		*to = T(math.Round(value * factor))
	}
}

func (t table) fixed(key string, to *world.Fixed, lo, hi float64) {
	scaled(t, key, to, lo, hi, float64(world.One))
}

func (t table) speed(key string, to *world.Fixed, lo, hi float64) {
	scaled(t, key, to, lo, hi, float64(world.One)/world.TickRate)
}

// seconds gives at least one tick for any time above zero that lo allows.
func (t table) seconds(key string, to *int, lo, hi float64) {
	scaled(t, key, to, lo, hi, world.TickRate)
	if lo > 0 {
		*to = max(1, *to)
	}
}

func (t table) degrees(key string, to *int, lo, hi float64) {
	scaled(t, key, to, lo, hi, world.FullTurn/360.0)
}

func (t table) degreesASecond(key string, to *int, lo, hi float64) {
	scaled(t, key, to, lo, hi, world.FullTurn/360.0/world.TickRate)
}

// score reads a run's total.
func (t table) score(key string, to *int64) {
	const most = 2_000_000_000
	score := int(*to)
	t.Int(key, &score, 0, most)
	*to = int64(score)
}

// spelling is whichever of a key's British and American spellings is used.
func (t table) spelling(british string) string {
	american := strings.Replace(british, "our", "or", 1)
	if slices.Contains(t.Keys(), american) && !t.Has(british) {
		return american
	}
	return british
}

// name reads one of the given names.
func (t table) name(key string, to *string, names []string) {
	if index, ok := t.Choice(key, names); ok {
		*to = names[index]
	}
}

// index reads one of the given names as its place among them.
func (t table) index(key string, to *int, names []string) {
	if index, ok := t.Choice(key, names); ok {
		*to = index
	}
}

// indexes reads a list of the given names as their places among them.
func (t table) indexes(key string, to *[]int, names []string, limit int) {
	indexes, ok := t.Choices(key, names, limit)
	if ok {
		*to = indexes
	}
}

type enumeration interface {
	~uint8
	fmt.Stringer
}

// enum reads a value of an enumeration that runs from zero to before count.
func enum[E enumeration](t table, key string, to *E, count E) {
	names := make([]string, count)
	for value := range names {
		names[value] = E(value).String()
	}
	if index, ok := t.Choice(key, names); ok {
		*to = E(index)
	}
}

func isRowName(name string) bool {
	runes := []rune(name)
	return len(runes) > 0 && len(runes) <= maxRowName && !slices.ContainsFunc(runes, func(r rune) bool {
		return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
