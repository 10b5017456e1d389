package levels

import (
	"neonbreak/world"
	"neonbreak/world/arena"
)

const maxCrowds = 100

func (b *builder) readDirector(root table) {
	if !root.Has("director") {
		return
	}
	if b.spec.Endless != nil || b.spec.Rules.Repeat {
		root.Fault("director", "only one of [director], [endless] and repeat can follow the written waves")
	}
	t := root.table("director")
	director := &arena.Director{
		Rate: world.Int(2), Hurry: 1, Build: 25 * world.TickRate, Lull: 5 * world.TickRate,
	}
	t.fixed("rate", &director.Rate, 0.1, 200)
	t.fixed("rate_growth", &director.RateGrowth, 0, 200)
	t.Int("sparse", &director.Sparse, 0, 1000)
	t.Int("sparse_growth", &director.SparseGrowth, 0, 1000)
	t.Int("hurry", &director.Hurry, 1, 20)
	t.fixed("size_growth", &director.SizeGrowth, 0, 10)
	t.fixed("speed_growth", &director.SpeedGrowth, 0, 0.5)
	t.seconds("build", &director.Build, 1, maxSeconds)
	t.seconds("lull", &director.Lull, 0, 60)
	for _, entry := range t.tables("crowd", maxCrowds) {
		director.Crowds = append(director.Crowds, b.readCrowd(entry))
	}
	if len(director.Crowds) == 0 {
		t.Fault("crowd", "[director] has nothing to send: add a [[director.crowd]]")
	}
	b.checkDirectorEnds(t, director.Crowds)
	b.spec.Director = director
}

func (b *builder) readCrowd(t table) arena.Crowd {
	crowd := arena.Crowd{Group: arena.Group{Count: 1}, Weight: 1, Cost: world.One}
	b.readGroup(t, "a crowd", &crowd.Group)
	t.seconds("from", &crowd.From, 0, maxSeconds)
	t.seconds("until", &crowd.Until, 0, maxSeconds)
	t.Int("weight", &crowd.Weight, 1, 1000)
	t.fixed("cost", &crowd.Cost, 0.1, 1000)
	t.Int("limit", &crowd.Limit, 0, 1000)
	t.Bool("surge", &crowd.Surge)
	t.seconds("every", &crowd.Every, 0, maxSeconds)
	if crowd.Until > 0 && crowd.Until <= crowd.From {
		t.Fault("until", "this crowd would never come: until must be later than from")
	}
	if crowd.Limit > 0 && crowd.Limit < crowd.Count {
		t.Fault("limit", "this crowd would never come: its limit is below its count of %d", crowd.Count)
	}
	if crowd.Surge && crowd.Every > 0 {
		t.Fault("every", "a surge comes at the height of a round, so it cannot also come on time")
	}
	return crowd
}
