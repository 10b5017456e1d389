package arena

import "neonbreak/world"

const (
	mostFields = 48
	// FieldEvery is the ticks from one time that a field acts to the next.
	FieldEvery = world.TickRate / 4
	// vortexPull is the knock that a vortex gives in each tick.
	vortexPull = world.One * 4 / 5
)

// Field is an effect that stays where it was laid: Flames, a Vortex or a Turret.
type Field struct {
	Effect Effect
	Pos    world.Vec
	Radius world.Fixed
	// Life counts down from Span.
	Life, Span int
	Owner      uint8
	Source     Source

	attack int
}

func (w *World) layField(a act) {
	w.Fields.Force(Field{
		Effect: a.Effect, Pos: a.at, Radius: a.Radius, Life: a.Time, Span: a.Time,
		Owner: a.ship.seat, Source: SourceOf(a.Upgrade), attack: a.Attack,
	})
}

func (w *World) updateFields() {
	w.Fields.Keep(func(f *Field) bool {
		if f.Effect == Vortex {
			w.drawIn(f)
		}
		if (f.Span-f.Life)%FieldEvery == 0 {
			w.attackFromField(f)
		}
		f.Life--
		return f.Life > 0
	})
}

func (w *World) drawIn(f *Field) {
	w.eachEnemyWithin(f.Pos, f.Radius, func(e *Enemy) {
		if w.KindOf(e).Knockback > 0 {
			e.knock(f.Pos.Sub(e.Pos).AtMost(vortexPull))
		}
	})
}

func (w *World) attackFromField(f *Field) {
	p := &w.Players[f.Owner]
	hit := blow{by: p, attack: f.attack, source: f.Source}
	switch f.Effect {
	case Turret:
		if target := w.nearestEnemy(f.Pos, f.Radius); target != nil {
			w.launchPlain(hit, f.Pos, target.Pos.Sub(f.Pos).Angle())
		}
	case Vortex:
		// A vortex hurts only at its centre.
		w.explode(hit, f.Pos, f.Radius/3)
	default:
		w.explode(hit, f.Pos, f.Radius)
	}
}
