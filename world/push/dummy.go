package push

import "neonbreak/world"

// dummyCommand has the practice bot step towards the nearest person, or punch
// one who is in reach.
func (w *World) dummyCommand() world.Command {
	dummy := &w.Players[Dummy]
	c := world.Command{Aim: dummy.Facing.Heading()}
	target := w.nearestPerson(dummy.At)
	if dummy.State != Alive || w.Tick%w.Spec.DummyTicks != 0 || target == nil {
		return c
	}
	if dummy.At.Steps(target.At) <= 1 {
		return world.Command{Aim: dummy.At.Towards(target.At).Heading(), Buttons: world.Fire}
	}
	least := 0
	for _, way := range Directions() {
		next := dummy.At.Add(way)
		dx, dy := next.X-target.At.X, next.Y-target.At.Y
		far := dx*dx + dy*dy
		if next.OnFloor() && w.HeatAt(next) == Cold && (least == 0 || far < least) {
			least = far
			c = world.Command{MoveX: int8(way.X), MoveY: int8(way.Y), Aim: way.Heading()}
		}
	}
	return c
}

func (w *World) nearestPerson(to Cell) (nearest *Player) {
	for seat := range Seats {
		p := &w.Players[seat]
		if p.State == Alive && !p.Bot && (nearest == nil || p.At.Steps(to) < nearest.At.Steps(to)) {
			nearest = p
		}
	}
	return nearest
}
