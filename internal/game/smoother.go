package game

import (
	"slices"

	"neonbreak/world"
	"neonbreak/world/arena"
)

// Smoother hides the mistakes of a world that is predicted ahead of a server. It changes only a copy that is
// shown, and never one that is stepped.
type Smoother interface {
	// NeedsConfirming reports whether an event is too decisive, or too hard to foresee, to be shown to a seat
	// before the server has confirmed it.
	NeedsConfirming(e world.Event, seat int) bool
	// Correct is given one tick as it was predicted, and as it is now thought to be.
	// It returns how far that moves the player in a seat.
	Correct(was, is world.World, seat int) world.Fixed
	// Fade is called for each tick, and takes a little off what is left of each correction.
	Fade()
	// Smooth moves things back by what is left, and undoes what is not confirmed yet.
	Smooth(shown, confirmed world.World)
}

// steppedSmoother is for the party games, whose players move by whole steps that cannot be eased.
type steppedSmoother struct{ decisive []world.EventKind }

func (s steppedSmoother) NeedsConfirming(e world.Event, _ int) bool {
	return slices.Contains(s.decisive, e.Kind)
}

func (steppedSmoother) Correct(_, _ world.World, _ int) world.Fixed { return 0 }

func (steppedSmoother) Fade() {}

func (steppedSmoother) Smooth(_, _ world.World) {}

// arenaSmoother keeps how far from its true place each ship and enemy is being shown.
type arenaSmoother struct {
	ships map[int]world.Vec
	// enemies is by ID.
	enemies map[int]world.Vec
}

func (*arenaSmoother) NeedsConfirming(e world.Event, seat int) bool {
	switch e.Kind {
	case arena.EventDeath, arena.EventWon, arena.EventLost, arena.EventCleared, arena.EventExtraLife:
		return true
	case arena.EventHurt, arena.EventShielded, arena.EventGraze, arena.EventRevive,
		arena.EventShard, arena.EventScrap, arena.EventPowerUp:
		// These depend on just where a partner is.
		return int(e.Seat) != seat
	default:
		return false
	}
}

func (s *arenaSmoother) Correct(wasWorld, isWorld world.World, seat int) world.Fixed {
	was, is := wasWorld.(*arena.World), isWorld.(*arena.World)
	if was.StageIndex != is.StageIndex {
		// The ships have been put in another arena, which is no mistake to be hidden.
		clear(s.ships)
		return 0
	}
	for i := range is.Players {
		addOffset(s.ships, i, was.Players[i].Pos.Sub(is.Players[i].Pos))
	}
	// Enemies are in the order of their IDs.
	old := was.Enemies
	for i := range is.Enemies {
		e := &is.Enemies[i]
		for len(old) > 0 && old[0].ID < e.ID {
			old = old[1:]
		}
		if len(old) > 0 && old[0].ID == e.ID && old[0].Kind == e.Kind {
			addOffset(s.enemies, e.ID, old[0].Pos.Sub(e.Pos))
		}
	}
	return was.Players[seat].Pos.Sub(is.Players[seat].Pos).Len()
}

// addOffset lets a thing jump if it is very far out, since a threat must not be shown far from where it is.
func addOffset(offsets map[int]world.Vec, key int, by world.Vec) {
	const farthest = 180 * world.One
	if by == (world.Vec{}) {
		return
	}
	offsets[key] = offsets[key].Add(by)
	if !offsets[key].Within(farthest) {
		delete(offsets, key)
	}
}

func (s *arenaSmoother) Fade() {
	const kept, unseen = world.One * 4 / 5, world.One / 2
	for _, offsets := range [...]map[int]world.Vec{s.ships, s.enemies} {
		for key, offset := range offsets {
			offsets[key] = offset.Scale(kept)
			if offset.Within(unseen) {
				delete(offsets, key)
			}
		}
	}
}

func (s *arenaSmoother) Smooth(shownWorld, confirmedWorld world.World) {
	shown, confirmed := shownWorld.(*arena.World), confirmedWorld.(*arena.World)
	for i := range shown.Players {
		p := &shown.Players[i]
		shift(&p.Body, s.ships[i])
		if !p.Alive() && confirmed.Players[i].Alive() {
			p.HP = 1
		}
	}
	for i := range shown.Enemies {
		e := &shown.Enemies[i]
		shift(&e.Body, s.enemies[e.ID])
	}
}

func shift(body *arena.Body, by world.Vec) {
	body.Pos = body.Pos.Add(by)
	body.From = body.From.Add(by)
}
