package levels_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"neonbreak/world"
	"neonbreak/world/arena"
)

func kindNamed(spec *arena.Spec, name string) *arena.EnemyKind {
	return &spec.Enemies[slices.IndexFunc(spec.Enemies, func(k arena.EnemyKind) bool { return k.Name == name })]
}

func TestTheSampleOfFormat2MeansWhatItSays(t *testing.T) {
	spec := mustLoad(t, read(t, "testdata/v2-swarm.toml"))
	r, d, trap := &spec.Rules, spec.Director, kindNamed(spec, "trap")
	got := fmt.Sprintln(spec.Ship.Bombs, r.ShardLife, r.ShardsLost.Times(100), r.HurtBlast.Floor(), r.SpawnRoom.Floor(),
		r.FirstLife, r.FirstBomb, r.MilestoneGrowth, r.TimeLimit, r.EndlessLives, r.ShareLives, r.Unarmed,
		r.Zones, r.ZoneRadius.Floor(), r.ZoneLife)
	got += fmt.Sprintln(trap.Shards, trap.Link, trap.Mirror, trap.Blast.Floor(), trap.BlastAttack, trap.Appetite,
		trap.Life, trap.Overlaps, trap.Optional, trap.Phases[0].Move)
	got += fmt.Sprintln(d.Rate.Floor(), d.RateGrowth.Floor(), d.Sparse, d.SparseGrowth, d.Hurry,
		d.SizeGrowth.Times(1000), d.SpeedGrowth.Times(1000), d.Build, d.Lull)
	for _, c := range d.Crowds {
		got += fmt.Sprintln(spec.Enemies[c.Kind].Name, c.Count, c.Formation, c.Interval, c.From, c.Until, c.Weight,
			c.Cost.Floor(), c.Limit, c.Surge, c.Every)
	}
	got += fmt.Sprintln(spec.GunSteps[0].From, len(spec.GunSteps[0].Modifiers))
	const want = `2 210 50 300 70 250000 100000 5 10800 true true false 2 120 480
3 beam 16384 80 50 4 1200 true true twirl
3 2 12 10 3 250 125 1320 240
seeker 10 flood 6 0 0 4 1 0 false 0
snake 1 noose 0 300 3600 1 5 2 false 0
trap 1 scatter 0 0 0 1 1 0 false 360
rocket 12 wall 0 0 0 1 1 0 true 0
10 2
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	if snake := kindNamed(spec, "snake"); snake.TailLength != 6 || snake.Shape != "snake" {
		t.Errorf("the built-in snake was not the one changed: %+v", snake)
	}
}

func TestTheSampleOfFormat3MeansWhatItSays(t *testing.T) {
	spec := mustLoad(t, read(t, "testdata/v3-branches.toml"))
	r, charger, blinker := &spec.Rules, kindNamed(spec, "charger"), &spec.Upgrades[spec.UpgradeNamed("blinker")]
	got := fmt.Sprintln(r.Branches, r.PriceGrowth.Times(100), r.RareWeight, r.BossBounty, r.BossPar, r.MaxPulling,
		r.FirstStar)
	got += fmt.Sprintln(charger.Phases[0].Move, charger.Phases[0].Wake, charger.Solitary)
	got += fmt.Sprintln(blinker.Class, spec.Upgrades[blinker.Favours[0]].Name, spec.Upgrades[blinker.Favours[1]].Name)
	for _, stage := range spec.Arenas() {
		got += fmt.Sprintf("%s %q %d %s %d\n", stage.Name, stage.About, stage.Size.X.Floor(),
			spec.Enemies[stage.Waves[0].Groups[0].Kind].Name, len(stage.Others))
	}
	const want = `true 50 3 4 5400 6 700
rampage 120 true
tactic haste chain
Start "" 960 grunt 0
Left "Here be chargers" 960 charger 1
Right "Here be brutes" 800 brute 0
`
	if got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestALevelHasAsMuchRoomForTriggersAsInFormat2(t *testing.T) {
	const roomInFormat2 = 132
	spec := mustLoad(t, "format = 2\nname = 'x'\nwave.spawn.enemy = 'grunt'")
	if room := arena.MaxTriggers - len(spec.Triggers); room < roomInFormat2 {
		t.Errorf("there is room for %d; raise MaxTriggers by %d", room, roomInFormat2-room)
	}
}

func TestAFormat1LevelKeepsItsOwnRowsWhoseNamesWereTakenLater(t *testing.T) {
	text := read(t, "testdata/v1-later-names.toml")
	spec := mustLoad(t, text)
	renamed := mustLoad(t, strings.NewReplacer("snake", "a", "mine", "b", "gate", "c", "lay", "d").Replace(text))
	for _, each := range []*arena.Spec{spec, renamed} {
		each.Name, each.Stages[0].Name = "", ""
		for i := range each.Enemies {
			each.Enemies[i].Name = ""
		}
		for i := range each.Patterns {
			each.Patterns[i].Name = ""
		}
	}
	if !reflect.DeepEqual(spec, renamed) {
		t.Error("the names of its rows change the level")
	}
	w := arena.New(spec, 1, 1)
	for !w.Over() && w.Tick < 60*world.TickRate {
		w.Step([]world.Command{{Buttons: world.Fire, Aim: world.Angle(w.Tick * 300).Heading()}})
	}
	// The first release played the level to this end.
	if got := fmt.Sprint(w.Tick, w.Score, w.Kills, w.Players[0].HP); got != "681 140 17 0" {
		t.Errorf("tick, score, kills and HP are %s", got)
	}
}

func TestAFormat1LevelAtTheLimitOfRowsStillLoads(t *testing.T) {
	// These are the limits, less the rows that the first release had.
	for section, room := range map[string]int{"enemy": 184, "pattern": 480, "powerup": 9, "upgrade": 43} {
		text := "name = 'x'\nwave.spawn.enemy = 'grunt'\n[" + section + ".snake]\n"
		for i := range room - 1 {
			text += fmt.Sprintf("[%s.row%d]\n", section, i)
		}
		mustLoad(t, text)
		_, err := load(text + "[" + section + ".more]")
		if err == nil || !strings.Contains(err.Error(), "more than the limit") {
			t.Errorf("one %s too many: %v", section, err)
		}
	}
}

func TestALevelThatCouldNeverEndIsRefusedUnlessItHasATimeLimit(t *testing.T) {
	const start = "name = 'x'\nenemy.rock.mirror = 360\n"
	const unarmed = "rules.unarmed = true\n"
	for text, want := range map[string]string{
		"wave.spawn.enemy = 'rock'":                                             "my.toml:3: this would never end",
		"wave.spawn.enemy = 'a'\nenemy.a.splits_into = 'rock'":                  "no weapon hurts rock",
		"wave.spawn.enemy = 'a'\nenemy.a.tail = 'rock'":                         "no weapon hurts rock",
		"wave.spawn.enemy = 'a'\nenemy.a.also = 'p'\npattern.p.summon = 'rock'": "no weapon hurts rock",
		"endless = {roster.enemy = 'grunt', bosses = 'rock'}":                   "no weapon hurts rock",
		"director.crowd = {enemy = 'grunt', until = 60}":                        "every crowd has an until",
		unarmed + "wave.spawn.enemy = 'grunt'":                                  "add a gate",
		unarmed + "director.crowd.enemy = 'grunt'":                              "add a gate",
		"wave.spawn.enemy = 'rock'\nenemy.rock.optional = true":                 "",
		"wave.spawn.enemy = 'rock'\nenemy.rock.life = 5":                        "",
		"director.crowd.enemy = 'rock'":                                         "",
		unarmed + "wave.spawn = [{enemy = 'grunt'}, {enemy = 'gate'}]":          "",
		unarmed + "wave.spawn.enemy = 'grunt'\nship.dash_damage = 9":            "",
	} {
		_, err := load(start + text)
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
		mustLoad(t, start+text+"\nrules.time_limit = 60")
	}
}
