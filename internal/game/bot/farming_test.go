package bot_test

import (
	"slices"
	"testing"

	"neonbreak/internal/game/bot"
	"neonbreak/levels"
	"neonbreak/world"
	"neonbreak/world/arena"
)

const minute = 60 * world.TickRate

// farmer is an expert in a ship that cannot die, who leaves the boss alone and
// shoots what it summons.
type farmer struct {
	*arena.World
	pilot *bot.Bot
}

// newFarmer starts a fight with a boss that stray shots cannot kill.
func newFarmer(t *testing.T, boss string, limitSummons bool) farmer {
	t.Helper()
	level := "name = 'Farm'\nwave.spawn.enemy = '" + boss + "'\nenemy." + boss + ".armour = 1000"
	spec, err := levels.FromText("farm.toml", []byte(level)).Load(levels.Normal)
	if err != nil {
		t.Fatal(err)
	}
	spec.Rules.LimitSummons = limitSummons
	return farmer{World: arena.New(spec, 1, 1), pilot: bot.New(bot.Expert, 0, 1)}
}

// takings is all that a farmer could be after.
type takings struct {
	score           int64
	scrap, powerUps int
}

// farm plays on for some ticks, and returns what they brought.
func (f farmer) farm(ticks int) takings {
	ship := &f.Players[0]
	gained := takings{score: -f.Score, scrap: -ship.Scrap}
	seen := f.CopyTo(nil).(*arena.World)
	for range ticks {
		ship.HP = ship.Stats.Count(arena.StatHP)
		f.CopyTo(seen)
		seen.Enemies = slices.DeleteFunc(seen.Enemies, func(e arena.Enemy) bool { return f.KindOf(&e).Boss })
		f.Step([]world.Command{f.pilot.Command(seen)})
		for _, e := range f.Events() {
			if e.Kind == arena.EventPowerUp {
				gained.powerUps++
			}
		}
	}
	gained.score += f.Score
	gained.scrap += ship.Scrap
	return gained
}

func TestABossCannotBeFarmed(t *testing.T) {
	for _, boss := range []string{"hive", "core"} {
		for _, limited := range []bool{false, true} {
			f := newFarmer(t, boss, limited)
			early := f.farm(minute)
			killsBefore := f.Kills
			late := f.farm(2 * minute)
			t.Logf("%s, limited %v: the first minute brings %+v, and the next two %+v", boss, limited, early, late)
			if early.score == 0 || f.Kills-killsBefore < 50 || f.Over() {
				t.Fatalf("the farmer of the %s is not farming: %d kills", boss, f.Kills)
			}
			if stillPays := late != (takings{}); stillPays == limited {
				t.Errorf("the %s, limited %v, later pays %+v", boss, limited, late)
			}
		}
	}
}
