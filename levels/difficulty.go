package levels

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

// scaling is what one difficulty does to a spec.
type scaling struct {
	extraHP                                int
	enemySpeed, enemyHP, bulletSpeed, rest world.Fixed
}

func unscaled() scaling {
	return scaling{enemySpeed: world.One, enemyHP: world.One, bulletSpeed: world.One, rest: world.One}
}

func (b *builder) readDifficulties(section table) {
	const least, most = 0.25, 4
	for difficulty, name := range Difficulties() {
		t := section.table(name)
		s := &b.scalings[difficulty]
		t.Int("extra_hp", &s.extraHP, -10, 10)
		t.fixed("enemy_speed", &s.enemySpeed, least, most)
		t.fixed("enemy_hp", &s.enemyHP, least, most)
		t.fixed("bullet_speed", &s.bulletSpeed, least, most)
		t.fixed("rest", &s.rest, least, most)
	}
}

func (s scaling) apply(spec *arena.Spec) {
	spec.Ship.Stats[arena.StatHP] += world.Int(s.extraHP)
	for i := range spec.Enemies {
		kind := &spec.Enemies[i]
		kind.HP = max(1, s.enemyHP.Times(kind.HP))
		for p := range kind.Phases {
			kind.Phases[p].Speed = kind.Phases[p].Speed.Mul(s.enemySpeed)
		}
	}
	for i := range spec.Patterns {
		pattern := &spec.Patterns[i]
		pattern.Speed = pattern.Speed.Mul(s.bulletSpeed)
		pattern.Rest = s.rest.Times(pattern.Rest)
	}
}
