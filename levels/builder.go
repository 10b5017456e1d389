package levels

import (
	"neonbreak/levels/tomlfile"
	"neonbreak/world/arena"
)

// Limits on a level, all far above real use.
const (
	maxName     = 40
	maxRowName  = 24
	maxAbout    = 60
	maxKinds    = 200
	maxPatterns = 500
	maxPowerUps = 16
	maxUpgrades = 64
	maxPhases   = 8
	maxAttacks  = 32
	maxStages   = 100
	maxOthers   = 8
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
	spec                                  arena.Spec
	scalings                              [Hard + 1]scaling
	enemies, patterns, powerUps, upgrades rowNames
	// format is the version of the file that is being read.
	format int
	// The tuning must have every key that has no usable default.
	readingTuning bool
}

func newBuilder() *builder {
	return &builder{
		spec:     arena.Spec{RulesVersion: arena.RulesVersion, Rules: ruleDefaults()},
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
	if root.format() > formatVersion {
		return tomlfile.Fault{File: file, Cause: "this level is in a newer format; update neonbreak to play it"}
	}
	body(root)
	return doc.Err()
}

// format is the version that a file says it is in. The first version did not have to say.
func (t table) format() int {
	version := 1
	t.Int("format", &version, 1, maxCount)
	return version
}

func (b *builder) readTuning(root table) {
	b.readingTuning = true
	b.readShared(root)
	b.readingTuning = false
}

func (b *builder) readLevel(root table) {
	root.Require("a level", "name")
	root.Text("name", &b.spec.Name, maxName)
	b.readShared(root)
	b.readKit(root)
	b.withholdLaterUpgrades()
	b.readGunSteps(root)
	b.readEndless(root)
	b.readDirector(root)
	b.readStages(root)
}

func (b *builder) readShared(root table) {
	b.format = root.format()
	b.readShip(root.table("ship"))
	b.readRules(root.table("rules"))
	b.readDifficulties(root.table("difficulty"))

	// Enemies and patterns name each other, so all names come before any row.
	enemies, patterns := root.table("enemy"), root.table("pattern")
	declare(b, enemies, &b.enemies, &b.spec.Enemies, rowLimit{maxKinds, 2 * maxKinds}, newEnemy)
	declare(b, patterns, &b.patterns, &b.spec.Patterns, rowLimit{maxPatterns, 2 * maxPatterns}, newPattern)
	eachRow(patterns, b.patterns, b.readPattern)
	eachRow(enemies, b.enemies, b.readEnemy)
	b.checkSplits(enemies)

	powerUps, upgrades := root.table("powerup"), root.table("upgrade")
	declare(b, powerUps, &b.powerUps, &b.spec.PowerUps, rowLimit{maxPowerUps, arena.MaxPowerUps}, newPowerUp)
	declare(b, upgrades, &b.upgrades, &b.spec.Upgrades, rowLimit{maxUpgrades, arena.MaxUpgrades}, newUpgrade)
	eachRow(powerUps, b.powerUps, b.readPowerUp)
	eachRow(upgrades, b.upgrades, b.readUpgrade)
}
