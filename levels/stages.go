package levels

import (
	"slices"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// readStages reads a list of stages or, failing that, the file as one stage.
func (b *builder) readStages(root table) {
	stages := root.tables("stage", maxStages)
	if len(stages) == 0 {
		b.spec.Stages = []arena.Stage{b.readStage(root, true)}
		return
	}
	for _, key := range [...]string{"arena", "wave"} {
		if root.Has(key) {
			root.Fault(key, "a level with stages keeps its %s inside each one: write stage.%[1]s", key)
		}
	}
	for i, t := range stages {
		last := i == len(stages)-1
		stage := b.readNamedStage(t, last)
		for _, other := range t.tables("or", maxOthers) {
			stage.Others = append(stage.Others, b.readNamedStage(other, last))
		}
		b.spec.Stages = append(b.spec.Stages, stage)
	}
	if b.spec.Rules.Repeat && len(stages) > 1 {
		root.Fault("rules", "with repeat the first stage never ends, so there can be only one")
	}
}

func (b *builder) readNamedStage(t table, last bool) arena.Stage {
	stage := b.readStage(t, last)
	t.Text("name", &stage.Name, maxName)
	t.Text("about", &stage.About, maxAbout)
	return stage
}

func (b *builder) readStage(t table, last bool) arena.Stage {
	stage := arena.Stage{Name: b.spec.Name, Colour: "blue", Music: "grid", Size: world.V(960, 540)}
	b.readArena(t.table("arena"), &stage)
	for _, wave := range t.tables("wave", maxWaves) {
		stage.Waves = append(stage.Waves, b.readWave(wave))
	}
	stage.Elite = b.readSpawns(t, "elite", world.TickRate/2)
	if len(stage.Waves) == 0 && (!last || b.spec.Endless == nil && b.spec.Director == nil) {
		t.Fault("wave", "there is nothing to fight: add a [[wave]]")
	}
	return stage
}

func (b *builder) readArena(t table, stage *arena.Stage) {
	const thinnestWall, startRoom = 8, 48
	t.fixed("width", &stage.Size.X, minSide, maxSide)
	t.fixed("height", &stage.Size.Y, minSide, maxSide)
	t.name(t.spelling("colour"), &stage.Colour, Colours())
	t.name("music", &stage.Music, Tunes())
	for _, w := range t.tables("wall", maxWalls) {
		w.Require("a wall", "x", "y", "width", "height")
		var corner, size world.Vec
		w.fixed("x", &corner.X, 0, maxSide)
		w.fixed("y", &corner.Y, 0, maxSide)
		w.fixed("width", &size.X, thinnestWall, maxSide)
		w.fixed("height", &size.Y, thinnestWall, maxSide)
		wall := world.Rect{Min: corner, Max: corner.Add(size)}
		middle := stage.Bounds().Centre()
		switch {
		case stage.Bounds().Clamp(wall.Max) != wall.Max:
			w.Fault("x", "this wall reaches (%d, %d), outside an arena of %d by %d",
				wall.Max.X.Floor(), wall.Max.Y.Floor(), stage.Size.X.Floor(), stage.Size.Y.Floor())
		case wall.Grow(world.Int(startRoom)).Contains(middle):
			w.Fault("x", "this wall is within %d of (%d, %d), where the player starts; move it aside",
				startRoom, middle.X.Floor(), middle.Y.Floor())
		default:
			stage.Walls = append(stage.Walls, wall)
		}
	}
	if !stage.OpenToEdge() {
		t.Fault("wall", "the walls shut the player off from the arena's edge, where enemies appear; leave a gap of 80")
	}
}

func (b *builder) readWave(t table) arena.Wave {
	wave := arena.Wave{Speed: world.One, Toughness: world.One}
	interval := world.TickRate / 2
	t.fixed("speed", &wave.Speed, 0.1, 10)
	t.fixed("toughness", &wave.Toughness, 0.1, 100)
	t.seconds("interval", &interval, 0, 60)
	wave.Groups = b.readSpawns(t, "spawn", interval)
	if len(wave.Groups) == 0 {
		t.Fault("spawn", "this wave is empty: add a [[wave.spawn]]")
	}
	return wave
}

func (b *builder) readSpawns(t table, key string, interval int) []arena.Group {
	var groups []arena.Group
	var kinds []int
	for _, spawn := range t.tables(key, arena.MaxGroups) {
		group := arena.Group{Count: 1, Interval: interval}
		spawn.seconds("time", &group.Time, 0, maxSeconds)
		b.readGroup(spawn, "a spawn", &group)
		group.Other, group.Either = spawn.Choice("or", b.enemies.names)
		groups = append(groups, group)
		kinds = append(kinds, group.Kind)
		if group.Either {
			kinds = append(kinds, group.Other)
		}
	}
	b.checkWaveEnds(t, key, kinds)
	return groups
}

// readGroup reads what a spawn and a crowd have in common.
func (b *builder) readGroup(t table, what string, group *arena.Group) {
	t.Require(what, "enemy")
	t.index("enemy", &group.Kind, b.enemies.names)
	t.Int("count", &group.Count, 1, maxCount)
	enum(t, "formation", &group.Formation, arena.FormationCount)
	t.seconds("interval", &group.Interval, 0, 60)
}

func (b *builder) readEndless(root table) {
	if !root.Has("endless") {
		return
	}
	t := root.table("endless")
	endless := &arena.Endless{Budget: 30, Growth: 10, Length: 20 * world.TickRate, MaxSpeed: 2 * world.One}
	t.Int("budget", &endless.Budget, 1, maxCount)
	t.Int("growth", &endless.Growth, 0, maxCount)
	t.seconds("length", &endless.Length, 0, maxSeconds)
	t.fixed("speed_growth", &endless.SpeedGrowth, 0, 1)
	t.fixed("toughness_growth", &endless.ToughnessGrowth, 0, 10)
	t.fixed("max_speed", &endless.MaxSpeed, 1, 10)
	t.Int("upgrade_every", &endless.UpgradeEvery, 0, maxWaves)
	t.Int("boss_every", &endless.BossEvery, 0, maxWaves)
	endless.Bosses, _ = t.Choices("bosses", b.enemies.names, maxKinds)
	readLateBosses(t, endless)
	for _, entry := range t.tables("roster", maxKinds) {
		entry.Require("a roster entry", "enemy")
		recruit := arena.Recruit{From: 1, Cost: 1}
		entry.index("enemy", &recruit.Kind, b.enemies.names)
		entry.Int("from", &recruit.From, 1, maxWaves)
		entry.Int("cost", &recruit.Cost, 1, maxCount)
		recruit.Formed = entry.Has("formation")
		enum(entry, "formation", &recruit.Formation, arena.FormationCount)
		endless.Roster = append(endless.Roster, recruit)
	}
	if len(endless.Roster) == 0 {
		t.Fault("roster", "[endless] needs a roster of enemies")
	}
	kinds := slices.Clone(endless.Bosses)
	for _, recruit := range endless.Roster {
		kinds = append(kinds, recruit.Kind)
	}
	b.checkWaveEnds(t, "roster", kinds)
	b.spec.Endless = endless
}
