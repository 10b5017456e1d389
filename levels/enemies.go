package levels

import (
	"cmp"
	"slices"

	"neonbreak/world"
	"neonbreak/world/arena"
)

func newEnemy(name string) arena.EnemyKind {
	return arena.EnemyKind{
		Name: name, Shape: "square", Colour: "pink",
		HP: 30, Radius: world.Int(16), Score: 10, Scrap: 1, Shards: 1, Knockback: world.Int(2),
		BlastAttack: 100,
		Phases: []arena.EnemyPhase{{
			Speed: world.Ratio(100, world.TickRate), Turn: int(world.Degrees(120)) / world.TickRate,
			Range: world.Int(280), Period: 2 * world.TickRate,
		}},
	}
}

func (b *builder) readEnemy(t table, index int) {
	kind := &b.spec.Enemies[index]
	if model, ok := t.Choice("like", b.enemies.names); ok {
		if model > index {
			t.Fault("like", "%s must be defined above %s, which is like it", b.enemies.names[model], kind.Name)
		}
		*kind = b.spec.Enemies[model]
		kind.Name = b.enemies.names[index]
		kind.Phases = slices.Clone(kind.Phases)
	}
	t.Text("about", &kind.About, maxAbout)
	t.name("shape", &kind.Shape, Shapes())
	t.name(t.spelling("colour"), &kind.Colour, Colours())
	t.Int("hp", &kind.HP, 1, maxHP)
	t.Int(t.spelling("armour"), &kind.Armour, 0, maxHP)
	t.fixed("radius", &kind.Radius, 4, maxRadius)
	t.Int("score", &kind.Score, 0, maxScore)
	t.Int("scrap", &kind.Scrap, 0, 200)
	t.Int("shards", &kind.Shards, 0, 200)
	t.speed("knockback", &kind.Knockback, 0, 1000)
	t.Bool("harmless", &kind.Harmless)
	t.Bool("heavy", &kind.Heavy)
	t.Bool("boss", &kind.Boss)
	if into, ok := t.Choice("splits_into", b.enemies.names); ok {
		kind.SplitInto = into
		kind.SplitCount = max(2, kind.SplitCount)
	}
	hasPieces := kind.SplitCount > 0
	t.Int("splits", &kind.SplitCount, 0, 16)
	if !hasPieces && kind.SplitCount > 0 {
		t.Require("an enemy that splits", "splits_into")
	}

	b.readTraits(t, kind)
	t.fixed("mends", &kind.Mends, 0, 0.1)
	t.fixed("toll", &kind.Toll, 0, 1)

	for i := range kind.Phases {
		b.readPhase(t, &kind.Phases[i])
	}
	if phases := t.tables("phase", maxPhases); len(phases) > 0 {
		first := kind.Phases[0]
		if !t.Has("parts") {
			// Phases that are written anew do not take on the parts of a boss that this is like.
			first.Parts = arena.Parts{}
		}
		kind.Phases = make([]arena.EnemyPhase, len(phases))
		for i, phase := range phases {
			kind.Phases[i] = first
			b.readPhase(phase, &kind.Phases[i])
		}
	}
}

// readTraits reads the ways in which an enemy changes what the others mean.
func (b *builder) readTraits(t table, kind *arena.EnemyKind) {
	const longestTail, usualTail = 40, 8
	if tail, ok := t.Choice("tail", b.enemies.names); ok {
		kind.Tail = tail
		kind.TailLength = cmp.Or(kind.TailLength, usualTail)
	}
	hasTail := kind.TailLength > 0
	t.Int("tail_length", &kind.TailLength, 0, longestTail)
	if !hasTail && kind.TailLength > 0 {
		t.Require("an enemy with a tail_length", "tail")
	}
	enum(t, "link", &kind.Link, arena.LinkCount)
	if kind.Link != arena.Unlinked && kind.TailLength > 0 {
		t.Fault("link", "%s cannot have both a link and a tail; set tail_length to 0 or link to none", kind.Name)
	}
	t.degrees("mirror", &kind.Mirror, 0, 360)
	t.fixed("blast", &kind.Blast, 0, 1000)
	t.Int("blast_attack", &kind.BlastAttack, 0, maxHP)
	t.Int("appetite", &kind.Appetite, 0, 200)
	t.seconds("life", &kind.Life, 0, maxSeconds)
	t.Bool("overlaps", &kind.Overlaps)
	t.Bool("optional", &kind.Optional)
	t.Bool("solitary", &kind.Solitary)
}

func (b *builder) readPhase(t table, phase *arena.EnemyPhase) {
	enum(t, "move", &phase.Move, arena.BehaviourCount)
	t.speed("speed", &phase.Speed, 0, maxSpeed)
	t.degreesASecond("turn", &phase.Turn, 0, 3600)
	t.fixed("range", &phase.Range, 0, maxSide)
	t.seconds("period", &phase.Period, 0.05, 120)
	t.speed("gravity", &phase.Gravity, 0, maxGravity)
	t.seconds("wake", &phase.Wake, 0, 60)
	b.readParts(t, &phase.Parts)
	for gun, key := range [...]string{"attacks", "also"} {
		if patterns, ok := t.Choices(key, b.patterns.names, maxAttacks); ok {
			phase.Guns[gun] = patterns
		}
	}
}

// checkSplits refuses an enemy whose pieces never stop splitting, since its
// wave could never end.
func (b *builder) checkSplits(section table) {
	const mostGenerations = 6
	for _, name := range section.Keys() {
		index := slices.Index(b.enemies.names, name)
		for generation := 0; index >= 0 && b.spec.Enemies[index].SplitCount > 0; generation++ {
			if generation == mostGenerations {
				section.table(name).Fault("splits_into",
					"%s is still splitting after %d generations; end with an enemy that does not split",
					name, mostGenerations)
				break
			}
			index = b.spec.Enemies[index].SplitInto
		}
	}
}

func newPattern(name string) arena.Pattern {
	return arena.Pattern{
		Name: name, Tell: world.TickRate / 2, Gap: world.TickRate / 5, Rest: 2 * world.TickRate,
		Volleys: 1, Count: 1, Speed: world.Ratio(150, world.TickRate), Radius: world.Int(5), Life: 10 * world.TickRate,
		Warning: world.TickRate, Size: world.Int(80), Opening: world.Int(140),
	}
}

func (b *builder) readPattern(t table, index int) {
	// shortestTell holds every level to the promise that an attack can be seen coming.
	const shortestTell = 0.25
	pattern := &b.spec.Patterns[index]
	t.seconds("tell", &pattern.Tell, shortestTell, 10)
	t.seconds("gap", &pattern.Gap, 0.01, 60)
	t.seconds("rest", &pattern.Rest, 0, 120)
	t.Int("volleys", &pattern.Volleys, 1, 500)
	t.Int("count", &pattern.Count, 1, 200)
	t.degrees("arc", &pattern.Arc, 0, 360)
	t.Bool("aimed", &pattern.Aimed)
	t.degrees("spin", &pattern.Spin, -360, 360)
	t.speed("speed", &pattern.Speed, 15, 1000)
	t.speed("speed_step", &pattern.SpeedStep, -200, 200)
	t.degreesASecond("curve", &pattern.Curve, -360, 360)
	t.fixed("radius", &pattern.Radius, 2, 24)
	t.seconds("life", &pattern.Life, 0.1, 60)
	if summon, ok := t.Choice("summon", b.enemies.names); ok {
		pattern.Summon = summon
		pattern.Summons = true
	}
	readHazard(t, pattern)
}
