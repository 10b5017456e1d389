package levels

import (
	"slices"

	"neonbreak/internal/tomlfile"
	"neonbreak/world/arena"
)

// Limits on a level, all far above real use.
const (
	maxName     = 40
	maxRowName  = 24
	maxAbout    = 60
	maxKinds    = 200
	maxPatterns = 500
	maxPhases   = 8
	maxAttacks  = 32
	maxStages   = 100
	maxWaves    = 500
	maxWalls    = 64
	maxCount    = 5000
	maxSeconds  = 3600
	maxScore    = 1_000_000
	maxHP       = 1_000_000
	maxSpeed    = 2000
	maxRadius   = 100
	minSide     = 320
	maxSide     = 4000
)

// builder fills in a spec: first from the tuning, then from a level, whose keys
// replace the tuning's.
type builder struct {
	spec     arena.Spec
	scalings [Hard + 1]scaling
	// The names of the spec's rows, by index.
	enemies, patterns, powerUps, upgrades []string
}

func newBuilder() *builder {
	return &builder{
		spec:     arena.Spec{RulesVersion: arena.RulesVersion},
		scalings: [...]scaling{unscaled(), unscaled(), unscaled()},
	}
}

func (s Source) read(tuning, level func(table)) error {
	if err := readFile("tuning.toml", s.Tuning, tuning); err != nil {
		return err
	}
	return readFile(s.File, s.Text, level)
}

func readFile(file string, text []byte, body func(table)) error {
	doc, err := tomlfile.Parse(file, text)
	if err != nil {
		return err
	}
	root := table{doc.Root()}
	version := formatVersion
	root.Int("format", &version, 1, maxCount)
	if version > formatVersion {
		return tomlfile.Fault{File: file, Cause: "this level is in a newer format; update neonbreak to play it"}
	}
	body(root)
	return doc.Err()
}

// readTuning requires the keys that have no usable default.
func (b *builder) readTuning(root table) {
	b.readShared(root, true)
}

func (b *builder) readLevel(root table) {
	root.Require("a level", "name")
	root.Text("name", &b.spec.Name, maxName)
	b.readShared(root, false)
	b.readEndless(root)
	b.readStages(root)
}

func (b *builder) readShared(root table, complete bool) {
	b.readShip(root.table("ship"), complete)
	b.readRules(root.table("rules"), complete)
	b.readDifficulties(root.table("difficulty"))

	// Enemies and patterns name each other, so all names come before any row.
	enemies, patterns := root.table("enemy"), root.table("pattern")
	declare(enemies, &b.enemies, &b.spec.Enemies, maxKinds, newEnemy)
	declare(patterns, &b.patterns, &b.spec.Patterns, maxPatterns, newPattern)
	eachRow(patterns, b.patterns, b.readPattern)
	eachRow(enemies, b.enemies, b.readEnemy)
	b.checkSplits(enemies)

	powerUps, upgrades := root.table("powerup"), root.table("upgrade")
	declare(powerUps, &b.powerUps, &b.spec.PowerUps, arena.MaxPowerUps, newPowerUp)
	declare(upgrades, &b.upgrades, &b.spec.Upgrades, arena.MaxUpgrades, newUpgrade)
	eachRow(powerUps, b.powerUps, b.readPowerUp)
	eachRow(upgrades, b.upgrades, b.readUpgrade)
}

type row interface {
	arena.EnemyKind | arena.Pattern | arena.PowerUp | arena.Upgrade
}

// declare adds a fresh row for each name in the section that is new.
func declare[Row row](section table, names *[]string, rows *[]Row, limit int, fresh func(name string) Row) {
	for _, name := range section.Keys() {
		section.Has(name) // This marks the key as known.
		if slices.Contains(*names, name) {
			continue
		}
		switch {
		case !isRowName(name):
			section.Fault(name, "%.40s cannot be a name: use up to %d letters, digits and _", name, maxRowName)
		case len(*names) == limit:
			section.Fault(name, "%s is more than the limit of %d such sections, counting the built-in ones",
				name, limit)
		default:
			*names = append(*names, name)
			*rows = append(*rows, fresh(name))
		}
	}
}

func eachRow(section table, names []string, read func(table, int)) {
	for _, name := range section.Keys() {
		if index := slices.Index(names, name); index >= 0 {
			read(section.table(name), index)
		}
	}
}
